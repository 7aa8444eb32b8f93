import { computed } from '@preact/signals';
import type { CreateRequest, SeatGrant, View } from '../../shared/protocol/index.js';
import { navigate } from '../platform/router.js';
import { settings } from '../platform/settings.js';
import { stored } from '../platform/storage.js';
import { pathOf, perServer, roomPath } from '../platform/urls.js';
import { isTransient } from './retry.js';
import { request } from './http.js';
import { ensurePlayer, me, refreshPlayer, shutOut } from './player.js';
import { randomHex } from '../platform/random.js';
import type { Answer } from './session.js';

const listOf = (field: string) => (value: unknown) =>
  Array.isArray(value) && value.every((item: Record<string, unknown> | null) => typeof item?.[field] === 'string');

/** This browser's seats, the newest first. */
export const seats = stored<readonly SeatGrant[]>('seats', [], listOf('token'));

/** The id of each seat's player, or null for a seat that can have none here. `adoption.ts` finds out the missing ones. */
const owners = stored<Readonly<Record<string, string | null>>>(
  perServer('seat-owners'),
  {},
  (value) => typeof value === 'object',
);

const seatName = ({ id, side }: SeatGrant) => `${id}:${side}`;

export const ownerOf = (seat: SeatGrant): string | null | undefined => owners.value[seatName(seat)];

export function noteOwner(seat: SeatGrant, owner: string | null): void {
  if (ownerOf(seat) !== owner) owners.value = { ...owners.peek(), [seatName(seat)]: owner };
}

/** The seats that are not known to be the player's. */
export const otherSeats = computed(() => seats.value.filter((seat) => !me.value || ownerOf(seat) !== me.value.id));

/** Requests for a seat that have had no answer yet. */
const pendingJoins = stored<readonly { id: string; key: string }[]>('joins', [], listOf('key'));

/** Games in which a rematch was offered from here. It may be agreed after the player has left the room. */
const awaitedRematches = stored<readonly { id: string }[]>('rematches', [], listOf('id'));

const without = <T extends { id: string }>(list: readonly T[], id: string) => list.filter((item) => item.id !== id);
const name = () => settings.nickname.value.trim() || undefined;

export const seatIn = (id: string): SeatGrant | undefined => seats.value.find((seat) => seat.id === id);

export const isJoining = (id: string): boolean => pendingJoins.value.some((join) => join.id === id);

function keepOnly(kept: readonly SeatGrant[]): void {
  const names = new Set(kept.map(seatName));
  seats.value = kept;
  owners.value = Object.fromEntries(Object.entries(owners.peek()).filter(([name]) => names.has(name)));
}

export const forgetOwnSeats = (): void => keepOnly(otherSeats.peek());

/** After a merge. */
export function passSeats(from: string | undefined, to: string): void {
  const passed = Object.entries(owners.peek()).map(([name, owner]) => [name, owner === from ? to : owner] as const);
  owners.value = Object.fromEntries(passed);
}

/** Drops a seat whose token was refused. Nothing is lost if the player's cookie still opens it. */
export async function loseSeat(seat: SeatGrant): Promise<void> {
  const player = await refreshPlayer();
  if (seatIn(seat.id)?.token !== seat.token) return;
  if (!player || ownerOf(seat) !== player.id) shutOut.value = true;
  keepOnly(without(seats.peek(), seat.id));
}

export function keepSeat(seat: SeatGrant): void {
  seats.value = [seat, ...without(seats.value, seat.id)];
}

function saveSeat(answer: Answer<SeatGrant>): Answer<SeatGrant> {
  if (answer.ok) keepSeat(answer.value);
  return answer;
}

/** Creates a game under the player's nickname, saves its seat and goes to its room. */
export async function createGame(options: CreateRequest): Promise<Answer<SeatGrant>> {
  const body = { name: name(), ...options };
  await ensurePlayer();
  const answer = saveSeat(await request('/api/games', { body }));
  if (answer.ok) navigate(roomPath(answer.value.id));
  return answer;
}

export async function joinGame(id: string): Promise<Answer<SeatGrant>> {
  const key = pendingJoins.value.find((join) => join.id === id)?.key ?? randomHex();
  pendingJoins.value = [...without(pendingJoins.value, id), { id, key }];
  const body = { key, name: name() };
  await ensurePlayer();
  const answer = saveSeat(await request(`/api/games/${id}/join`, { body }));
  const undecided = !answer.ok && (isTransient(answer.error.code) || answer.error.code === 'rate-limited');
  if (!undecided) pendingJoins.value = without(pendingJoins.value, id);
  return answer;
}

/** Takes up the seat that an agreed rematch holds for the player of an old one. */
export async function joinRematch({ id, token }: SeatGrant): Promise<Answer<SeatGrant>> {
  return saveSeat(await request(`/api/games/${id}/rematch`, { body: {}, token }));
}

/** Has the seat in a game's rematch join `seats` once that is agreed, whichever page is open then. */
export function awaitRematch(id: string, agreed = false): void {
  awaitedRematches.value = [...without(awaitedRematches.peek(), id), { id }];
  if (agreed) void collectRematch(id);
}

export const awaitsRematch = (): boolean => awaitedRematches.peek().length > 0;

/** Takes up the seats of the awaited rematches that have been agreed, and stops awaiting those that are off. */
export async function collectRematches(): Promise<void> {
  // An open room learns of its own rematch from its views.
  const elsewhere = awaitedRematches.peek().filter(({ id }) => pathOf(location) !== roomPath(id));
  await Promise.all(elsewhere.map(({ id }) => collectRematch(id)));
}

async function collectRematch(id: string): Promise<void> {
  const seat = seatIn(id);
  if (seat) {
    const game = await request<View>(`/api/games/${id}`, { token: seat.token });
    if (game.ok && !game.value.rematch.id && game.value.rematch.offer === seat.side) return;
    const answer = game.ok && game.value.rematch.id ? await joinRematch(seat) : game;
    if (!answer.ok && answer.error.code !== 'not-found' && answer.error.code !== 'bad-token') return;
  }
  awaitedRematches.value = without(awaitedRematches.peek(), id);
}

/** Asks the server whose seat a recovery link's token opens. */
export async function identifySeat(id: string, token: string): Promise<Answer<SeatGrant>> {
  const bad = { ok: false, error: { code: 'bad-token', message: 'not a token' } } as const;
  // A link that was cut short or mangled may hold characters that a header forbids.
  if (!/^[\w-]+$/.test(token)) return bad;
  const answer = await request<View>(`/api/games/${id}`, { token, withoutPlayer: true });
  if (!answer.ok) return answer;
  return answer.value.you === 'spectator' ? bad : { ok: true, value: { id, side: answer.value.you, token } };
}
