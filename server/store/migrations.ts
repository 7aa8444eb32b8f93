import { sql, type CreateTableBuilder } from 'kysely';
import type { Db, Engine } from './schema.js';

type Migration = (db: Db, engine: Engine) => Promise<void>;

// Milliseconds fit a double exactly, and pg hands a bigint back as text.
const MILLISECONDS = 'double precision';

/** Keeps a game's rows side by side, so that a write touches one page rather than a table's and an index's. */
const clustered =
  (engine: Engine) =>
  <Table extends string, Column extends string>(table: CreateTableBuilder<Table, Column>) =>
    engine === 'sqlite' ? table.modifyEnd(sql`without rowid`) : table;

const createTables: Migration = async (db, engine) => {
  await db.schema
    .createTable('store_format')
    .addColumn('format', 'integer', (column) => column.notNull())
    .execute();
  await db.insertInto('store_format').values({ format: 0 }).execute();

  await db.schema
    .createTable('events')
    .addColumn('game_id', 'text', (column) => column.notNull())
    .addColumn('seq', 'integer', (column) => column.notNull())
    .addColumn('format', 'integer', (column) => column.notNull())
    .addColumn('at', MILLISECONDS, (column) => column.notNull())
    .addColumn('body', 'text', (column) => column.notNull())
    .addPrimaryKeyConstraint('events_key', ['game_id', 'seq'])
    .$call(clustered(engine))
    .execute();

  await db.schema
    .createTable('games')
    .addColumn('id', 'text', (column) => column.primaryKey())
    .addColumn('created_at', MILLISECONDS, (column) => column.notNull())
    .addColumn('flag_at', MILLISECONDS)
    .addColumn('wake_at', MILLISECONDS)
    .addColumn('listing', 'text')
    .$call(clustered(engine))
    .execute();
  // Partial indexes hold only games in progress, so finished ones cost the sweep and the lobby nothing.
  for (const [column, present] of [
    ['flag_at', 'flag_at'],
    ['wake_at', 'wake_at'],
    ['created_at', 'listing'],
  ] as const) {
    await db.schema
      .createIndex(`games_with_${present}`)
      .on('games')
      .column(column)
      .where(sql.ref(present), 'is not', null)
      .execute();
  }

  await db.schema
    .createTable('chat')
    .addColumn('game_id', 'text', (column) => column.notNull())
    .addColumn('channel', 'text', (column) => column.notNull())
    .addColumn('seq', 'integer', (column) => column.notNull())
    .addColumn('key', 'text')
    .addColumn('sender', 'text')
    .addColumn('text', 'text', (column) => column.notNull())
    .addPrimaryKeyConstraint('chat_key', ['game_id', 'channel', 'seq'])
    .$call(clustered(engine))
    .execute();

  await db.schema
    .createTable('service_time')
    .addColumn('wall', MILLISECONDS, (column) => column.notNull())
    .addColumn('time', MILLISECONDS, (column) => column.notNull())
    .execute();
  await db.insertInto('service_time').values({ wall: 0, time: 0 }).execute();

  await db.schema
    .createTable('nodes')
    .addColumn('id', 'text', (column) => column.primaryKey())
    .addColumn('seen_at', MILLISECONDS, (column) => column.notNull())
    .execute();
  await db.schema
    .createTable('presence')
    .addColumn('game_id', 'text', (column) => column.notNull())
    .addColumn('node', 'text', (column) => column.notNull().references('nodes.id').onDelete('cascade'))
    .addColumn('white', 'integer', (column) => column.notNull())
    .addColumn('black', 'integer', (column) => column.notNull())
    .addColumn('spectators', 'integer', (column) => column.notNull())
    .addPrimaryKeyConstraint('presence_key', ['game_id', 'node'])
    .execute();
};

/** Lets the lobby drop a game that its players have deserted. */
const addAttendance: Migration = async (db) => {
  await db.schema.alterTable('games').addColumn('attended_at', MILLISECONDS).execute();
  await db
    .updateTable('games')
    .set((row) => ({ attended_at: row.ref('created_at') }))
    .where('listing', 'is not', null)
    .execute();
  await db.schema.dropIndex('games_with_listing').execute();
  await db.schema
    .createIndex('games_with_listing')
    .on('games')
    .column('attended_at')
    .where(sql.ref('listing'), 'is not', null)
    .execute();
};

const addSpectatorNames: Migration = (db) => db.schema.alterTable('chat').addColumn('name', 'text').execute();

const addPlayers: Migration = async (db, engine) => {
  const tables = {
    players: `id text primary key, key_hash text not null unique, key_version integer not null, key_changed_at ${MILLISECONDS},
      name text, rating double precision not null, deviation double precision not null,
      volatility double precision not null, rated_games integer not null, rated_at ${MILLISECONDS}`,
    seats: `game_id text not null, side text not null, player_id text not null, urgency integer not null,
      at ${MILLISECONDS} not null, phase text not null, score text, reason text, rated integer not null,
      challenge integer not null, deadline ${MILLISECONDS}, opponent_id text, opponent_name text, opponent_bot real,
      rating double precision, rating_change double precision, rated_number integer, primary key (game_id, side)`,
    outbox: `id text primary key, type text not null, due_at ${MILLISECONDS} not null, attempts integer not null,
      task text not null`,
    subscriptions: `endpoint text primary key, player_id text not null, p256dh text not null, auth text not null,
      language text not null, created_at ${MILLISECONDS} not null`,
    server_keys: 'name text primary key, value text not null',
  };
  const statements = [
    ...Object.entries(tables).map(
      ([name, columns]) => `create table ${name} (${columns})${engine === 'sqlite' ? ' without rowid' : ''}`,
    ),
    `create table uptime (seen_at ${MILLISECONDS} not null, grace_until ${MILLISECONDS} not null)`,
    'insert into uptime values (0, 0)',
    `alter table games add column challenge_at ${MILLISECONDS}`,
    'alter table chat add column player_id text',
    'create index games_with_challenge on games (challenge_at) where challenge_at is not null',
    'create index chat_by_player on chat (player_id) where player_id is not null',
    'create index players_with_new_key on players (key_changed_at) where key_changed_at is not null',
    'create index players_with_rating on players (rated_at) where rated_at is not null',
    'create index seats_by_player on seats (player_id, urgency, at, game_id)',
    'create index seats_with_challenge on seats (player_id) where challenge = 1',
    'create index outbox_by_time on outbox (type, due_at)',
    'create index subscriptions_by_player on subscriptions (player_id)',
  ];
  for (const statement of statements) await sql.raw(statement).execute(db);
};

const addTournaments: Migration = async (db, engine) => {
  const statements = [
    `create table tournaments (id text primary key, version integer not null, created_at ${MILLISECONDS} not null,
      due_at ${MILLISECONDS}, summary text not null, state text not null)`,
    `create table tournament_members (player_id text not null, tournament_id text not null,
      primary key (player_id, tournament_id))${engine === 'sqlite' ? ' without rowid' : ''}`,
    'create index tournaments_with_work on tournaments (due_at) where due_at is not null',
  ];
  for (const statement of statements) await sql.raw(statement).execute(db);
};

/** What lets a merge, a repeated request, a refund of time and a notification survive a failure. */
const addRetirementAndRequests: Migration = async (db, engine) => {
  const statements = [
    "alter table uptime add column history text not null default '{}'",
    `alter table nodes add column served_to ${MILLISECONDS} not null default 0`,
    `create table refused_games (game_id text primary key, version integer not null, since ${MILLISECONDS} not null)`,
    'alter table seats add column details text',
    'update games set challenge_at = created_at where id in (select game_id from seats where challenge = 1)',
    `alter table players add column retired_at ${MILLISECONDS}`,
    'alter table players add column heir text',
    'create index players_with_heir on players (heir) where heir is not null',
    `create table requests (id text primary key, salt text not null, created_at ${MILLISECONDS} not null,
      player_id text, answer text)${engine === 'sqlite' ? ' without rowid' : ''}`,
    'create index requests_by_time on requests (created_at)',
    'create index requests_by_player on requests (player_id) where player_id is not null',
    `alter table subscriptions add column paused_until ${MILLISECONDS}`,
  ];
  for (const statement of statements) await sql.raw(statement).execute(db);
  await convertRatingJobs(db);
  await convertReleaseJobs(db);
};

/** Until format 6, only its job said that a player was being forgotten or merged. */
async function convertReleaseJobs(db: Db): Promise<void> {
  const jobs = await db.selectFrom('outbox').select(['task', 'due_at']).where('type', '=', 'release').execute();
  const tasks = jobs.map(({ task, due_at }) => ({
    due_at,
    ...(JSON.parse(task) as { playerId: string; heir: string | null }),
  }));
  const heirs = new Map(tasks.map(({ playerId, heir }) => [playerId, heir]));
  for (const { playerId, due_at } of tasks) {
    let heir: string | null = playerId;
    // Two players who were merged into each other have no heir left.
    for (let steps = 0; heir !== null && heirs.has(heir); steps++)
      heir = steps < heirs.size ? (heirs.get(heir) ?? null) : null;
    const blank = { name: null, rating: 1500, deviation: 350, volatility: 0.06, rated_games: 0, rated_at: null };
    await db
      .updateTable('players')
      .set({ ...blank, retired_at: due_at, heir })
      .where('id', '=', playerId)
      .execute();
    const noRating = { rating: null, rating_change: null, rated_number: null };
    await db.updateTable('seats').set(noRating).where('player_id', '=', playerId).execute();
    const message = heir ? { player_id: heir } : { text: '""', name: null, key: null, player_id: null };
    await db.updateTable('chat').set(message).where('player_id', '=', playerId).execute();
  }
}

/** Until format 6, a rating's job named only its game. */
async function convertRatingJobs(db: Db): Promise<void> {
  for (const job of await db.selectFrom('outbox').select(['id', 'task']).where('type', '=', 'rate').execute()) {
    const { gameId } = JSON.parse(job.task) as { gameId: string };
    const [black, white] = await db
      .selectFrom('seats')
      .innerJoin('players', 'players.id', 'player_id')
      .select(['score', 'id', 'players.rating', 'deviation'])
      .where('game_id', '=', gameId)
      .orderBy('side')
      .execute();
    if (white && black) {
      const task = JSON.stringify({ type: 'rate', gameId, score: white.score, players: { white, black } });
      await db.updateTable('outbox').set({ task }).where('id', '=', job.id).execute();
    } else {
      await db.deleteFrom('outbox').where('id', '=', job.id).execute();
    }
  }
}

const addProgress: Migration = async (db, engine) => {
  const statements = [
    `create table facts (player_id text not null, number integer not null, id text not null, body text not null,
      primary key (player_id, number))${engine === 'sqlite' ? ' without rowid' : ''}`,
    'create unique index facts_by_id on facts (player_id, id)',
  ];
  for (const statement of statements) await sql.raw(statement).execute(db);
};

/** Earlier games count for trust and can be voided. Nobody knows when a player was last here, so that is today. */
const addConduct: Migration = async (db, engine) => {
  const clustering = engine === 'sqlite' ? ' without rowid' : '';
  const day = engine === 'sqlite' ? 'cast(at / 86400000 as integer)' : 'floor(at / 86400000)';
  const real = 'from results where player_id = players.id and is_real = 1';
  const statements = [
    'alter table players add column trust integer not null default 0',
    `alter table players add column banned_at ${MILLISECONDS}`,
    'alter table players add column moderator integer not null default 0',
    `alter table players add column standing_changed_at ${MILLISECONDS}`,
    'alter table players add column seen_day integer not null default 0',
    `update players set seen_day = ${Math.floor(Date.now() / 86_400_000)}`,
    'create index players_with_new_standing on players (standing_changed_at) where standing_changed_at is not null',
    `create table results (game_id text not null, side text not null, player_id text not null,
      opponent_id text not null, at ${MILLISECONDS} not null, day integer not null, is_real integer not null,
      rating double precision, rating_change double precision, voided_by text, primary key (game_id, side))${clustering}`,
    'create index results_by_player on results (player_id, opponent_id)',
    'create index results_by_opponent on results (opponent_id)',
    'create index voided_results on results (voided_by) where voided_by is not null',
    // Ten turns, with the game's creation, its join and both cards, are 14 changes.
    `insert into results select game_id, side, player_id, opponent_id, at, ${day},
      case when (select max(seq) from events where game_id = seats.game_id) >= 14 then 1 else 0 end,
      rating, rating_change, null from seats where score != '*' and opponent_id is not null`,
    'delete from results where is_real = 0 and rating_change is null',
    `update players set trust = (select case when count(distinct day) >= 3 and count(distinct opponent_id) >= 2 then 3
      when count(distinct day) >= 2 then 2 else count(distinct day) end ${real})`,
    `create table blocks (player_id text not null, blocked_id text not null, at ${MILLISECONDS} not null,
      primary key (player_id, blocked_id))${clustering}`,
    'create index blocks_by_blocked on blocks (blocked_id)',
    `create table reports (id text primary key, at ${MILLISECONDS} not null, reporter_id text, player_id text not null,
      game_id text, reason text not null, evidence text not null)`,
    'create index reports_by_reporter on reports (reporter_id)',
    'create index reports_by_player on reports (player_id)',
    `create table host_log (id text primary key, at ${MILLISECONDS} not null, moderator_id text, action text not null,
      subject text, text text, earlier text, undone integer not null)`,
    'create index host_log_by_subject on host_log (subject)',
    `create table daily_counts (day integer not null, name text not null, amount integer not null,
      primary key (day, name))${clustering}`,
  ];
  for (const statement of statements) await sql.raw(statement).execute(db);
};

const addPeople: Migration = async (db) => {
  const statements = [
    ...['refuses_challenges', 'hides_online', 'wants_seeks'].map(
      (flag) => `alter table players add column ${flag} integer not null default 0`,
    ),
    `alter table players add column alerted_at ${MILLISECONDS} not null default 0`,
    'create index players_who_want_seeks on players (alerted_at) where wants_seeks = 1',
    `create table online (player_id text primary key, seen_at ${MILLISECONDS} not null)`,
  ];
  for (const statement of statements) await sql.raw(statement).execute(db);
};

const addEvents: Migration = async (db) => {
  const columns = { runs_since: MILLISECONDS, listed_at: MILLISECONDS, series_id: 'text', code: 'text' };
  for (const [name, type] of Object.entries(columns)) {
    await sql.raw(`alter table tournaments add column ${name} ${type}`).execute(db);
    await sql.raw(`create index tournaments_by_${name} on tournaments (${name}) where ${name} is not null`).execute(db);
  }
};

/** Append only: a store of format n has run the first n of these. */
const MIGRATIONS: readonly Migration[] = [
  createTables,
  addAttendance,
  addSpectatorNames,
  addPlayers,
  addTournaments,
  addRetirementAndRequests,
  addProgress,
  addConduct,
  addPeople,
  addEvents,
];

export const STORE_FORMAT = MIGRATIONS.length;

/** The first format that has players. */
export const PLAYERS_FORMAT = MIGRATIONS.indexOf(addPlayers) + 1;

export const TOURNAMENTS_FORMAT = MIGRATIONS.indexOf(addTournaments) + 1;

/** Any number will do, as long as every node uses the same. */
const MIGRATION_LOCK = 1213;

/** The store's format, 0 if there is none yet. Throws for one from a newer release. It only reads. */
export async function formatOf(db: Db, engine: Engine): Promise<number> {
  const lookUp =
    engine === 'sqlite'
      ? sql`select 1 from sqlite_master where name = 'store_format'`
      : sql`select 1 from pg_tables where tablename = 'store_format' and schemaname = current_schema()`;
  if ((await lookUp.execute(db)).rows.length === 0) return 0;
  const { format } = await db.selectFrom('store_format').select('format').executeTakeFirstOrThrow();
  if (format <= STORE_FORMAT) return format;
  throw new Error(
    `the store has format ${format}, from a newer release, and this one reads up to format ${STORE_FORMAT}. ` +
      'It was left as it is: upgrade rey-oculto to open it.',
  );
}

/**
 * Brings the store to the `target` format in one transaction. Kysely's own migrator runs SQLite's steps outside one, so a
 * kill in the middle of the first start would leave half the tables.
 */
export async function migrate(db: Db, engine: Engine, target = STORE_FORMAT): Promise<void> {
  await db.transaction().execute(async (trx) => {
    if (engine === 'postgres') await sql`select pg_advisory_xact_lock(${sql.lit(MIGRATION_LOCK)})`.execute(trx);
    const format = await formatOf(trx, engine);
    if (format >= target) return;
    for (const migration of MIGRATIONS.slice(format, target)) await migration(trx, engine);
    await trx.updateTable('store_format').set({ format: target }).execute();
  });
}
