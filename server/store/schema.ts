import type { Kysely } from 'kysely';
import type { Channel } from '../../shared/protocol/index.js';
import type { Side } from '../../shared/rules/index.js';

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
  };
  /** `key` and `text` are JSON strings, because PostgreSQL's text can't hold every character. */
  chat: {
    game_id: string;
    channel: Channel;
    seq: number;
    key: string | null;
    sender: Side | null;
    name: string | null;
    text: string;
  };
  /** One row: the service time at the time of day `wall`. */
  service_time: { wall: number; time: number };
  /** With several nodes: when each last reported, and how many sockets it has in each game. */
  nodes: { id: string; seen_at: number };
  presence: { game_id: string; node: string; white: number; black: number; spectators: number };
}

export type Db = Kysely<Tables>;

export type Engine = 'sqlite' | 'postgres';
