import { Queue } from './queue.js';

/** Gathers game ids and works through them a batch at a time. Those of a failed batch wait for the next. */
export class Worklist {
  private readonly waiting = new Set<string>();
  private readonly queue = new Queue<undefined>();

  constructor(private readonly work: (ids: string[]) => Promise<void>) {}

  /** Settles with the batch that holds these ids, however many more keep coming. */
  add(ids: Iterable<string>): Promise<void> {
    for (const id of ids) this.waiting.add(id);
    return this.queue.share(() => this.next());
  }

  private async next(): Promise<undefined> {
    await new Promise(setImmediate);
    const batch = [...this.waiting];
    this.waiting.clear();
    try {
      if (batch.length > 0) await this.work(batch);
    } catch (error) {
      for (const id of batch) this.waiting.add(id);
      throw error;
    }
  }
}
