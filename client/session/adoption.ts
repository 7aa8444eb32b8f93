/**
 * Finds out whose the seats are that this browser holds by a token. A seat of nobody's is given to the browser's player,
 * once, and is in their list from then on. Another player's, opened by its private link, stays theirs and is read here.
 */
import { computed, signal } from '@preact/signals';
import type { MyGame, SeatGrant, View } from '../../shared/protocol/index.js';
import { seatDetails } from '../../shared/room/seat-details.js';
import { opponent, type Side } from '../../shared/rules/types.js';
import { request } from './http.js';
import { waitsFor } from './own-state.js';
import { ensurePlayer, loadPlayer, me } from './player.js';
import { pause } from './retry.js';
import { collectRematches, loseSeat, noteOwner, otherSeats, ownerOf } from './seats.js';

/** Leaves most of the browser's connections, and of the server's allowance, to the game on the page. */
const AT_ONCE = 3;
const PAUSE_MS = 100;

/** Of the seats known to be another player's, only the newest are read: as many as a page of the list has. */
const MAX_LINKED = 30;

/** By token. Null for a game that no longer exists. */
const readings = signal<ReadonlyMap<string, MyGame | null>>(new Map());

/** The games in which this browser has a seat that is not its player's, as last read. */
export const linkedGames = computed(() => otherSeats.value.flatMap(({ token }) => readings.value.get(token) ?? []));

function rowOf(view: View, side: Side): MyGame {
  const { id, phase, result, rated, deadline, date } = view;
  const other = view.players[opponent(side)];
  return {
    ...{ id, side, phase, result, rated, deadline, ratingChange: null },
    // A view has only the day. Its noon in UTC is that day nearly everywhere.
    at: Date.parse(`${date}T12:00Z`),
    yourTurn: waitsFor(view, side),
    opponent: other && { id: other.id ?? null, name: other.name, bot: other.bot },
    ...seatDetails(view, side),
  };
}

/** Returns the seat's owner, null if it can have none here, and undefined if the server did not answer. */
async function adopt({ id, token }: SeatGrant): Promise<string | null | undefined> {
  const player = me.peek() ?? (await ensurePlayer());
  if (!player) return null;
  const answer = await request('/api/me/seats', { body: { id, token } });
  if (answer.ok) return player.id;
  return answer.error.code === 'seat-owned' ? null : undefined;
}

/** Returns whether the server answered. */
async function check(seat: SeatGrant): Promise<boolean> {
  const note = (row: MyGame | null) => (readings.value = new Map(readings.peek()).set(seat.token, row));
  const answer = await request<View>(`/api/games/${seat.id}`, { token: seat.token });
  if (!answer.ok) {
    if (answer.error.code === 'bad-token') await loseSeat(seat);
    else if (answer.error.code === 'not-found') {
      noteOwner(seat, null);
      note(null);
    } else return false;
    return true;
  }
  const owner = answer.value.players[seat.side]?.id ?? (await adopt(seat));
  if (owner !== undefined) noteOwner(seat, owner);
  note(rowOf(answer.value, seat.side));
  return owner !== undefined;
}

function isDue(seat: SeatGrant, index: number): boolean {
  if (ownerOf(seat) === undefined) return true;
  const known = readings.peek().get(seat.token);
  return index < MAX_LINKED && known !== null && !known?.result;
}

async function checkAll(): Promise<boolean> {
  if ((await loadPlayer()) === undefined) return false;
  await collectRematches();
  const checked = new Set<string>();
  for (;;) {
    const due = otherSeats.peek().filter((seat, index) => isDue(seat, index) && !checked.has(seat.token));
    const batch = due.slice(0, AT_ONCE);
    if (batch.length === 0) return true;
    if (checked.size > 0) await pause(PAUSE_MS);
    for (const { token } of batch) checked.add(token);
    if (!(await Promise.all(batch.map(check))).every(Boolean)) return false;
  }
}

let running: Promise<boolean> | undefined;

/** Adopts the seats that can be, and reads the others. Returns whether it got through them all. */
export const checkSeats = (): Promise<boolean> => (running ??= checkAll().finally(() => (running = undefined)));
