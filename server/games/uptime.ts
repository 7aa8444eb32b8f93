import type { Store } from '../store/store.js';

/** After an outage longer than this, no deadline of a slow game falls for `GRACE_MS`. */
export const LONG_OUTAGE_MS = 10 * 60_000;
export const GRACE_MS = 12 * 3_600_000;

const REPORT_MS = 20_000;

/** Finds long outages: each node notes in the store that it is up, and a gap in the notes is a time when none was. */
export class Uptime {
  private reportedAt = -Infinity;
  private graceUntil = 0;
  private reporting: Promise<void> | null = null;

  constructor(
    private readonly store: Pick<Store, 'reportUptime'>,
    private readonly now: () => number,
  ) {}

  /** The time of day before which no deadline falls. It asks the store if this node's last note is old. */
  async grace(): Promise<number> {
    if (Math.abs(this.now() - this.reportedAt) >= REPORT_MS) {
      await (this.reporting ??= this.report().finally(() => (this.reporting = null)));
    }
    return this.graceUntil;
  }

  private async report(): Promise<void> {
    const now = this.now();
    this.graceUntil = await this.store.reportUptime(now, LONG_OUTAGE_MS, GRACE_MS);
    this.reportedAt = now;
  }
}
