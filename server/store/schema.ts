import type { Generated, Kysely, Selectable } from 'kysely';
import type { BotLevel, Channel, HostAction, Language, Phase, ReportReason } from '../../shared/protocol/index.js';
import type { Reason, Score, Side } from '../../shared/rules/index.js';

export interface Tables {
  /** One row, whose `format` counts the migrations that have run. */
  store_format: { format: number };
  /** The log: one row for each change, with its events as JSON. */
  events: { game_id: string; seq: number; format: number; at: number; body: string };
  /** Derived from the log in the same transaction: see `Summary`. `attended_at` is when a player was last there. */
  games: {
    id: string;
    created_at: number;
    flag_at: number | null;
    wake_at: number | null;
    listing: string | null;
    attended_at: number | null;
    /** `created_at` again, while the game is an open challenge. */
    challenge_at: number | null;
  };
  /** `key` and `text` are JSON strings, because PostgreSQL's text can't hold every character. */
  chat: {
    game_id: string;
    channel: Channel;
    seq: number;
    key: string | null;
    sender: Side | null;
    name: string | null;
    /** A spectator's player, so that it can be forgotten. */
    player_id: string | null;
    text: string;
  };
  /**
   * A player who was forgotten or merged is retired, and keeps a row with no name, no rating and a key that nobody has.
   * `heir` is the player, never a retired one, who now has a merged player's games.
   */
  players: {
    id: string;
    key_hash: string;
    key_version: number;
    key_changed_at: number | null;
    name: string | null;
    rating: number;
    deviation: number;
    volatility: number;
    rated_games: number;
    rated_at: number | null;
    retired_at: Generated<number | null>;
    heir: Generated<string | null>;
    /** Derived from `results`: see `trustOf`. */
    trust: Generated<number>;
    banned_at: Generated<number | null>;
    moderator: Generated<number>;
    /** When a moderator last changed the name, the ban or `moderator`. */
    standing_changed_at: Generated<number | null>;
    /** The last day on which they were here, counted from 1970. */
    seen_day: number;
    refuses_challenges: Generated<number>;
    hides_online: Generated<number>;
    wants_seeks: Generated<number>;
    /** When they were last notified of someone's seek. */
    alerted_at: Generated<number>;
  };
  /** The players who have a page open, each with when a node last said so. */
  online: { player_id: string; seen_at: number };
  /** A row for each side of a real or a rated game. `rating` is null once a merge has discarded what it led to. */
  results: {
    game_id: string;
    side: Side;
    player_id: string;
    opponent_id: string;
    at: number;
    day: number;
    is_real: number;
    rating: Generated<number | null>;
    rating_change: Generated<number | null>;
    /** The log's entry that took the change back. */
    voided_by: Generated<string | null>;
  };
  blocks: { player_id: string; blocked_id: string; at: number };
  /** `evidence` is the name and the chat as they were, as JSON. */
  reports: {
    id: string;
    at: number;
    reporter_id: string | null;
    player_id: string;
    game_id: string | null;
    reason: ReportReason;
    evidence: string;
  };
  /** `earlier` is the name or the notice that `text` replaced. */
  host_log: {
    id: string;
    at: number;
    moderator_id: string | null;
    action: HostAction;
    subject: Generated<string | null>;
    text: Generated<string | null>;
    earlier: Generated<string | null>;
    undone: number;
  };
  daily_counts: { day: number; name: string; amount: number };
  /** Requests with an `Idempotency-Key`, and handovers. `answer` is encrypted, and null until the request has succeeded. */
  requests: { id: string; salt: string; created_at: number; player_id: string | null; answer: string | null };
  /** Derived from the log in the same transaction: see `SeatSummary`. The last three are set when the game is rated. */
  seats: {
    game_id: string;
    side: Side;
    player_id: string;
    urgency: number;
    at: number;
    phase: Phase;
    score: Score | null;
    reason: Reason | null;
    rated: number;
    challenge: number;
    deadline: number | null;
    opponent_id: string | null;
    opponent_name: string | null;
    opponent_bot: BotLevel | null;
    details: Generated<string | null>;
    rating: Generated<number | null>;
    rating_change: Generated<number | null>;
    rated_number: Generated<number | null>;
  };
  /** A player's progress. `number` counts their facts from 1, and `body` is the whole `Fact` as JSON. */
  facts: { player_id: string; number: number; id: string; body: string };
  outbox: { id: string; type: string; due_at: number; attempts: number; task: string };
  subscriptions: {
    endpoint: string;
    player_id: string;
    p256dh: string;
    auth: string;
    language: Language;
    created_at: number;
    /** The push service has asked for nothing to be sent before this time. */
    paused_until: Generated<number | null>;
  };
  /** `state` is the `Tournament` as JSON, and the rest follows from it. `due_at` is when some node must look at it. */
  tournaments: {
    id: string;
    version: number;
    created_at: number;
    due_at: number | null;
    /** A service time, while its timer runs. */
    runs_since: number | null;
    /** Its start, while it is listed and not over. */
    listed_at: number | null;
    series_id: string | null;
    code: string | null;
    summary: string;
    state: string;
  };
  /** Each tournament's organiser and entrants. */
  tournament_members: { player_id: string; tournament_id: string };
  /** What all nodes share: the store's id, the keys for push, the notice and the last game from the lobby. Values are JSON. */
  server_keys: { name: string; value: string };
  /** One row: when any node last said that it was up, and when the grace after the last long outage ends. */
  uptime: { seen_at: number; grace_until: number; history: Generated<string> };
  refused_games: { game_id: string; version: number; since: number };
  /** One row: the service time at the time of day `wall`. */
  service_time: { wall: number; time: number };
  /** With several nodes: when each last reported, and how many sockets it has in each game. */
  nodes: { id: string; seen_at: number; served_to: Generated<number> };
  presence: { game_id: string; node: string; white: number; black: number; spectators: number };
}

export type PlayerRow = Selectable<Tables['players']>;

export type Db = Kysely<Tables>;

export type Engine = 'sqlite' | 'postgres';
