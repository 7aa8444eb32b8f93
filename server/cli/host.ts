/** The commands for keeping order. They change the store, and a running server acts on that within a few seconds. */
import type { z } from 'zod';
import { printable, quoted } from '../../shared/common/text.js';
import { GAME_KINDS, hostRenameSchema, noticeSchema, type HostPlayer } from '../../shared/protocol/index.js';
import { StartupError } from '../platform/errors.js';
import { badRequest } from '../platform/refusals.js';
import { atStore } from '../store/database.js';
import { STORE_FORMAT } from '../store/migrations.js';
import { Moderation, type Act, type Done } from '../store/moderation.js';
import { PlayerTable } from '../store/players.js';
import { requestPurge } from '../store/purge.js';
import { ReportTable } from '../store/reports.js';
import { dayOf } from '../store/results.js';
import type { Db } from '../store/schema.js';
import { UsageTable } from '../store/usage.js';
import { readArguments, UsageError, type CliCommand } from './command.js';
import { place } from './store.js';

async function inStore<T>(job: (db: Db) => Promise<T>): Promise<T> {
  const location = await place();
  return atStore(location, (db, format) => {
    if (format < STORE_FORMAT)
      throw new StartupError(`${location.label}: start the server once, to upgrade this store`);
    return job(db);
  });
}

/** Names and messages are other people's text, and a terminal obeys some characters. */
const print = (...lines: string[]) => lines.forEach((line) => console.log(printable(line)));
const nameOf = (name: string | null) => (name === null ? '(no name)' : JSON.stringify(name));
const timeOf = (at: number) => new Date(at).toISOString().slice(0, 16).replace('T', ' ');

function playerLine({ id, name, rating, trust, banned, moderator, gone }: HostPlayer): string {
  const marks = Object.entries({ banned, moderator, forgotten: gone }).flatMap(([mark, is]) => (is ? mark : []));
  return [id, nameOf(name), `rating ${rating.value} in ${rating.games} games`, `trust ${trust}`, ...marks].join('  ');
}

async function act(work: (moderation: Moderation, by: Act) => Promise<Done>, done: string): Promise<number> {
  const outcome = await inStore((db) => work(new Moderation(db), { moderator: null, at: Date.now() }));
  if (!outcome.ok) throw new StartupError(outcome.error.message);
  print(outcome.value.changed ? done : 'There was nothing to change');
  return 0;
}

function parsed<T>(schema: z.ZodType<T>, value: unknown): T {
  const result = schema.safeParse(value);
  if (!result.success) throw new UsageError(badRequest(result.error.issues).error.message);
  return result.data;
}

const withId =
  (what: string, work: (moderation: Moderation, id: string, by: Act) => Promise<Done>, done: string): CliCommand =>
  (args) => {
    const { operand: id } = readArguments(args, {}, what);
    return act((moderation, by) => work(moderation, id, by), `${done} ${id}`);
  };

const withNothing =
  (job: (db: Db) => Promise<string[]>): CliCommand =>
  async (args) => {
    if (args.length > 0) throw new UsageError('this command takes no arguments');
    print(...(await inStore(job)));
    return 0;
  };

const PLAYER = "player's id";

export const ban = withId(PLAYER, (moderation, id, by) => moderation.setBanned(id, true, by), 'Banned');
export const unban = withId(PLAYER, (moderation, id, by) => moderation.setBanned(id, false, by), 'Lifted the ban on');
export const voidResults = withId(
  PLAYER,
  (moderation, id, by) => moderation.void(id, by),
  'Voided the rated results of',
);
export const undo = withId("entry's id, from rey-oculto log", (moderation, id, by) => moderation.undo(id, by), 'Undid');

export const closeReport: CliCommand = async (args) => {
  await withId("report's id", (moderation, id, by) => moderation.closeReport(id, by), 'Closed the report')(args);
  requestPurge(await place());
  return 0;
};

const MODERATOR: Record<string, CliCommand> = {
  add: withId(PLAYER, (moderation, id, by) => moderation.setModerator(id, true, by), '/host is now open to'),
  remove: withId(PLAYER, (moderation, id, by) => moderation.setModerator(id, false, by), '/host is now closed to'),
  list: withNothing(async (db) => (await new PlayerTable(db).moderators()).map(playerLine)),
};

export const moderator: CliCommand = ([verb = '', ...args]) => {
  const command = Object.hasOwn(MODERATOR, verb) ? MODERATOR[verb] : undefined;
  if (!command) throw new UsageError(`say add, remove or list, not ${quoted(verb)}`);
  return command(args);
};

export const rename: CliCommand = ([id, ...words]) => {
  if (!id || words.length === 0) throw new UsageError('give a player\'s id and the new name, or "" for none');
  const { name } = parsed(hostRenameSchema, { name: words.join(' ') });
  return act((moderation, by) => moderation.rename(id, name || null, by), `Renamed ${id}`);
};

export const notice: CliCommand = (words) => {
  if (words.length === 0) throw new UsageError('give the text, or "" to take the notice down');
  const { text } = parsed(noticeSchema, { text: words.join(' ') });
  return act(
    (moderation, by) => moderation.setNotice(text || null, by),
    text ? 'Posted the notice' : 'Took the notice down',
  );
};

export const players: CliCommand = (words) =>
  withNothing(async (db) => (await new PlayerTable(db).search(words.join(' '))).map(playerLine))([]);

export const reports = withNothing(async (db) => {
  const { reports: open, total } = await new ReportTable(db).open();
  const lines = open.flatMap(({ id, at, reason, player, name, gameId, chat }) => [
    `${id}  ${timeOf(at)}  ${reason}  as ${nameOf(name)}${gameId ? `  in game ${gameId}` : ''}`,
    `  ${playerLine(player)}`,
    ...chat.map(
      (message) => `  ${message.reported ? '>' : ' '} ${nameOf(message.name)}: ${JSON.stringify(message.text)}`,
    ),
  ]);
  return [...lines, `${total} open`];
});

export const log = withNothing(async (db) =>
  (await new Moderation(db).log()).map(({ id, at, moderator: by, action, subject, text, undone }) =>
    [id, timeOf(at), by?.id ?? 'command line', action, subject?.id, text && JSON.stringify(text), undone && 'undone']
      .filter(Boolean)
      .join('  '),
  ),
);

export const usage = withNothing(async (db) => {
  const { days } = await new UsageTable(db).read(Date.now());
  const rows = days.map((one) => [
    one.day,
    one.newPlayers,
    one.returningPlayers,
    ...Object.values(one.games),
    one.puzzles,
  ]);
  return [['day', 'new', 'returning', ...GAME_KINDS, 'puzzles'], ...rows].map((row) =>
    row.map((cell) => String(cell).padStart(11)).join(''),
  );
});

export const forgetIdle: CliCommand = async (args) => {
  const { values, operand } = readArguments(args, { 'dry-run': { type: 'boolean' } }, 'number of days');
  if (!/^[1-9]\d{0,4}$/.test(operand))
    throw new UsageError(`DAYS must be a whole number from 1, not ${quoted(operand)}`);
  const now = Date.now();
  const count = await inStore(async (db) => {
    const table = new PlayerTable(db);
    const idle = await table.idleSince(dayOf(now) - Number(operand));
    if (values['dry-run']) return idle.length;
    let forgotten = 0;
    for (const player of idle)
      if (await table.retire({ player, heir: undefined, now, hasBetterRating: () => false })) forgotten++;
    return forgotten;
  });
  const who = `${count} ${count === 1 ? 'player' : 'players'} not seen for over ${operand} days`;
  if (values['dry-run']) print(`This would forget ${who}`);
  else print(`Forgot ${who}`, 'The server takes their names out of their games, now or when it next runs');
  return 0;
};
