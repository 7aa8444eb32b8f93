import { setImmediate as nextTurn } from 'node:timers/promises';
import type { MyGame, MyGames, Stats, View } from '../../shared/protocol/index.js';
import { seatDetails, URGENCY, type SeatDetails } from '../../shared/room/summary.js';
import { shownName, type SealedRoom } from '../../shared/room/view.js';
import { publicName } from '../conduct/names.js';
import type { Games } from '../games/games.js';
import { GameFailure } from '../platform/errors.js';
import { Queue } from '../platform/queue.js';
import type { Cursor, SeatIndex, SeatRow } from '../store/seat-index.js';

export const PAGE_SIZE = 30;
const OPPONENTS = 100;
const RATING_POINTS = 500;

/** For a game that is damaged, and whose seat was stored without its details. */
const UNKNOWN: SeatDetails = {
  name: null,
  dice: 'pieces',
  clock: null,
  days: null,
  listed: false,
  tournament: null,
  offer: null,
};

const isLapsedInvitation = ({ challenge, result }: MyGame) => challenge === 'received' && result !== null;

function readCursor(text: string): Cursor {
  const [urgency, at, game_id = ''] = text.split('_');
  return { urgency: Number(urgency), at: Number(at), game_id };
}

/** A player's games, scores and records. */
export class History {
  private readonly downloads = new Queue();

  constructor(
    private readonly seats: SeatIndex,
    private readonly games: Games,
    private readonly grace: () => number,
  ) {}

  async page(playerId: string, after?: string): Promise<MyGames> {
    const rows = await this.seats.page(playerId, PAGE_SIZE + 1, after === undefined ? undefined : readCursor(after));
    const last = rows.length > PAGE_SIZE ? rows[PAGE_SIZE - 1] : undefined;
    const games = await Promise.all(rows.slice(0, PAGE_SIZE).map((row) => this.describe(row)));
    return {
      games: games.filter((game) => !isLapsedInvitation(game)).sort((a, b) => Number(b.yourTurn) - Number(a.yourTurn)),
      next: last ? `${last.urgency}_${last.at}_${last.game_id}` : null,
    };
  }

  async unfinished(playerId: string): Promise<MyGame[]> {
    return Promise.all((await this.seats.unfinished(playerId)).map((row) => this.describe(row)));
  }

  async stats(playerId: string): Promise<Stats> {
    const scores = await this.seats.scores(playerId, OPPONENTS);
    return {
      scores: scores.map(({ wins, draws, games, ...opponent }) => ({
        opponent: { ...opponent, name: publicName(opponent.name) },
        wins,
        draws,
        losses: games - wins - draws,
      })),
      ratings: await this.seats.ratings(playerId, RATING_POINTS),
    };
  }

  /** Each of a player's games as a spectator knows it. All downloads together load one game per turn of the event loop. */
  async *views(playerId: string): AsyncGenerator<View> {
    const seen = new Set<string>();
    for (let after: Cursor | undefined; ;) {
      const rows = await this.seats.page(playerId, PAGE_SIZE, after);
      // A game that gets less urgent meanwhile comes up again.
      for (const { game_id, side } of rows.filter(({ game_id }) => !seen.has(game_id))) {
        seen.add(game_id);
        const found = await this.downloads.run(() => nextTurn().then(() => this.games.readOnce(game_id)));
        if (found.ok && found.value.occupant(side) !== 'nobody') yield found.value.viewFor('spectator', 0);
      }
      after = rows.at(-1);
      if (!after) return;
    }
  }

  private async describe(row: SeatRow): Promise<MyGame> {
    const { game_id: id, side, phase, score, reason, deadline } = row;
    const opponent = { id: row.opponent_id, name: shownName(row.opponent_name), bot: row.opponent_bot };
    // The turns and offers of a game on the clock are not stored with its seats.
    const clockRuns = row.urgency === URGENCY.clockRuns;
    const room = clockRuns || row.details === null ? await this.roomOf(id) : null;
    const stored = row.details === null ? UNKNOWN : (JSON.parse(row.details) as SeatDetails);
    const details = room ? seatDetails(room.viewFor('spectator', 0, room.ply), side) : stored;
    // This only spares later reads the room, so it may fail.
    if (room && row.details === null) this.seats.addDetails(row, details).catch(() => undefined);
    return {
      id,
      side,
      phase,
      at: row.at,
      yourTurn: clockRuns ? room?.waitsFor(side) === true : row.urgency === URGENCY.yourTurn,
      result: score && reason && { score, reason },
      rated: row.rated === 1,
      deadline: deadline && Math.max(deadline, this.grace()),
      opponent: phase === 'waiting' && details.challenge !== 'received' ? null : opponent,
      ratingChange: row.rating_change,
      ...details,
    };
  }

  private async roomOf(id: string): Promise<SealedRoom | null> {
    try {
      const found = await this.games.read(id);
      return found.ok ? found.value : null;
    } catch (error) {
      // A damaged game waits for nobody, and must not hide the others.
      if (error instanceof GameFailure) return null;
      throw error;
    }
  }
}
