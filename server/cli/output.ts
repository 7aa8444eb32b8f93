import { once } from 'node:events';

const BATCH_LENGTH = 64 * 1024;

/** Gathers many small writes to a pipe or a file into few, and waits for a slow reader. A terminal gets each at once. */
export class Output {
  private waiting = '';

  constructor(private readonly stream: NodeJS.WriteStream) {}

  async write(text: string): Promise<void> {
    this.waiting += text;
    if (this.stream.isTTY || this.waiting.length > BATCH_LENGTH) await this.flush();
  }

  async flush(): Promise<void> {
    const text = this.waiting;
    this.waiting = '';
    if (text && !this.stream.write(text)) await once(this.stream, 'drain');
  }
}
