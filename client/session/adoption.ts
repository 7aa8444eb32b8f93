/** Makes the seats whose tokens this browser holds the player's, so that other devices find those games too. */
import { signal } from '@preact/signals';
import type { SeatGrant } from '../../shared/protocol/index.js';
import { withRetries } from './http.js';
import { offered, seatName, seatsToOffer } from './player-storage.js';
import { ensurePlayer, loadPlayer } from './player.js';
import { pause } from './retry.js';
import { seats } from './seats.js';
import type { Failure } from './session.js';

/** Leaves most of the browser's connections, and of the server's allowance, to the game on the page. */
const AT_ONCE = 3;
const PAUSE_MS = 100;

/** Asking again would change nothing. */
const FINAL: readonly Failure[] = ['seat-owned', 'bad-token', 'not-found', 'bad-request'];

/** Goes up each time that seats have been offered, since the player may then have more games. */
export const adoptions = signal(0);

async function offer(seat: SeatGrant): Promise<boolean> {
  const answer = await withRetries('/api/me/seats', { body: { id: seat.id, token: seat.token } });
  if (!answer.ok && !FINAL.includes(answer.error.code)) return false;
  const held = new Set(seats.peek().map(seatName));
  offered.value = [...new Set(offered.peek()).add(seatName(seat))].filter((name) => held.has(name));
  return true;
}

async function offerAll(): Promise<boolean> {
  if (seatsToOffer().length === 0) return true;
  if (!((await loadPlayer()) ?? (await ensurePlayer()))) return false;
  let settled = true;
  for (let batch; settled && (batch = seatsToOffer().slice(0, AT_ONCE)).length > 0;) {
    settled = (await Promise.all(batch.map(offer))).every(Boolean);
    await pause(PAUSE_MS);
  }
  adoptions.value++;
  return settled;
}

let running: Promise<boolean> | undefined;

/** Offers each seat once, to a new player if need be. Returns whether none is left for a later try. */
export const adoptSeats = (): Promise<boolean> => (running ??= offerAll().finally(() => (running = undefined)));
