/** A tab that has been a tournament's wall may still be on the projector, whichever page it shows now. */
import { signal } from '@preact/signals';
import { page } from './router.js';
import { storedInTab } from './storage.js';

export const wasWall = storedInTab('wall', false, (value) => typeof value === 'boolean');

/** Whether the player has asked to see their card in such a tab. It holds for one page, until that is left or reloaded. */
export const askedForSecret = signal(false);

const forget = () => (askedForSecret.value = false);
page.subscribe(forget);
addEventListener('pagehide', forget);
