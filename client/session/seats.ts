import type { CreateRequest, SeatGrant, View } from '../../shared/protocol/index.js';
import { navigate } from '../platform/router.js';
import { settings } from '../platform/settings.js';
import { stored } from '../platform/storage.js';
import { pathOf, roomPath } from '../platform/urls.js';
import { isTransient, pause } from './retry.js';
import { withRetries, request } from './http.js';
import { ensurePlayer } from './player.js';
import { randomHex } from '../platform/random.js';
import type { Answer } from './session.js';

const listOf = (field: string) => (value: unknown) =>
  Array.isArray(value) && value.every((item: Record<string, unknown> | null) => typeof item?.[field] === 'string');

/** `lapsed` once the player's key has changed. The cookie then opens the seat, and the token may not. */
type Seat = SeatGrant & { readonly lapsed?: true };

/** This browser's seats, the newest first. */
export const seats = stored<readonly Seat[]>('seats', [], listOf('token'));

/** Requests for a seat that have had no answer yet. */
const pendingJoins = stored<readonly { id: string; key: string }[]>('joins', [], listOf('key'));

/** Games in which a rematch was offered from here, and when. It may be agreed after the player has left the room. */
const awaitedRematches = stored<readonly { id: string; since: number }[]>('rematches', [], listOf('id'));

/** How often the server is asked about an offer: while it is fresh, and afterwards. */
const REMATCH_CHECK = { freshMs: 3000, freshForMs: 5 * 60_000, laterMs: 30_000 };

const without = <T extends { id: string }>(list: readonly T[], id: string) => list.filter((item) => item.id !== id);
const name = () => settings.nickname.value.trim() || undefined;

export const seatIn = (id: string): Seat | undefined => seats.value.find((seat) => seat.id === id);

export const isJoining = (id: string): boolean => pendingJoins.value.some((join) => join.id === id);

export function forgetSeat(id: string): void {
  seats.value = without(seats.value, id);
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
  const answer = saveSeat(await withRetries(`/api/games/${id}/join`, { body }));
  const undecided = !answer.ok && (isTransient(answer.error.code) || answer.error.code === 'rate-limited');
  if (!undecided) pendingJoins.value = without(pendingJoins.value, id);
  return answer;
}

/** Takes up the seat that an agreed rematch holds for the player of an old one. */
export async function joinRematch({ id, token }: SeatGrant): Promise<Answer<SeatGrant>> {
  return saveSeat(await withRetries(`/api/games/${id}/rematch`, { body: {}, token }));
}

/** Has the seat in a game's rematch join `seats` once that is agreed, whichever page is open then. */
export function awaitRematch(id: string, agreed = false): void {
  awaitedRematches.value = [...without(awaitedRematches.peek(), id), { id, since: Date.now() }];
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

async function watchRematches(): Promise<void> {
  const { freshMs, freshForMs, laterMs } = REMATCH_CHECK;
  let checkedAt = 0;
  for (;;) {
    const fresh = awaitedRematches.peek().some(({ since }) => Date.now() - since < freshForMs);
    if (fresh || (!document.hidden && Date.now() - checkedAt >= laterMs)) {
      checkedAt = Date.now();
      await collectRematches();
    }
    await pause(freshMs);
  }
}
void watchRematches();

/** Asks the server whose seat a recovery link's token opens. */
export async function identifySeat(id: string, token: string): Promise<Answer<SeatGrant>> {
  const bad = { ok: false, error: { code: 'bad-token', message: 'not a token' } } as const;
  // A link that was cut short or mangled may hold characters that a header forbids.
  if (!/^[\w-]+$/.test(token)) return bad;
  const answer = await request<View>(`/api/games/${id}`, { token, withoutPlayer: true });
  if (!answer.ok) return answer;
  return answer.value.you === 'spectator' ? bad : { ok: true, value: { id, side: answer.value.you, token } };
}
