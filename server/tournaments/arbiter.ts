/** Keeps a tournament and its games in step. Every step may be done twice, so any node can finish what another began. */
import { setImmediate as nextTurn } from 'node:timers/promises';
import { accept } from '../../shared/common/outcome.js';
import { bySide } from '../../shared/rules/index.js';
import { record, verdictFrom, type Decided } from '../../shared/tournament/results.js';
import { gamesAreBehind, type Board, type Tournament, type Verdict } from '../../shared/tournament/tournament.js';
import { forfeitMs } from '../../shared/tournament/view.js';
import type { Games, TournamentGame } from '../games/games.js';
import { GameFailure } from '../platform/errors.js';
import { Queue } from '../platform/queue.js';
import type { Players } from '../players/players.js';
import type { JobOf, Outbox } from '../store/outbox.js';
import type { Registry } from './registry.js';

/** Games are created or told this many at a time, so that no commit which they share with other games' moves is long. */
const GAMES_AT_ONCE = 4;

const RESULTS_AT_ONCE = 200;

interface Parts {
  readonly registry: Registry;
  readonly games: Games;
  readonly players: Players;
  readonly outbox: Outbox;
}

/** One damaged game or tournament must hold up no other. The organiser can give such a game a result. */
export function skipDamaged(error: unknown): null {
  if (error instanceof GameFailure) return null;
  throw error;
}

const namesAt = ({ entrants }: Tournament, board: Board) =>
  bySide((side) => entrants.find(({ id }) => id === board[side])?.name ?? null);

const instructionsFor = (tournament: Tournament, board: Board) => ({
  names: namesAt(tournament, board),
  score: board.ruled?.score ?? null,
  count: board.count ?? null,
  pauseToggles: tournament.pauseToggles ?? 0,
});

async function inBatches(boards: readonly Board[], work: (board: Board, index: number) => Promise<unknown>) {
  for (let start = 0; start < boards.length; start += GAMES_AT_ONCE) {
    await Promise.all(boards.slice(start, start + GAMES_AT_ONCE).map((board, offset) => work(board, start + offset)));
  }
}

export class Arbiter {
  private readonly collecting = new Queue<undefined>();
  private readonly updating = new Map<string, Promise<Decided>>();

  constructor(private readonly parts: Parts) {}

  /** Enters the result of every game that had ended before the call. */
  collectResults(): Promise<undefined> {
    return this.collecting.share(async () => {
      for (;;) {
        const jobs = await this.parts.outbox.due('result', Number.MAX_SAFE_INTEGER, RESULTS_AT_ONCE);
        for (const id of new Set(jobs.map(({ task }) => task.tournamentId))) {
          await this.enter(
            id,
            jobs.filter(({ task }) => task.tournamentId === id),
          );
        }
        if (jobs.length < RESULTS_AT_ONCE) return undefined;
      }
    });
  }

  /** Creates the games of a round that has been paired, and passes rulings, counts, pauses and new names on to theirs. */
  async updateGames(tournament: Tournament): Promise<Decided> {
    const { id, version } = tournament;
    if (!gamesAreBehind(tournament)) return accept(tournament);
    const underWay = this.updating.get(id);
    if (underWay) {
      const updated = await underWay;
      return updated.ok ? this.updateGames(updated.value.version > version ? updated.value : tournament) : updated;
    }
    const update = this.update(tournament).finally(() => this.updating.delete(id));
    this.updating.set(id, update);
    return update;
  }

  private async enter(id: string, jobs: readonly JobOf<'result'>[]): Promise<void> {
    const { registry, games, outbox } = this.parts;
    const reports = new Map<string, Verdict | 'deleted'>();
    for (const { task } of jobs) {
      const found = await games.read(task.gameId).catch(skipDamaged);
      const report = found?.ok ? verdictFrom(found.value.viewFor('spectator', 0, found.value.ply)) : found && 'deleted';
      if (report) reports.set(task.gameId, report);
      await nextTurn();
    }
    await registry.change(id, (tournament) => accept(record(tournament, reports))).catch(skipDamaged);
    await Promise.all(jobs.map((job) => outbox.finish(job.id)));
  }

  private async update(tournament: Tournament): Promise<Decided> {
    const { registry, games } = this.parts;
    const { id, version, rounds, seated, outdated } = tournament;
    for (let round = seated; round < rounds.length; round++) await this.seat(tournament, round);
    const behind = rounds.flatMap((round) => round.filter(({ gameId }) => gameId && gameId in outdated));
    await inBatches(behind, (board) =>
      games.arbitrate(board.gameId ?? '', instructionsFor(tournament, board)).catch(skipDamaged),
    );
    return registry.change(id, (latest) => {
      const left = Object.entries(latest.outdated).filter(([, askedBy]) => askedBy > version);
      if (latest.seated >= rounds.length && left.length === Object.keys(latest.outdated).length) return accept(latest);
      return accept({ ...latest, seated: Math.max(latest.seated, rounds.length), outdated: Object.fromEntries(left) });
    });
  }

  private async seat(tournament: Tournament, round: number): Promise<void> {
    const { games, players } = this.parts;
    const { id, options } = tournament;
    const { name, dice, clock, days, rated, chat } = options;
    const terms = { dice, timeControl: clock, listed: false, ...(days && { days }), ...(rated && { rated }) };
    const kind = {
      ...(tournament.arena && { arena: true as const }),
      ...(options.listed && { listed: true as const }),
    };

    async function open(board: Board, index: number): Promise<void> {
      if (!board.gameId || !board.black) return;
      const fixture = { id, name, round: round + 1, board: index + 1, forfeitMs: forfeitMs(tournament), ...kind };
      const settings: TournamentGame['settings'] = { ...terms, ...(!chat && { chat }), tournament: fixture };
      const seated = { white: await players.lookUp(board.white), black: await players.lookUp(board.black) };
      const names = namesAt(tournament, board);
      // A name on a seat that is nobody's could never be erased.
      const seats = bySide((side) => ({ name: seated[side] ? names[side] : null, player: seated[side] }));
      await games.openFixture({ id: board.gameId, settings, seats }).catch(skipDamaged);
    }

    await inBatches(tournament.rounds[round] ?? [], open);
  }
}
