/** What changes who this browser's player is, or their key. */
import type { Me, PlayerKey } from '../../../shared/protocol/index.js';
import { settings } from '../../platform/settings.js';
import { dropStored } from '../../platform/storage.js';
import { adoptSeats } from '../../session/adoption.js';
import { request, withRetries } from '../../session/http.js';
import { offered, pushWanted } from '../../session/player-storage.js';
import { refreshPlayer, setPlayer } from '../../session/player.js';
import { turnOffPush } from '../../session/push.js';
import { seats } from '../../session/seats.js';
import type { Answer } from '../../session/session.js';

/** The key is in the fragment, which browsers send to no server. */
export const KEY_FRAGMENT = '#key=';

function markSeatsLapsed(): void {
  seats.value = seats.value.map((seat) => ({ ...seat, lapsed: true }));
}

export async function signIn(key: string, merge: boolean): Promise<Answer<Me>> {
  // Seats get a player of their own first, so that someone else's link can't take them without the question.
  await adoptSeats();
  const answer = await withRetries<Me>('/api/me/sign-in', { body: { key, merge } });
  if (answer.ok) {
    markSeatsLapsed();
    setPlayer(answer.value);
    settings.nickname.value = answer.value.name ?? '';
  }
  return answer;
}

/** After a failure the player may be gone: shut out by another device, or by a change whose answer was lost. */
async function checked<T>(asking: Promise<Answer<T>>): Promise<Answer<T>> {
  const answer = await asking;
  if (!answer.ok) void refreshPlayer();
  return answer;
}

export const readKey = (): Promise<Answer<PlayerKey>> => checked(withRetries('/api/me/key', {}));

export async function replaceKey(): Promise<Answer<PlayerKey>> {
  // Only a player's seats are closed to other devices.
  await adoptSeats();
  // Even a failure may be a change whose answer was lost.
  markSeatsLapsed();
  return checked(request('/api/me/key', { body: {}, once: true }));
}

/** What else local storage says about the player's games, their cards included. */
const GAME_NOTES = ['seen', 'joins', 'rematches', 'ended', 'removed', 'looked'];

export async function forgetMe(): Promise<Answer<unknown>> {
  await adoptSeats();
  const answer = await checked(request('/api/me', { method: 'DELETE', once: true }));
  if (!answer.ok) return answer;
  seats.value = [];
  offered.value = [];
  dropStored(GAME_NOTES);
  settings.nickname.value = '';
  setPlayer(null);
  if (pushWanted.peek()) turnOffPush({ tellServer: false }).catch(() => (pushWanted.value = false));
  return answer;
}
