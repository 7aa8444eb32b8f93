import { signal } from '@preact/signals';
import type { Entry, Listing, Reply, Report, Request } from './messages.js';

/** Verifies one file in a worker, so that a large one never blocks the page. */
export class Verification {
  readonly report = signal<Report>({ games: 0, refused: 0, done: false });
  readonly page = signal<{ readonly entries: readonly Entry[]; readonly listing: Listing } | null>(null);
  /** Whether another page of games has been asked for. */
  readonly loadingPage = signal(false);
  readonly failed = signal(false);
  private readonly worker = new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });

  constructor(file: Blob, onText: (text: string) => void) {
    this.worker.onerror = () => (this.failed.value = true);
    this.worker.onmessage = ({ data }: MessageEvent<Reply>) => {
      if ('text' in data) onText(data.text);
      else if ('report' in data) this.report.value = data.report;
      else [this.page.value, this.loadingPage.value] = [data, false];
    };
    this.post({ file });
  }

  list(listing: Listing): void {
    this.loadingPage.value = true;
    this.post(listing);
  }

  close(): void {
    this.worker.terminate();
  }

  private post(request: Request): void {
    this.worker.postMessage(request);
  }
}
