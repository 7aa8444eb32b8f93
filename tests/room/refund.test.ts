import { expect, test } from 'vitest';
import { Hindrances, MAX_REFUND_MS } from '../../server/games/hindrances.js';
import { newClock } from '../../shared/room/clock.js';
import { evolve, preview } from '../../shared/room/evolve.js';
import { refund } from '../../shared/room/upkeep.js';

const control = { initial: 60, increment: 0 };
const created = { type: 'created', settings: { dice: 'off', timeControl: control }, secrets: {} };
const chosen = ['white', 'black'].map((side) => ({ type: 'chose', side, choice: { card: 'Nb' } }));
const roomAfter = (...events) => evolve('a', null, { seq: 1, at: 0, events: [created, ...chosen, ...events] });

/** White has been thinking since this service time. */
const running = (since) => roomAfter({ type: 'clocked', clock: { ...newClock(control), since } });
const after = (room, hindrance) => preview(room, refund(room, { doubt: 0, ...hindrance }), 0);
const gain = (room, hindrance) => after(room, hindrance).clock.remaining[hindrance.side] - 60_000;

test("a refund covers the part of the span in which the side's clock ran", () => {
  const span = { from: 10_000, to: 20_000 };
  expect(gain(running(5000), { side: 'white', ...span })).toBe(10_000);
  expect(gain(running(16_000), { side: 'white', ...span })).toBe(4000);
  expect(gain(running(25_000), { side: 'white', ...span })).toBe(0);
  expect(gain(running(5000), { side: 'black', ...span, doubt: 3000 })).toBe(0);
  expect(gain(running(12_000), { side: 'black', ...span, doubt: 3000 })).toBe(2000);
});

test('no time is given back twice', () => {
  const once = after(running(0), { side: 'white', from: 10_000, to: 20_000 });
  expect(gain(once, { side: 'white', from: 10_000, to: 20_000 })).toBe(10_000);
  expect(gain(once, { side: 'white', from: 10_000, to: 21_000 })).toBe(11_000);
});

test("a tournament's time for the first move is given back to the side that it waits for", () => {
  const room = roomAfter({ type: 'awaited', until: 30_000 });
  const waitsUntil = (side) => after(room, { side, from: 10_000, to: 14_000 }).waitsUntil;
  expect([waitsUntil('white'), waitsUntil('black')]).toEqual([34_000, 30_000]);
});

test("a flag waits to hear from its player's node, and a lost node's refund has its bound", async () => {
  const room = running(0);
  const asked = (servedTo, time) => {
    const roster = { seatsElsewhere: async () => [{ gameId: 'a', side: 'white', servedTo }] };
    return new Hindrances(null, { roster, node: 'me' }).beforeTimeout(room, time, time);
  };
  expect([await asked(61_000, 62_000), await asked(61_600, 62_000)]).toEqual([null, []]);
  expect(gain(room, (await asked(58_000, 62_000))[0])).toBe(4000);
  expect(gain(room, (await asked(1000, 62_000))[0])).toBe(MAX_REFUND_MS);
});
