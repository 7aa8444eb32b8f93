import { storedInTab } from '../platform/storage.js';

/** The tournaments in which this tab's player awaits a round, so that a reload on another page goes on following them. */
export const awaited = storedInTab<readonly string[]>('awaited-tournaments', [], Array.isArray);
