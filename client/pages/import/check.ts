import { signal } from '@preact/signals';
import type { Entry, Listing, Reply, Report, Request } from './messages.js';

/** One file on its way through a worker, so that a large one never holds up the page. */
export class Check {
  readonly report = signal<Report>({ games: 0, refused: 0, done: false });
  readonly page = signal<{ readonly entries: readonly Entry[]; readonly listing: Listing } | null>(null);
  /** Whether another page of games has been asked for. */
  readonly turning = signal(false);
  readonly failed = signal(false);
  private readonly worker = new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });

  constructor(file: Blob, onText: (text: string) => void) {
    this.worker.onerror = () => (this.failed.value = true);
    this.worker.onmessage = ({ data }: MessageEvent<Reply>) => {
      if ('text' in data) onText(data.text);
      else if ('report' in data) this.report.value = data.report;
      else [this.page.value, this.turning.value] = [data, false];
    };
    this.ask({ file });
  }

  list(listing: Listing): void {
    this.turning.value = true;
    this.ask(listing);
  }

  close(): void {
    this.worker.terminate();
  }

  private ask(request: Request): void {
    this.worker.postMessage(request);
  }
}
