/** What the rest of the server may do with tournaments. Methods reject with `StoreFailure` when the store fails. */
import { setImmediate as nextTurn } from 'node:timers/promises';
import { accept, refuse, type Outcome } from '../../shared/common/outcome.js';
import type { ActionBody, Applicants, ErrorCode, MyTournaments } from '../../shared/protocol/index.js';
import type { TournamentOptions, TournamentReceipt, TournamentView } from '../../shared/protocol/index.js';
import { dueAt, faultInStart } from '../../shared/tournament/calendar.js';
import { decide, NOT_ORGANISER, withCode, type PlainAction } from '../../shared/tournament/decide.js';
import { release, rename } from '../../shared/tournament/entrants.js';
import type { Decided } from '../../shared/tournament/results.js';
import { NO_PAIRING } from '../../shared/tournament/rounds.js';
import { newTournament, type Tournament } from '../../shared/tournament/tournament.js';
import { applicantsOf, viewOf } from '../../shared/tournament/view.js';
import type { Doors } from '../conduct/doors.js';
import { publicName } from '../conduct/names.js';
import type { Games, Identity } from '../games/games.js';
import { newClassCode, newGameId, newPlayerId, normalizeKey, type RandomSource } from '../games/keys.js';
import type { ServiceTime } from '../games/service-time.js';
import { GameFailure } from '../platform/errors.js';
import type { Players } from '../players/players.js';
import type { BlockTable } from '../store/blocks.js';
import type { Outbox } from '../store/outbox.js';
import type { PeopleTable } from '../store/people.js';
import type { TournamentTable } from '../store/tournaments.js';
import { Arbiter, skipDamaged } from './arbiter.js';
import { Director } from './director.js';
import { listedEvents, refusalToList } from './listing.js';
import { Registry } from './registry.js';
import { renew } from './renewal.js';

const SHOWN = { own: 100, inSeries: 12 };
const DUE_AT_ONCE = 50;

/** With several nodes, each looks this often for work that another has left undone. */
const TAKE_OVER_MS = 3000;

/** Those whose timers run are looked at every other sweep, which is when an arena pairs. */
const RUNNING_MS = 900;

const NO_CLASS = refuse('not-found', 'no class has this code, or it has expired');

interface Parts {
  readonly table: TournamentTable;
  readonly people: PeopleTable;
  readonly blocks: BlockTable;
  readonly outbox: Outbox;
  readonly games: Games;
  readonly players: Players;
  readonly doors: Doors;
  readonly serviceTime: ServiceTime;
  /** False if chat is off for the whole service. */
  readonly chat: boolean;
  readonly hasLobby: boolean;
  readonly clustered: boolean;
  readonly now: () => number;
}

type Answer<T> = Promise<Outcome<T, ErrorCode>>;

export class Tournaments {
  readonly registry: Registry;
  private readonly arbiter: Arbiter;
  private readonly director: Director;
  private readonly views = new WeakMap<Tournament, TournamentView>();
  /** Before this time of day nothing can be due, so the sweep asks the store nothing. */
  private nextLookAt = -Infinity;
  private ranAt = -Infinity;

  constructor(private readonly parts: Parts) {
    this.registry = new Registry(parts.table, parts.serviceTime);
    this.arbiter = new Arbiter({ ...parts, registry: this.registry });
    this.director = new Director({ ...parts, registry: this.registry });
    this.registry.on('change', (changed) => this.lookAt(changed.timer ? 0 : dueAt(changed)));
  }

  /** The same `random` gives the same tournament. */
  async create(wanted: TournamentOptions, organiser: Identity, random: RandomSource): Answer<TournamentReceipt> {
    const options = { ...wanted, listed: wanted.listed === true && this.parts.hasLobby };
    const [id, now] = [newGameId(random), this.parts.now()];
    const refusal =
      faultInStart(options, now) ??
      (options.listed ? await refusalToList(this.parts, organiser.seat.id, { id, name: options.name }) : null);
    if (refusal) return refusal;
    const tournament = newTournament(id, organiser.seat.id, options, now);
    await this.add(tournament);
    return receiptFor(accept(tournament));
  }

  /** With the result of every game that has ended. Each version has one view, which callers must not change. */
  async view(id: string): Answer<TournamentView> {
    await this.arbiter.collectResults();
    const read = await this.registry.read(id);
    const found = read.ok ? await this.renew(read.value) : read;
    if (!found.ok) return found;
    const view = this.views.get(found.value) ?? viewOf(found.value);
    view.chat &&= this.parts.chat;
    this.views.set(found.value, view);
    return accept(view);
  }

  async of(player: Identity): Promise<MyTournaments> {
    await this.arbiter.collectResults();
    return { tournaments: await this.parts.table.of(player.seat.id, SHOWN.own) };
  }

  async listed(): Promise<MyTournaments> {
    return { tournaments: this.parts.hasLobby ? await listedEvents(this.parts) : [] };
  }

  async seriesOf(id: string): Answer<MyTournaments> {
    const found = await this.view(id);
    if (!found.ok) return found;
    const { series } = found.value;
    return accept({ tournaments: series ? await this.parts.table.inSeries(series, SHOWN.inSeries) : [] });
  }

  async applicants(id: string, player: Identity): Answer<Applicants> {
    const found = await this.registry.read(id);
    if (!found.ok) return found;
    return found.value.organiser === player.seat.id ? accept({ players: applicantsOf(found.value) }) : NOT_ORGANISER;
  }

  /** The code may be as a pupil would copy it from the wall. */
  async withCode(typed: string): Answer<TournamentReceipt> {
    const text = normalizeKey(typed);
    for (const id of /^[\da-z]+$/.test(text) ? await this.parts.table.withCode(text) : []) {
      const found = await this.registry.read(id);
      if (found.ok && this.parts.now() < (found.value.code?.until ?? 0)) return receiptFor(found);
    }
    return NO_CLASS;
  }

  act<A extends PlainAction>(id: string, action: A, body: ActionBody<A>, player: Identity): Answer<TournamentReceipt> {
    return this.change(id, async (tournament) => {
      const { listed } = tournament.options;
      const refusal = listed && action === 'join' ? await this.parts.doors.refusal('meet', player.seat.id) : null;
      if (refusal) return refusal;
      const name = listed ? publicName(player.name) : player.name;
      const shown =
        listed && action !== 'readmit' && 'name' in body ? { ...body, name: publicName(body.name) ?? '' } : body;
      const sender = { id: player.seat.id, name, rating: player.seat.rating.value };
      const moment = await this.registry.momentFor(tournament);
      return decide(tournament, action, shown, { ...moment, sender, newCode: newClassCode });
    }).then(receiptFor);
  }

  async startRound(id: string, round: number, player: Identity): Answer<TournamentReceipt> {
    const started = await this.change(id, (tournament) =>
      tournament.organiser === player.seat.id ? this.director.begin(tournament, round) : NOT_ORGANISER,
    );
    return started.ok && !started.value.arena && started.value.rounds.length < round ? NO_PAIRING : receiptFor(started);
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

  /** Enters results, starts events and rounds, pairs arenas, calls counts, and finishes what a failure cut short. */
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
    const { table, now, serviceTime } = this.parts;
    await this.arbiter.collectResults();
    const upcoming = await table.upcoming(DUE_AT_ONCE);
    const due = upcoming.filter(({ due_at }) => due_at <= now()).map(({ id }) => id);
    this.lookAt(due.length === DUE_AT_ONCE ? 0 : (upcoming[due.length]?.due_at ?? null));
    const running = await table.running();
    if (running.length > 0) this.lookAt();
    const isTheirTurn = serviceTime.steady() - this.ranAt >= RUNNING_MS;
    if (isTheirTurn) this.ranAt = serviceTime.steady();
    for (const id of new Set([...due, ...(isTheirTurn ? running : [])])) {
      await this.change(id, (tournament) => this.director.advance(tournament)).catch(skipDamaged);
    }
  }

  private async add(tournament: Tournament): Promise<void> {
    const coded = tournament.options.classroom ? withCode(tournament, newClassCode(), this.parts.now()) : tournament;
    // Also after a failure, since it may be stored all the same.
    await this.parts.table.add(coded).finally(() => this.lookAt(dueAt(coded)));
  }

  private renew(tournament: Tournament): Promise<Decided> {
    return renew({ registry: this.registry, add: (next) => this.add(next), now: this.parts.now }, tournament);
  }

  /** Decides on the latest results, and answers once the games are in step with the decision. */
  private async change(id: string, decide: (tournament: Tournament) => Decided | Promise<Decided>): Promise<Decided> {
    try {
      await this.arbiter.collectResults();
      const changed = await this.registry.change(id, decide);
      const updated = changed.ok ? await this.arbiter.updateGames(changed.value) : changed;
      return updated.ok ? await this.renew(updated.value) : updated;
    } catch (error) {
      // The change may be stored all the same, with work to follow.
      if (!(error instanceof GameFailure)) this.lookAt();
      throw error;
    }
  }
}

const receiptFor = (decided: Decided): Outcome<TournamentReceipt, ErrorCode> =>
  decided.ok ? accept({ id: decided.value.id, version: decided.value.version }) : decided;
