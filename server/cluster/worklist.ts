/** Gathers game ids and works through them a batch at a time. Those of a failed batch wait for the next. */
export class Worklist {
  private readonly waiting = new Set<string>();
  private working: Promise<void> | null = null;

  constructor(private readonly work: (ids: string[]) => Promise<void>) {}

  /** Resolves when the list is empty, and rejects if a batch fails first. */
  add(ids: Iterable<string>): Promise<void> {
    for (const id of ids) this.waiting.add(id);
    return (this.working ??= this.drain());
  }

  private async drain(): Promise<void> {
    await new Promise(setImmediate);
    let batch: string[] = [];
    try {
      while (this.waiting.size > 0) {
        batch = [...this.waiting];
        this.waiting.clear();
        await this.work(batch);
      }
    } catch (error) {
      for (const id of batch) this.waiting.add(id);
      throw error;
    } finally {
      this.working = null;
    }
  }
}
