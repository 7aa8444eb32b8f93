/** What a store must do. The same tests run against SQLite and PostgreSQL. */
import { describe, expect, onTestFinished, test } from 'vitest';
import { atLocation } from '../../server/store/database.js';
import { eraseGame } from '../../server/store/erase.js';
import { STORE_FORMAT } from '../../server/store/migrations.js';
import { openStore } from '../../server/store/store.js';

const AT = Date.UTC(2030, 0, 1) + 1;
const IDLE = { createdAt: AT, flagAt: null, wakeAt: null, listing: null };

const write = (gameId, seq, summary = {}, events = [{ type: 'passed' }]) => ({
  gameId,
  change: { seq, at: AT + seq, events },
  summary: summary && { ...IDLE, ...summary },
});

export function storeSuite(newLocation) {
  async function open(location) {
    const store = await openStore((location ??= await newLocation()));
    onTestFinished(() => store.close());
    return { location, ...store };
  }

  describe('the log', () => {
    test('gives back what was appended, in order, to another connection', async () => {
      const { events, location } = await open();
      const writes = [write('a', 1, {}, [{ type: 'seated', seat: { name: "'\u0000\ud83d ♞" } }]), write('a', 2, null)];
      for (const each of writes) expect(await events.append(each)).toBe(true);
      const other = await open(location);
      expect(await other.events.read('a')).toEqual(writes.map(({ change }) => change));
      expect(await other.events.read('a', 1)).toEqual([writes[1].change]);
      expect(await other.events.read('b')).toEqual([]);
    });

    test('a write whose seq is taken stores nothing of itself, and spoils no other in its batch', async () => {
      const { events, games } = await open();
      await events.append(write('a', 1));
      const late = { ...write('a', 1, { wakeAt: 5 }), founds: write('lost', 1) };
      const timely = { ...write('b', 1), founds: write('founded', 1, { wakeAt: 5 }) };
      expect(await Promise.all([events.append(late), events.append(timely)])).toEqual([false, true]);
      expect(await events.read('lost')).toEqual([]);
      expect(await games.due(AT, 0)).toEqual(new Set(['founded']));
    });

    test('takes more writes at once than one statement holds', async () => {
      const { events, games } = await open();
      const ids = Array.from({ length: 1200 }, (_, n) => `game ${n}`);
      expect(new Set(await Promise.all(ids.map((id) => events.append(write(id, 1)))))).toEqual(new Set([true]));
      expect((await games.progress(ids)).size).toBe(ids.length);
    });

    test('a batch that fails half way leaves nothing, and the store counts as failing until that batch would fit', async () => {
      const { events, location } = await open();
      const rename = (from, to) => atLocation(location, (db) => db.schema.alterTable(from).renameTo(to).execute());
      await rename('games', 'away');
      await expect(events.append(write('a', 1))).rejects.toMatchObject({ name: 'StoreFailure' });
      expect(await events.takesWrites()).toBe(false);
      await rename('away', 'games');
      expect(await events.takesWrites()).toBe(true);
      expect(await events.read('a')).toEqual([]);
    });
  });

  test('deadlines and listings follow the latest summary', async () => {
    const { events, games } = await open();
    expect(await games.anyClockRuns()).toBe(false);
    await events.append(write('old', 1, { flagAt: 100, listing: '{"id":"old"}' }));
    await events.append(write('new', 1, { wakeAt: AT, listing: '{"id":"new"}', createdAt: AT + 1 }));
    expect([await games.due(AT - 1, 99), await games.due(AT, 100)]).toEqual([new Set(), new Set(['old', 'new'])]);
    expect([await games.anyClockRuns(), await games.listed(9)]).toEqual([true, [{ id: 'new' }, { id: 'old' }]]);
    await events.append(write('old', 2));
    expect([await games.anyClockRuns(), await games.listed(9)]).toEqual([false, [{ id: 'new' }]]);
  });

  test('chat numbers simultaneous messages apart, and knows a key again', async () => {
    const { events, chat, games } = await open();
    await events.append(write('a', 1));
    const keys = ['one', 'two', 'two', '\u0000'];
    await Promise.all(keys.map((key) => chat.add('a', 'players', { from: 'white', text: key, key })));
    const messages = await chat.read('a', 'players');
    expect(messages.map(({ text }) => text).sort()).toEqual(['\u0000', 'one', 'two']);
    expect(await chat.read('a', 'players', 2)).toEqual([{ seq: 3, from: 'white', text: messages[2].text }]);
    expect(await games.progress(['a', 'b'])).toEqual(new Map([['a', { version: 1, players: 3, spectators: 0 }]]));
  });

  test('service time follows steady beats, but not an outage, a halt or a clock that was set back', async () => {
    const store = await open();
    const beat = (after, halt = 0) => store.beat({ now: AT + after, patience: 2000, outageCost: 500, halt });
    const times = [];
    for (const after of [0, 700, 600, 1000, 90_000]) times.push(await beat(after));
    times.push(await beat(90_100, 2000));
    for (const after of [91_000, 92_200, 0, 300]) times.push(await beat(after));
    expect(times).toEqual([500, 1200, 1200, 1500, 2000, 2100, 2100, 2200, 2200, 2500]);
  });

  test('a correction of the clock is stored by one writer only, and makes each waiting game due', async () => {
    const { clock, events, games } = await open();
    await events.append(write('waits', 1, { wakeAt: AT + 1000 }));
    await events.append(write('over', 1));
    const { state } = await clock.read();
    const corrections = [
      { by: -500, since: null },
      { by: AT, since: AT },
    ];
    const after = { ...state, seenAt: AT, corrections };
    expect([await clock.replace(state, after), await clock.replace(state, after)]).toEqual([true, false]);
    expect([(await clock.read()).state, await games.due(1, 0)]).toEqual([after, new Set(['waits'])]);
  });

  test("a game's first refusal is kept until it has had another change", async () => {
    const { refusedGames, events } = await open();
    await events.append(write('a', 1));
    for (const since of [10, 20]) await refusedGames.add('a', { version: 1, since });
    await refusedGames.dropSettled();
    expect(await refusedGames.all()).toEqual(new Map([['a', { version: 1, since: 10 }]]));
    await events.append(write('a', 2));
    await refusedGames.dropSettled();
    expect((await refusedGames.all()).size).toBe(0);
  });

  test('the roster sums the other nodes that are alive', async () => {
    const { roster } = await open();
    const heads = { white: 1, black: 0, spectators: 2 };
    for (const [node, seenAt] of Object.entries({ me: AT, one: AT, two: AT, dead: AT - 1 })) {
      expect([await roster.report(node, 0), await roster.report(node, seenAt)]).toEqual([false, true]);
      await roster.write(node, new Map([['a', heads]]));
    }
    expect(await roster.elsewhere('me', ['a', 'b'], AT)).toEqual(
      new Map([['a', { white: 2, black: 0, spectators: 4 }]]),
    );
    await roster.write('one', new Map([['a', { white: 0, black: 0, spectators: 0 }]]));
    await roster.leave('two', 0);
    await roster.forgetSilentSince(AT);
    expect(await roster.elsewhere('me', ['a'], 0)).toEqual(new Map());
  });

  test('an erased game keeps no event or message, and takes no write from a node that is behind', async () => {
    const { events, chat, games, location } = await open();
    for (const each of [write('a', 1, { listing: '{}' }), write('a', 2, null), write('b', 1)])
      await events.append(each);
    await chat.add('a', 'spectators', { from: null, text: 'abuse' });
    expect(await atLocation(location, (db) => eraseGame(db, 'a', AT))).toBe(true);
    expect(await atLocation(location, (db) => eraseGame(db, 'nothing', AT))).toBe(false);

    for (const seq of [2, 3]) expect(await events.append(write('a', seq))).toBe(false);
    expect((await events.read('a')).flatMap((change) => change.events)).toEqual([]);
    expect([await chat.read('a', 'spectators'), await games.listed(9)]).toEqual([[], []]);
    expect(await events.read('b')).toEqual([write('b', 1).change]);
  });

  test('a store from a newer release is refused', async () => {
    const { location } = await open();
    await atLocation(location, (db) =>
      db
        .updateTable('store_format')
        .set({ format: STORE_FORMAT + 1 })
        .execute(),
    );
    await expect(openStore(location)).rejects.toThrow(`format ${STORE_FORMAT + 1}, from a newer release`);
  });
}
