/** Copies what can still be read of a damaged store. A game is copied whole or not at all. */
import { summarizeSeats } from '../../shared/room/follow-ups.js';
import { summarize } from '../../shared/room/summary.js';
import { isOpen } from '../../shared/tournament/tournament.js';
import { copyTable, tablesOf } from './copy.js';
import { eventRow, gameRow } from './event-log.js';
import { isPermanent } from '../platform/errors.js';
import { attempt } from './query.js';
import { putSeats } from './inserts.js';
import { loadGame } from './load.js';
import { addJobs, resultJob } from './outbox.js';
import { seatRow } from './seat-index.js';
import type { Db } from './schema.js';
import { insertTournament, TournamentTable } from './tournaments.js';

/** These are copied by game or by tournament, and the rest table by table. */
const ONE_BY_ONE = ['events', 'games', 'chat', 'tournaments', 'tournament_members'];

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

/** Its open games are looked at again, since their results may have been on the way, and so are those that were lost. */
async function copyTournament(from: Db, to: Db, id: string): Promise<void> {
  const tournament = await new TournamentTable(from).read(id);
  if (!tournament) return;
  await insertTournament(to, tournament);
  for (const board of tournament.rounds.slice(0, tournament.seated).flat()) {
    if (!board.gameId) continue;
    const saved = await to.selectFrom('games').select('id').where('id', '=', board.gameId).executeTakeFirst();
    if (saved && !isOpen(board)) continue;
    const job = resultJob(board.gameId, id);
    await to.deleteFrom('outbox').where('id', '=', job.id).execute();
    await addJobs(to, [job]);
  }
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
    if (ONE_BY_ONE.includes(table.name) || !sourceTables.includes(table.name)) continue;
    await saving(`the table ${table.name}`, () => attempt(() => copyTable(from, to, table)));
  }

  const summaries = from.selectFrom('games').select('id').orderBy('id').limit(1);
  const logs = from.selectFrom('events').select('game_id as id').orderBy('game_id').limit(1);
  const sources = [
    await readableIds((after) => summaries.where('id', '>', after).executeTakeFirst()),
    await readableIds((after) => logs.where('game_id', '>', after).executeTakeFirst()),
  ];
  if (!sources.some(({ whole }) => whole)) left.push("perhaps further games, whose ids can't be read");

  let [latestTime, lastSeen] = [0, 0];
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
      const { clock, waitsUntil, settings, changedAt } = game.room;
      lastSeen = Math.max(lastSeen, changedAt);
      latestTime = Math.max(latestTime, clock?.since ?? (waitsUntil ?? 0) - (settings.tournament?.forfeitMs ?? 0));
      await saving(`the chat of game ${id}`, async () => {
        const chat = await attempt(() => from.selectFrom('chat').selectAll().where('game_id', '=', id).execute());
        if (chat.length > 0) await to.insertInto('chat').values(chat).execute();
      });
    });
  }

  if (sourceTables.includes('tournaments')) {
    const first = from.selectFrom('tournaments').select('id').orderBy('id').limit(1);
    const { ids, whole } = await readableIds((after) => first.where('id', '>', after).executeTakeFirst());
    if (!whole) left.push("perhaps further tournaments, whose ids can't be read");
    for (const id of ids) await saving(`tournament ${id}`, () => copyTournament(from, to, id));
  }

  await to.deleteFrom('seats').where('game_id', 'not in', to.selectFrom('games').select('id')).execute();
  if (!(await to.selectFrom('uptime').selectAll().executeTakeFirst())) {
    await to.insertInto('uptime').values({ seen_at: lastSeen, grace_until: 0 }).execute();
  }
  // If service time was lost, the clocks go on from the latest move.
  if (!(await to.selectFrom('service_time').selectAll().executeTakeFirst())) {
    await to.insertInto('service_time').values({ wall: 0, time: latestTime }).execute();
  }
  return left;
}
