import { expect, test, vi } from 'vitest';
import { Worklist } from '../../server/platform/worklist.js';
import { ServiceTime } from '../../server/games/service-time.js';
import { startServer } from '../support/server.js';
import { takeSeats } from '../support/table.js';

test('a thousand readers of a room stand before a command as two', async () => {
  const { url, app } = await startServer();
  const { id } = await takeSeats(url);
  const read = vi.spyOn(app.store.events, 'read');
  const readers = Array.from({ length: 1000 }, () => app.rooms.read(id));
  await app.rooms.run(id, { type: 'resign', side: 'white' });
  expect(read).toHaveBeenCalledTimes(2);
  expect(new Set((await Promise.all(readers)).map(({ value }) => value.version))).toEqual(new Set([2]));
  expect((await app.rooms.read(id)).value.version).toBe(3);
});

test('a worklist answers for a batch while more keeps coming, and keeps a failed batch for the next', async () => {
  const batches = [];
  const list = new Worklist(async (ids) => {
    batches.push(ids);
    if (batches.length === 1) throw new Error('away');
    if (batches.length < 5) void list.add([`late ${batches.length}`]);
  });
  await expect(list.add(['a'])).rejects.toThrow('away');
  await list.add(['b']);
  expect(batches).toEqual([['a'], ['a', 'b']]);
});

test("a beat that was under way when a write failed doesn't vouch for the store", async () => {
  let writable = true;
  const clock = new ServiceTime(
    { events: { takesWrites: async () => writable }, beat: async () => 0 },
    { now: () => 0, steady: () => 0 },
  );
  const underWay = clock.beat();
  writable = false;
  clock.interrupt();
  await expect(clock.confirm()).rejects.toThrow('takes no new moves');
  await underWay;
});
