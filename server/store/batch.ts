import { MAX_ROWS } from './query.js';

interface Waiting<Item, Answer> {
  readonly item: Item;
  readonly resolve: (answer: Answer) => void;
  readonly reject: (error: unknown) => void;
}

/** Gathers what arrives in one tick, or while the last batch is at work, so that many writes share one commit. */
export class Batcher<Item, Answer> {
  private readonly waiting: Waiting<Item, Answer>[] = [];
  private busy = false;

  constructor(private readonly handle: (items: Item[]) => Promise<(item: Item) => Answer>) {}

  add(item: Item): Promise<Answer> {
    return new Promise((resolve, reject) => {
      this.waiting.push({ item, resolve, reject });
      this.schedule();
    });
  }

  private schedule(): void {
    if (this.busy || this.waiting.length === 0) return;
    this.busy = true;
    setImmediate(() => void this.flush());
  }

  private async flush(): Promise<void> {
    const batch = this.waiting.splice(0, MAX_ROWS);
    try {
      const answerFor = await this.handle(batch.map(({ item }) => item));
      for (const { item, resolve } of batch) resolve(answerFor(item));
    } catch (error) {
      for (const { reject } of batch) reject(error);
    }
    this.busy = false;
    this.schedule();
  }
}
