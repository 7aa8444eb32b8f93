/** What the rest of the server may do with tournaments. Methods reject with `StoreFailure` when the store fails. */
import { setImmediate as nextTurn } from 'node:timers/promises';
import { accept, type Outcome } from '../../shared/common/outcome.js';
import type { ActionBody, ErrorCode, MyTournaments, TournamentOptions } from '../../shared/protocol/index.js';
import type { TournamentReceipt, TournamentView } from '../../shared/protocol/index.js';
import { decide, NOT_ORGANISER, type PlainAction } from '../../shared/tournament/decide.js';
import { release, rename } from '../../shared/tournament/entrants.js';
import type { Decided } from '../../shared/tournament/results.js';
import { beginRound, isNextRound, NO_PAIRING } from '../../shared/tournament/rounds.js';
import { gamesAreBehind, newTournament, nextRoundAt, type Tournament } from '../../shared/tournament/tournament.js';
import { viewOf } from '../../shared/tournament/view.js';
import type { Games, Identity } from '../games/games.js';
import { newGameId, newPlayerId, type RandomSource } from '../games/keys.js';
import { GameFailure } from '../platform/errors.js';
import type { Players } from '../players/players.js';
import type { Outbox } from '../store/outbox.js';
import type { TournamentTable } from '../store/tournaments.js';
import { Arbiter, skipDamaged } from './arbiter.js';
import { pairRound } from './pairer.js';
import { Registry } from './registry.js';

const LISTED = 100;
const DUE_AT_ONCE = 50;

/** With several nodes, each looks this often for work that another has left undone. */
const TAKE_OVER_MS = 3000;

interface Parts {
  readonly table: TournamentTable;
  readonly outbox: Outbox;
  readonly games: Games;
  readonly players: Players;
  /** False if chat is off for the whole service. */
  readonly chat: boolean;
  readonly clustered: boolean;
  readonly now: () => number;
}

type Answer<T> = Promise<Outcome<T, ErrorCode>>;

export class Tournaments {
  readonly registry: Registry;
  private readonly arbiter: Arbiter;
  private readonly views = new WeakMap<Tournament, TournamentView>();
  /** Before this time of day nothing can be due, so the sweep asks the store nothing. */
  private nextLookAt = -Infinity;

  constructor(private readonly parts: Parts) {
    this.registry = new Registry(parts.table, parts.now);
    this.arbiter = new Arbiter({ ...parts, registry: this.registry });
    this.registry.on('change', (changed) => this.lookAt(gamesAreBehind(changed) ? 0 : nextRoundAt(changed)));
  }

  /** The same `random` gives the same tournament. */
  async create(options: TournamentOptions, organiser: Identity, random: RandomSource): Promise<TournamentReceipt> {
    const tournament = newTournament(newGameId(random), organiser.seat.id, options, this.parts.now());
    await this.parts.table.add(tournament);
    return { id: tournament.id, version: tournament.version };
  }

  /** With the result of every game that has ended. Each version has one view, which callers must not change. */
  async view(id: string): Answer<TournamentView> {
    await this.arbiter.collectResults();
    const found = await this.registry.read(id);
    if (!found.ok) return found;
    const view = this.views.get(found.value) ?? viewOf(found.value);
    view.chat &&= this.parts.chat;
    this.views.set(found.value, view);
    return accept(view);
  }

  async of(player: Identity): Promise<MyTournaments> {
    await this.arbiter.collectResults();
    return { tournaments: await this.parts.table.of(player.seat.id, LISTED) };
  }

  act<A extends PlainAction>(id: string, action: A, body: ActionBody<A>, player: Identity): Answer<TournamentReceipt> {
    const sender = { id: player.seat.id, name: player.name, rating: player.seat.rating.value };
    return this.change(id, (tournament) => decide(tournament, action, body, sender)).then(receiptFor);
  }

  async startRound(id: string, round: number, player: Identity): Answer<TournamentReceipt> {
    const started = await this.change(id, (tournament) =>
      tournament.organiser === player.seat.id ? this.pair(tournament, round) : NOT_ORGANISER,
    );
    return started.ok && started.value.rounds.length < round ? NO_PAIRING : receiptFor(started);
  }

  /** Takes a player out of every tournament, or passes their places to `heir`. */
  async release(playerId: string, heir: string | null): Promise<void> {
    for (const { id } of await this.parts.table.of(playerId)) {
      await this.change(id, (tournament) => release(tournament, playerId, heir, newPlayerId())).catch(skipDamaged);
      await nextTurn();
    }
  }

  async renamePlayer(playerId: string, name: string | null): Promise<void> {
    for (const { id } of await this.parts.table.of(playerId)) {
      await this.change(id, (tournament) => rename(tournament, playerId, name)).catch(skipDamaged);
    }
  }

  /** Says that the store has work, such as a game's result, for the next sweep or for this time of day. */
  lookAt(time: number | null = 0): void {
    this.nextLookAt = Math.min(this.nextLookAt, time ?? Infinity);
  }

  /** Enters results, starts automatic rounds, and finishes what a failure cut short. */
  sweep(): Promise<void> | undefined {
    const { now, clustered } = this.parts;
    if (now() < this.nextLookAt) return undefined;
    this.nextLookAt = clustered ? now() + TAKE_OVER_MS : Infinity;
    return this.doWhatIsDue().catch((error: unknown) => {
      this.lookAt();
      throw error;
    });
  }

  private async doWhatIsDue(): Promise<void> {
    const { table, now } = this.parts;
    await this.arbiter.collectResults();
    const upcoming = await table.upcoming(DUE_AT_ONCE);
    const due = upcoming.filter(({ due_at }) => due_at <= now());
    this.lookAt(due.length === DUE_AT_ONCE ? 0 : (upcoming[due.length]?.due_at ?? null));
    for (const { id } of due) {
      await this.change(id, (tournament) =>
        (nextRoundAt(tournament) ?? Infinity) <= now()
          ? this.pair(tournament, tournament.rounds.length + 1)
          : accept(tournament),
      ).catch(skipDamaged);
    }
  }

  private async pair(tournament: Tournament, round: number): Promise<Decided> {
    const isNext = isNextRound(tournament, round);
    if (!isNext.ok) return isNext;
    return accept(isNext.value ? beginRound(tournament, await pairRound(tournament), newGameId) : tournament);
  }

  /** Decides on the latest results, and answers once the games are in step with the decision. */
  private async change(id: string, decide: (tournament: Tournament) => Decided | Promise<Decided>): Promise<Decided> {
    try {
      await this.arbiter.collectResults();
      const changed = await this.registry.change(id, decide);
      return changed.ok ? await this.arbiter.updateGames(changed.value) : changed;
    } catch (error) {
      // The change may be stored all the same, with work to follow.
      if (!(error instanceof GameFailure)) this.lookAt();
      throw error;
    }
  }
}

const receiptFor = (decided: Decided): Outcome<TournamentReceipt, ErrorCode> =>
  decided.ok ? accept({ id: decided.value.id, version: decided.value.version }) : decided;
