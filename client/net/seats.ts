import type { CreateRequest, SeatGrant, View } from '../../shared/protocol/index.js';
import { navigate } from '../platform/router.js';
import { settings } from '../platform/settings.js';
import { stored } from '../platform/storage.js';
import { roomPath } from '../platform/urls.js';
import { isPassing, persist, randomHex, request, type Answer } from './api.js';

const listOf = (field: string) => (value: unknown) =>
  Array.isArray(value) && value.every((item: Record<string, unknown> | null) => typeof item?.[field] === 'string');

/** This browser's seats, the newest first. */
export const seats = stored<readonly SeatGrant[]>('seats', [], listOf('token'));

/** Requests for a seat that have had no answer yet. */
const joins = stored<readonly { id: string; key: string }[]>('joins', [], listOf('key'));

const without = <T extends { id: string }>(list: readonly T[], id: string) => list.filter((item) => item.id !== id);
const name = () => settings.nickname.value.trim() || undefined;

export const seatIn = (id: string): SeatGrant | undefined => seats.value.find((seat) => seat.id === id);

export const isJoining = (id: string): boolean => joins.value.some((join) => join.id === id);

export function forgetSeat(id: string): void {
  seats.value = without(seats.value, id);
}

function keep(answer: Answer<SeatGrant>): Answer<SeatGrant> {
  if (answer.ok) seats.value = [answer.value, ...without(seats.value, answer.value.id)];
  return answer;
}

/** Creates a game under the player's nickname, keeps its seat and goes to its room. */
export async function createGame(options: CreateRequest): Promise<Answer<SeatGrant>> {
  const answer = keep(await request('/api/games', { body: { name: name(), ...options } }));
  if (answer.ok) navigate(roomPath(answer.value.id));
  return answer;
}

export async function joinGame(id: string): Promise<Answer<SeatGrant>> {
  const key = joins.value.find((join) => join.id === id)?.key ?? randomHex();
  joins.value = [...without(joins.value, id), { id, key }];
  const answer = keep(await persist(`/api/games/${id}/join`, { body: { key, name: name() } }));
  const open = !answer.ok && (isPassing(answer.error.code) || answer.error.code === 'rate-limited');
  if (!open) joins.value = without(joins.value, id);
  return answer;
}

/** Takes up the seat that an agreed rematch holds for the player of an old one. */
export async function joinRematch({ id, token }: SeatGrant): Promise<Answer<SeatGrant>> {
  return keep(await persist(`/api/games/${id}/rematch`, { body: {}, token }));
}

/** Keeps the seat of a recovery link, once the server has said whose it is. */
export async function recoverSeat(id: string, token: string): Promise<Answer<unknown>> {
  // A link that was cut short or mangled may not even be fit for a header.
  if (!/^[\w-]+$/.test(token)) return { ok: false, error: { code: 'bad-token', message: 'not a token' } };
  const answer = await persist<View>(`/api/games/${id}`, { token });
  if (answer.ok && answer.value.you !== 'spectator') keep({ ok: true, value: { id, side: answer.value.you, token } });
  return answer;
}
