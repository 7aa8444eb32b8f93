import { storedFlag } from '../platform/storage.js';

/** Whether notifications were turned on in this browser. `push.ts` is fetched only then. */
export const pushWanted = storedFlag('push', false);
