/** The player's progress, for the pages. Loading this module starts keeping it in step with the server. */
import { computed } from '@preact/signals';
import type { Fact } from '../../shared/protocol/index.js';
import { DAY_MS } from '../../shared/protocol/constants.js';
import { streakOf } from '../../shared/progress/puzzles.js';
import { randomHex } from '../platform/random.js';
import { readSaved } from '../platform/saved.js';
import { dropStored } from '../platform/storage.js';
import { me } from '../session/player.js';
import { OLD_LESSONS } from './begun.js';
import { drop, keep, kept, keptIsRead } from './store.js';
import { received, sync } from './sync.js';

/** Another player's are left out as soon as it is known who the player is. */
export const facts = computed((): readonly Fact[] => {
  const player = me.value;
  return [...kept.value.values()].flatMap(({ fact, owner }) =>
    owner === null || player === undefined || owner === player?.id ? fact : [],
  );
});

async function takeOverOldLessons(): Promise<void> {
  const names = readSaved(OLD_LESSONS);
  if (!Array.isArray(names)) return;
  const lessons = names
    .map(String)
    .map((lesson) => ({ id: `lesson-${lesson}`, at: 0, type: 'lesson', lesson }) as const);
  if (await keep(lessons, null)) dropStored([OLD_LESSONS]);
}

/** Settles once `facts` has all that the device holds. A page awaits it before it is drawn. */
export const progressIsRead = keptIsRead.then(takeOverOldLessons);

type Unstamped<One> = One extends Fact ? Omit<One, 'id' | 'at'> : never;

/** Give an `id` to a fact that could be noted twice, on this device or another. */
export async function note(fact: Unstamped<Fact>, id = randomHex().slice(0, 16)): Promise<void> {
  await progressIsRead;
  if (kept.peek().has(id)) return;
  await keep([{ id, at: Date.now(), ...fact }], null);
  sync();
}

export async function forgetProgress(): Promise<void> {
  await progressIsRead;
  received.value = null;
  await drop(() => true);
}

const localDay = (time: number) => Math.floor((time - new Date(time).getTimezoneOffset() * 60_000) / DAY_MS);

/** By the days of the player's own clock. */
export const streakAt = (now: number): number => streakOf(facts.value, now, localDay);
