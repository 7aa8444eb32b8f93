import { effect, signal, type Signal } from '@preact/signals';
import { language } from './language.js';
import { stored, storedChoice, storedFlag } from './storage.js';
import { askedForSecret, wasWall } from './wall-tab.js';

export const THEMES = ['auto', 'light', 'dark'] as const;

const showSecret = storedFlag('show-secret', true);

export const settings = {
  theme: storedChoice('theme', THEMES, 'auto'),
  sound: storedFlag('sound', true),
  confirmMoves: storedFlag('confirm-moves', false),
  /** Whether your card, and all that would give it away, is on the screen. */
  get showSecret(): Signal<boolean> {
    return wasWall.value ? askedForSecret : showSecret;
  },
  /** Whether touching a piece shows its chance of being named. */
  showOdds: storedFlag('show-odds', true),
  muteChat: storedFlag('mute-chat', false),
  nickname: stored('nickname', '', (value) => typeof value === 'string'),
};

/** The name in a form that is being submitted. Nothing else renames the player on the way into a game. */
export const submittedName = signal<string | null>(null);

export function applySettings(): void {
  effect(() => {
    document.documentElement.dataset.theme = settings.theme.value;
    document.documentElement.lang = language.value;
  });
}
