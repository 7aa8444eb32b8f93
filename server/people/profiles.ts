/** What others may know of a player. A game by link is never part of it, though its rating is. */
import { accept, refuse, type Outcome } from '../../shared/common/outcome.js';
import {
  DAY_MS,
  type ErrorCode,
  type Opponents,
  type People,
  type Person,
  type Profile,
} from '../../shared/protocol/index.js';
import { SIDES } from '../../shared/rules/index.js';
import { publicName } from '../conduct/names.js';
import type { Games } from '../games/games.js';
import { ratingAt } from '../players/ratings.js';
import type { BlockTable } from '../store/blocks.js';
import type { PeopleTable } from '../store/people.js';
import type { PlayerRow } from '../store/schema.js';
import type { SeatIndex } from '../store/seat-index.js';

const SHOWN = { ratings: 200, games: 10, opponents: 8 };

interface Parts {
  readonly table: PeopleTable;
  readonly seats: SeatIndex;
  readonly blocks: BlockTable;
  readonly games: Games;
  readonly now: () => number;
}

export class Profiles {
  constructor(private readonly parts: Parts) {}

  async read(id: string, askerId: string | undefined): Promise<Outcome<Profile, ErrorCode>> {
    const { table, seats, now } = this.parts;
    const [found] = await table.withPresence([id], now());
    if (!found) return refuse('not-found', 'there is no such player');
    const { value, provisional, games } = ratingAt(found.row, now());
    const [score] = askerId ? await seats.scores(askerId, 1, id) : [];
    return accept({
      ...(await this.personOf(found, askerId)),
      rating: { value: Math.round(value), provisional, games },
      ratings: (await seats.ratings(id, SHOWN.ratings)).map(({ at, value }) => ({
        at: at - (at % DAY_MS),
        value: Math.round(value),
      })),
      score: score ? { wins: score.wins, draws: score.draws, losses: score.games - score.wins - score.draws } : null,
      games: (await seats.listedGames(id, SHOWN.games)).map(({ game_id, side, at, score: result, reason, ...row }) => ({
        id: game_id,
        side,
        at,
        result: result && reason && { score: result, reason },
        opponent: { id: row.opponent_id, name: publicName(row.opponent_name), bot: row.opponent_bot },
      })),
    });
  }

  async opponents(playerId: string): Promise<Opponents> {
    const { table, seats, now } = this.parts;
    const ids = await seats.lastOpponents(playerId, SHOWN.opponents);
    const found = (await table.withPresence(ids, now())).sort((a, b) => ids.indexOf(a.row.id) - ids.indexOf(b.row.id));
    return { players: await Promise.all(found.map((one) => this.personOf(one, playerId))) };
  }

  async people(askerId: string | undefined): Promise<People> {
    return {
      others: await this.parts.table.countOnline(this.parts.now(), askerId),
      recentGame: await this.recentGame(),
    };
  }

  /** Null once it has been deleted, or one of its players banned. */
  private async recentGame(): Promise<string | null> {
    const { table, games, now } = this.parts;
    const id = await table.recentGame();
    const found = id === null ? null : await games.read(id);
    if (!found?.ok) return null;
    const players = await table.withPresence(
      SIDES.flatMap((side) => found.value.playerAt(side)?.id ?? []),
      now(),
    );
    return players.some(({ row }) => row.banned_at !== null) ? null : id;
  }

  /** To someone with a block between them, a player is never online and takes no challenge. */
  private async personOf(
    { row, online }: { row: PlayerRow; online: boolean },
    askerId: string | undefined,
  ): Promise<Person> {
    const apart =
      row.banned_at !== null || (askerId !== undefined && (await this.parts.blocks.between(row.id, askerId)));
    return {
      id: row.id,
      name: row.banned_at === null ? publicName(row.name) : null,
      online: online && !apart && row.hides_online === 0,
      takesChallenges: !apart && row.refuses_challenges === 0,
    };
  }
}
