/** A clock on this device is charged in ticks, so that time in which nobody could move costs nothing. */
export const TICK_MS = 500;

/** In a longer gap the page was frozen or closed, or the device's own time has jumped. */
const MAX_GAP_MS = 2000;

export const chargeSince = (tickedAt: number, now: number): number => Math.min(MAX_GAP_MS, Math.max(0, now - tickedAt));
