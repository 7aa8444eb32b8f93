/** Copies what can still be read of a damaged store. A game is copied whole or not at all. */
import { summarizeSeats } from '../../shared/room/follow-ups.js';
import { summarize } from '../../shared/room/summary.js';
import { copyTable, tablesOf } from './copy.js';
import { eventRow, gameRow } from './event-log.js';
import { isPermanent } from '../platform/errors.js';
import { attempt } from './query.js';
import { putSeats } from './inserts.js';
import { loadGame } from './load.js';
import { seatRow } from './seat-index.js';
import type { Db } from './schema.js';

/** These are copied game by game, and the rest table by table. */
const BY_GAME = ['events', 'games', 'chat'];

const ID_CHARACTERS = '0123456789abcdefghijklmnopqrstuvwxyz';

/** An id and ever longer steps past it: `ab3` gives `ab3`, `ab4` … `abz`, `ac` … `az`, `b` … `z`. */
function* stepsFrom(id: string): Generator<string> {
  yield id;
  for (let length = Math.max(0, id.length - 1); length >= 0; length--) {
    for (const character of ID_CHARACTERS) if (character > id.charAt(length)) yield id.slice(0, length) + character;
  }
}

/** Every id that a table still gives up. Where a page is damaged, the search steps on until it is past it. */
async function readableIds(next: (after: string) => Promise<{ id: string } | undefined>) {
  const ids: string[] = [];
  let whole = true;
  search: for (let last = ''; ;) {
    for (const after of stepsFrom(last)) {
      try {
        const row = await attempt(() => next(after));
        if (!row) break search;
        ids.push((last = row.id));
        continue search;
      } catch (error) {
        if (!isPermanent(error)) throw error;
        whole = false;
      }
    }
    break;
  }
  return { ids, whole };
}

/** Fills the empty store `to`, and returns a line for each thing that had to be left. */
export async function salvage(from: Db, to: Db, sourceTables: readonly string[]): Promise<string[]> {
  const left: string[] = [];
  async function saving(what: string, save: () => Promise<void>): Promise<void> {
    try {
      await save();
    } catch (error) {
      if (!isPermanent(error)) throw error;
      left.push(`${what}: ${error.message}`);
    }
  }

  for (const table of await tablesOf(to)) {
    if (BY_GAME.includes(table.name) || !sourceTables.includes(table.name)) continue;
    await saving(`the table ${table.name}`, () => attempt(() => copyTable(from, to, table)));
  }

  const summaries = from.selectFrom('games').select('id').orderBy('id').limit(1);
  const logs = from.selectFrom('events').select('game_id as id').orderBy('game_id').limit(1);
  const sources = [
    await readableIds((after) => summaries.where('id', '>', after).executeTakeFirst()),
    await readableIds((after) => logs.where('game_id', '>', after).executeTakeFirst()),
  ];
  if (!sources.some(({ whole }) => whole)) left.push("perhaps further games, whose ids can't be read");

  let latestTime = 0;
  for (const id of new Set(sources.flatMap(({ ids }) => ids).sort())) {
    await saving(`game ${id}`, async () => {
      const game = await loadGame(from, id);
      if (!game) return;
      for (const change of game.changes)
        await to
          .insertInto('events')
          .values(eventRow({ gameId: id, change }))
          .execute();
      await to
        .insertInto('games')
        .values(gameRow(id, summarize(game.room)))
        .execute();
      const seats = summarizeSeats(game.room).map((seat) => seatRow(id, seat));
      if (seats.length > 0) await putSeats(to, seats).execute();
      latestTime = Math.max(latestTime, game.room.clock?.since ?? 0);
      await saving(`the chat of game ${id}`, async () => {
        const chat = await attempt(() => from.selectFrom('chat').selectAll().where('game_id', '=', id).execute());
        if (chat.length > 0) await to.insertInto('chat').values(chat).execute();
      });
    });
  }

  await to.deleteFrom('seats').where('game_id', 'not in', to.selectFrom('games').select('id')).execute();
  if (!(await to.selectFrom('uptime').selectAll().executeTakeFirst())) {
    await to.insertInto('uptime').values({ seen_at: 1, grace_until: 0 }).execute();
  }
  // If service time was lost, the clocks go on from the latest move.
  if (!(await to.selectFrom('service_time').selectAll().executeTakeFirst())) {
    await to.insertInto('service_time').values({ wall: 0, time: latestTime }).execute();
  }
  return left;
}
