import type { CreateRequest, SeatGrant, View } from '../../shared/protocol/index.js';
import { navigate } from '../platform/router.js';
import { settings } from '../platform/settings.js';
import { stored } from '../platform/storage.js';
import { publicUrl, roomPath } from '../platform/urls.js';
import { isTransient } from './retry.js';
import { withRetries, request } from './http.js';
import { randomHex } from '../platform/random.js';
import type { Answer } from './session.js';

const listOf = (field: string) => (value: unknown) =>
  Array.isArray(value) && value.every((item: Record<string, unknown> | null) => typeof item?.[field] === 'string');

/** This browser's seats, the newest first. */
export const seats = stored<readonly SeatGrant[]>('seats', [], listOf('token'));

/** Requests for a seat that have had no answer yet. */
const pendingJoins = stored<readonly { id: string; key: string }[]>('joins', [], listOf('key'));

const without = <T extends { id: string }>(list: readonly T[], id: string) => list.filter((item) => item.id !== id);
const name = () => settings.nickname.value.trim() || undefined;

export const seatIn = (id: string): SeatGrant | undefined => seats.value.find((seat) => seat.id === id);

export const isJoining = (id: string): boolean => pendingJoins.value.some((join) => join.id === id);

export function forgetSeat(id: string): void {
  seats.value = without(seats.value, id);
}

function saveSeat(answer: Answer<SeatGrant>): Answer<SeatGrant> {
  if (answer.ok) seats.value = [answer.value, ...without(seats.value, answer.value.id)];
  return answer;
}

/** Creates a game under the player's nickname, saves its seat and goes to its room. */
export async function createGame(options: CreateRequest): Promise<Answer<SeatGrant>> {
  const answer = saveSeat(await request('/api/games', { body: { name: name(), ...options } }));
  if (answer.ok) navigate(roomPath(answer.value.id));
  return answer;
}

export async function joinGame(id: string): Promise<Answer<SeatGrant>> {
  const key = pendingJoins.value.find((join) => join.id === id)?.key ?? randomHex();
  pendingJoins.value = [...without(pendingJoins.value, id), { id, key }];
  const answer = saveSeat(await withRetries(`/api/games/${id}/join`, { body: { key, name: name() } }));
  const undecided = !answer.ok && (isTransient(answer.error.code) || answer.error.code === 'rate-limited');
  if (!undecided) pendingJoins.value = without(pendingJoins.value, id);
  return answer;
}

/** Takes up the seat that an agreed rematch holds for the player of an old one. */
export async function joinRematch({ id, token }: SeatGrant): Promise<Answer<SeatGrant>> {
  return saveSeat(await withRetries(`/api/games/${id}/rematch`, { body: {}, token }));
}

export const RECOVERY_FRAGMENT = '#seat=';

/** The token is in the fragment, which browsers send to no server. */
export const recoveryLink = (id: string, token: string): string => publicUrl(roomPath(id)) + RECOVERY_FRAGMENT + token;

/** Saves the seat of a recovery link, once the server has said whose it is. */
export async function recoverSeat(id: string, token: string): Promise<Answer<unknown>> {
  // A link that was cut short or mangled may hold characters that a header forbids.
  if (!/^[\w-]+$/.test(token)) return { ok: false, error: { code: 'bad-token', message: 'not a token' } };
  const answer = await withRetries<View>(`/api/games/${id}`, { token });
  if (answer.ok && answer.value.you !== 'spectator')
    saveSeat({ ok: true, value: { id, side: answer.value.you, token } });
  return answer;
}
