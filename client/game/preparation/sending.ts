import { signal } from '@preact/signals';
import type { GameController } from '../state/controller.js';

/** The game whose card is on its way. It can't be called back, so no other may be highlighted meanwhile. */
export const sendingCard = signal<GameController | null>(null);
