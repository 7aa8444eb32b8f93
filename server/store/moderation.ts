/** What moderators and the command line do to the store. Each act is logged in its own transaction, with what undoes it. */
import { randomBytes } from 'node:crypto';
import type { Selectable } from 'kysely';
import { accept, refuse, type Outcome } from '../../shared/common/outcome.js';
import type { ErrorCode, HostAction, LogEntry } from '../../shared/protocol/index.js';
import { eraseGame, eraseTournament } from './erase.js';
import { addJobs } from './outbox.js';
import { attempt } from './query.js';
import { restoreResults, voidResults } from './results.js';
import type { Db, PlayerRow, Tables } from './schema.js';
import { readServerKey, setServerKey } from './server-keys.js';

const LOG_SHOWN = 100;

/** Who acts, and when. `moderator` is null for the command line. */
export interface Act {
  readonly moderator: string | null;
  readonly at: number;
}

export type Done = Outcome<{ readonly changed: boolean }, ErrorCode>;
type LogRow = Selectable<Tables['host_log']>;
type Logged = Partial<Pick<LogRow, 'subject' | 'text' | 'earlier'>>;

const NO_PLAYER = refuse('not-found', 'there is no such player');

/** The player who now has an id, which a merge may have passed on, with their row locked. */
async function lockPlayer(trx: Db, id: string): Promise<PlayerRow | undefined> {
  const row = await trx.selectFrom('players').selectAll().where('id', '=', id).forNoKeyUpdate().executeTakeFirst();
  return row?.heir ? lockPlayer(trx, row.heir) : row;
}

async function setStanding(trx: Db, id: string, change: Partial<PlayerRow>, at: number): Promise<void> {
  await trx
    .updateTable('players')
    .set({ ...change, standing_changed_at: at })
    .where('id', '=', id)
    .execute();
}

async function setName(trx: Db, playerId: string, name: string | null, at: number): Promise<void> {
  await setStanding(trx, playerId, { name }, at);
  const id = `rename:${playerId}:${randomBytes(8).toString('hex')}`;
  await addJobs(trx, [{ id, dueAt: 0, attempts: 0, task: { type: 'rename', playerId } }]);
}

const readNotice = (db: Db) => readServerKey(db, 'notice');
const writeNotice = (trx: Db, text: string | null) => setServerKey(trx, 'notice', text);

/** Null for a player who has been forgotten, and so has nothing to put back. */
const onPlayer =
  (undo: (trx: Db, playerId: string, entry: LogRow, at: number) => Promise<void>) =>
  async (trx: Db, entry: LogRow, at: number) => {
    const player = await lockPlayer(trx, entry.subject ?? '');
    if (player?.retired_at === null) await undo(trx, player.id, entry, at);
  };

const UNDO: Partial<Record<HostAction, (trx: Db, entry: LogRow, at: number) => Promise<void>>> = {
  ban: onPlayer((trx, id, _, at) => setStanding(trx, id, { banned_at: null }, at)),
  unban: onPlayer((trx, id, _, at) => setStanding(trx, id, { banned_at: at }, at)),
  rename: onPlayer((trx, id, { earlier }, at) => setName(trx, id, earlier, at)),
  void: (trx, { id }) => restoreResults(trx, id),
  notice: (trx, { earlier }) => writeNotice(trx, earlier),
};

export class Moderation {
  constructor(private readonly db: Db) {}

  setBanned(playerId: string, banned: boolean, act: Act): Promise<Done> {
    return this.onPlayer(playerId, banned ? 'ban' : 'unban', act, async (trx, { id, banned_at, moderator }) => {
      if (banned && moderator === 1 && act.moderator !== null)
        return refuse('bad-request', 'only the command line can ban a moderator');
      if (banned === (banned_at !== null)) return accept(null);
      await setStanding(trx, id, { banned_at: banned ? act.at : null }, act.at);
      return accept({});
    });
  }

  setModerator(playerId: string, is: boolean, act: Act): Promise<Done> {
    return this.onPlayer(playerId, is ? 'add-moderator' : 'remove-moderator', act, async (trx, { id, moderator }) => {
      if (moderator === Number(is)) return accept(null);
      await setStanding(trx, id, { moderator: Number(is) }, act.at);
      return accept({});
    });
  }

  /** A job gives the name to the player's seats and tournaments too, which may have had others. */
  rename(playerId: string, name: string | null, act: Act): Promise<Done> {
    return this.onPlayer(playerId, 'rename', act, async (trx, player) => {
      await setName(trx, player.id, name, act.at);
      return accept({ text: name, earlier: player.name });
    });
  }

  /** It works for a forgotten player too, whose opponents still have their results. */
  void(playerId: string, act: Act): Promise<Done> {
    return this.logged('void', act, async (trx, id) => {
      const row = await trx.selectFrom('players').select(['id', 'heir']).where('id', '=', playerId).executeTakeFirst();
      if (!row) return NO_PLAYER;
      const subject = row.heir ?? row.id;
      return accept((await voidResults(trx, subject, id)) ? { subject } : null);
    });
  }

  notice(): Promise<string | null> {
    return attempt(() => readNotice(this.db));
  }

  setNotice(text: string | null, act: Act): Promise<Done> {
    return this.logged('notice', act, async (trx) => {
      const earlier = await readNotice(trx);
      if (earlier === text) return accept(null);
      await writeNotice(trx, text);
      return accept({ text, earlier });
    });
  }

  closeReport(id: string, act: Act): Promise<Done> {
    return this.logged('close-report', act, async (trx) => {
      const closed = await trx.deleteFrom('reports').where('id', '=', id).returning('player_id').executeTakeFirst();
      return closed ? accept({ subject: closed.player_id }) : refuse('not-found', 'there is no such open report');
    });
  }

  /** Deletes a game, or a tournament with all its games. */
  async delete(id: string, act: Act): Promise<Done> {
    const erased = await attempt(
      async () => (await eraseGame(this.db, id, act.at)) || eraseTournament(this.db, id, act.at),
    );
    return erased ? this.logDeletion(id, act) : refuse('not-found', 'there is no such game or tournament');
  }

  logDeletion(subject: string, act: Act): Promise<Done> {
    return this.logged('delete', act, () => Promise.resolve(accept({ subject })));
  }

  undo(entryId: string, act: Act): Promise<Done> {
    return this.logged('undo', act, async (trx) => {
      const entry = await trx
        .selectFrom('host_log')
        .selectAll()
        .where('id', '=', entryId)
        .forUpdate()
        .executeTakeFirst();
      const undo = entry && UNDO[entry.action];
      if (!entry) return refuse('not-found', 'the log has no such entry');
      if (!undo) return refuse('bad-request', `${entry.action} can't be undone`);
      if (entry.undone === 1) return accept(null);
      await undo(trx, entry, act.at);
      await trx.updateTable('host_log').set({ undone: 1 }).where('id', '=', entryId).execute();
      return accept({ subject: entry.subject });
    });
  }

  async log(): Promise<LogEntry[]> {
    const query = this.db
      .selectFrom('host_log')
      .leftJoin('players as moderator', 'moderator.id', 'moderator_id')
      .leftJoin('players as player', 'player.id', 'subject')
      .selectAll('host_log')
      .select(['moderator.name as moderator_name', 'player.name as subject_name'])
      .orderBy('host_log.id', 'desc');
    return (await attempt(() => query.limit(LOG_SHOWN).execute())).map((row) => ({
      id: row.id,
      at: row.at,
      moderator: row.moderator_id === null ? null : { id: row.moderator_id, name: row.moderator_name },
      action: row.action,
      subject: row.subject === null ? null : { id: row.subject, name: row.subject_name },
      text: row.text,
      undone: row.undone === 1,
      canUndo: row.undone === 0 && row.action in UNDO,
    }));
  }

  private onPlayer(
    playerId: string,
    action: HostAction,
    act: Act,
    work: (trx: Db, player: PlayerRow) => Promise<Outcome<Logged | null, ErrorCode>>,
  ): Promise<Done> {
    return this.logged(action, act, async (trx) => {
      const player = await lockPlayer(trx, playerId);
      if (player?.retired_at !== null) return NO_PLAYER;
      const done = await work(trx, player);
      return done.ok && done.value ? accept({ ...done.value, subject: player.id }) : done;
    });
  }

  /** `work` gives what to log, or null if it changed nothing. An entry's id sorts by its time. */
  private logged(
    action: HostAction,
    { moderator, at }: Act,
    work: (trx: Db, id: string) => Promise<Outcome<Logged | null, ErrorCode>>,
  ): Promise<Done> {
    const id = Math.round(at).toString(36).padStart(9, '0') + randomBytes(3).toString('hex');
    const inOne = async (trx: Db) => {
      const done = await work(trx, id);
      if (!done.ok) return done;
      const row = { id, at, moderator_id: moderator, action, undone: 0, ...done.value };
      if (done.value) await trx.insertInto('host_log').values(row).execute();
      return accept({ changed: done.value !== null });
    };
    return attempt(() => this.db.transaction().execute(inOne));
  }
}
