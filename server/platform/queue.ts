/** Runs jobs one after another, whether or not the earlier ones failed. */
export class Queue<Shared = never> {
  private tail: Promise<unknown> | null = null;
  private waiting: Promise<Shared> | null = null;

  get idle(): boolean {
    return this.tail === null;
  }

  run<T>(job: () => Promise<T>): Promise<T> {
    const result = this.tail ? this.tail.then(job) : job();
    const release = () => {
      if (this.tail === tail) this.tail = null;
    };
    const tail = result.then(release, release);
    this.tail = tail;
    return result;
  }

  /** Like `run`, but callers share one job for as long as it hasn't begun, so that any number of them take one place. */
  share(job: () => Promise<Shared>): Promise<Shared> {
    if (this.idle) return this.run(job);
    return (this.waiting ??= this.run(() => {
      this.waiting = null;
      return job();
    }));
  }
}
