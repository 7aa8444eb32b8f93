/** Runs jobs one after another, whether or not the earlier ones failed. */
export class Queue {
  private tail: Promise<unknown> | null = null;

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
}
