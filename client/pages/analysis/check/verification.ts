import { signal } from '@preact/signals';
import { proxy, wrap } from 'comlink';
import type { Listing, Page, Report } from './messages.js';
import type { Checker } from './worker.js';

/** Verifies one file in a worker, so that a large one never blocks the page. */
export class Verification {
  readonly report = signal<Report>({ games: 0, refused: 0, done: false });
  readonly page = signal<Page | null>(null);
  /** Whether another page of games has been asked for. */
  readonly loadingPage = signal(false);
  readonly failed = signal(false);
  private readonly worker = new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });
  private readonly checker = wrap<Checker>(this.worker);

  constructor(file: Blob, onText: (text: string) => void) {
    this.worker.onerror = this.fail;
    this.checker
      .open(file)
      .then(onText)
      .then(() => this.checker.verify(proxy(this.show)))
      .catch(this.fail);
  }

  list(listing: Listing): void {
    this.loadingPage.value = true;
    this.checker.list(listing).then(this.show, this.fail);
  }

  close(): void {
    this.worker.terminate();
  }

  private readonly show = (news: Page | Report) => {
    if ('done' in news) this.report.value = news;
    else [this.page.value, this.loadingPage.value] = [news, false];
  };

  private readonly fail = () => (this.failed.value = true);
}
