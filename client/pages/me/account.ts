/** What changes who this browser's player is, or their key. */
import type { Me } from '../../../shared/protocol/index.js';
import { settings } from '../../platform/settings.js';
import { dropStored } from '../../platform/storage.js';
import { forgetProgress } from '../../progress/progress.js';
import { checkSeats } from '../../session/adoption.js';
import { request } from '../../session/http.js';
import { pushWanted } from '../../session/player-storage.js';
import {
  codeUnseenSince,
  inOneTab,
  me,
  noteCodeSeen,
  refreshPlayer,
  setPlayer,
  shutOut,
} from '../../session/player.js';
import { turnOffPush } from '../../session/push.js';
import { isUnanswered } from '../../session/request-keys.js';
import { isTransient, NO_ANSWER } from '../../session/retry.js';
import { forgetOwnSeats, passSeats } from '../../session/seats.js';
import type { Answer } from '../../session/session.js';

/** Seats get their player first. One that had none would escape the change, or go to someone else's link unasked. */
async function change<T>(work: () => Promise<Answer<T>>): Promise<Answer<T>> {
  const answer = (await checkSeats()) ? await inOneTab(work) : NO_ANSWER;
  // The player may be gone: shut out by another device, or by a change whose answer was lost.
  if (!answer.ok) void refreshPlayer();
  return answer;
}

export const signIn = (key: string, merge: boolean): Promise<Answer<Me>> =>
  change(async () => {
    const answer = await request<Me>('/api/me/sign-in', { body: { key, merge } });
    if (!answer.ok) return answer;
    passSeats(me.peek()?.id, answer.value.id);
    setPlayer(answer.value);
    noteCodeSeen(answer.value.id);
    shutOut.value = false;
    settings.nickname.value = answer.value.name ?? '';
    return answer;
  });

export const replaceKey = (): Promise<Answer<unknown>> =>
  change(async () => {
    const answer = await request('/api/me/key', { body: {} });
    if (isUnanswered('/api/me/key')) codeUnseenSince.value = Date.now();
    return answer;
  });

/** What else local storage says about the player and their games, cards included. Earlier releases wrote some of these. */
const GAME_NOTES = [
  'seen',
  'joins',
  'rematches',
  'ended',
  'offered-seats',
  'removed',
  'looked',
  'code-seen',
  'code-unseen',
  'chat-name',
  'chat-read',
  'request-keys',
];

async function askToForget(): Promise<Answer<unknown>> {
  const answer = await request('/api/me', { method: 'DELETE', once: true });
  if (answer.ok || !isTransient(answer.error.code)) return answer;
  // Only the answer may have been lost.
  const after = await request('/api/me');
  return !after.ok && after.error.code === 'bad-key' ? { ok: true, value: {} } : answer;
}

/** Erases the progress, the marks and the place in the lessons that this browser holds. */
export function forgetTraining(): Promise<void> {
  dropStored(['marks', 'lesson']);
  return forgetProgress();
}

export const forgetMe = (): Promise<Answer<unknown>> =>
  change(async () => {
    const answer = await askToForget();
    if (!answer.ok) return answer;
    await forgetTraining();
    forgetOwnSeats();
    dropStored(GAME_NOTES);
    settings.nickname.value = '';
    setPlayer(null);
    if (pushWanted.peek()) turnOffPush({ tellServer: false }).catch(() => (pushWanted.value = false));
    return answer;
  });
