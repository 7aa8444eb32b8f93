/** Decides what a tournament does next: its start, its pairings and its count. It stores nothing. */
import { accept } from '../../shared/common/outcome.js';
import { freeIn, pairArena } from '../../shared/tournament/arena.js';
import { isDueToStart, keepAppointment, withoutAbsent } from '../../shared/tournament/calendar.js';
import { withCode } from '../../shared/tournament/decide.js';
import { withoutBanned } from '../../shared/tournament/entrants.js';
import type { Decided } from '../../shared/tournament/results.js';
import { addRounds, beginLeague, beginRound, isNextRound, openArena } from '../../shared/tournament/rounds.js';
import { standingsOf } from '../../shared/tournament/standings.js';
import { keepTime } from '../../shared/tournament/timer.js';
import { activeIn, nextRoundAt, type Moment, type Tournament } from '../../shared/tournament/tournament.js';
import { newClassCode, newGameId } from '../games/keys.js';
import type { BlockTable } from '../store/blocks.js';
import type { PeopleTable } from '../store/people.js';
import { skipDamaged } from './arbiter.js';
import { pairRound } from './pairer.js';
import type { Registry } from './registry.js';

interface Parts {
  readonly registry: Registry;
  readonly people: PeopleTable;
  readonly blocks: BlockTable;
  readonly now: () => number;
}

const activeIds = (tournament: Tournament): string[] => activeIn(tournament).map(({ id }) => id);

export class Director {
  constructor(private readonly parts: Parts) {}

  /** Does what is due without anyone asking. */
  async advance(stored: Tournament): Promise<Decided> {
    const moment = await this.parts.registry.momentFor(stored);
    const tournament = keepAppointment(keepTime(stored, moment), moment.now);
    if (tournament.arena) return accept(await this.pairFreePlayers(tournament, moment));
    if (isDueToStart(tournament, moment.now)) {
      const { field, online } = await this.callRoll(tournament, activeIds(tournament));
      if (!isDueToStart(field, moment.now)) return accept(field);
      const needsPresence = !field.options.days && field.options.system !== 'arena';
      return this.begin(needsPresence ? withoutAbsent(field, online) : field, 1);
    }
    const isRoundDue = (nextRoundAt(tournament) ?? Infinity) <= moment.now;
    return isRoundDue ? this.begin(tournament, tournament.rounds.length + 1) : accept(tournament);
  }

  /** Begins a round, which for round 1 is the tournament. */
  async begin(stored: Tournament, round: number): Promise<Decided> {
    const { field } = await this.callRoll(stored, stored.options.listed ? activeIds(stored) : []);
    const isNext = isNextRound(field, round);
    if (!isNext.ok) return isNext;
    if (!isNext.value) return accept(stored);
    const now = this.parts.now();
    const tournament = field.code && field.code.until < now ? withCode(field, newClassCode(), now) : field;
    if (tournament.options.system === 'arena') return accept(openArena(tournament));
    if (tournament.options.together)
      return accept(beginLeague(tournament, await this.lastSeason(tournament), newGameId));
    return accept(beginRound(tournament, await pairRound(tournament), newGameId));
  }

  /** Finds out which of these entrants are online. `field` is the tournament without any who may not play in it. */
  private async callRoll(tournament: Tournament, ids: readonly string[]) {
    const found = await this.parts.people.withPresence(ids, this.parts.now());
    const banned = found.filter(({ row }) => tournament.options.listed && row.banned_at !== null);
    return {
      field: withoutBanned(
        tournament,
        banned.map(({ row }) => row.id),
      ),
      online: new Set(found.flatMap(({ row, online }) => (online ? row.id : []))),
    };
  }

  private async pairFreePlayers(tournament: Tournament, { time }: Moment): Promise<Tournament> {
    const { people, blocks } = this.parts;
    const free = freeIn(tournament, time);
    if (free.length < 2) return tournament;
    const { field, online } = await this.callRoll(tournament, free);
    if (online.size < 2) return field;
    const busy = await people.atLiveBoards([...online]);
    const blocked = new Set((await blocks.madeBy([...online])).map((row) => `${row.player_id} ${row.blocked_id}`));
    const attendance = {
      available: new Set([...online].filter((id) => !busy.has(id))),
      areApart: (one: string, other: string) =>
        blocked.size > 0 && (blocked.has(`${one} ${other}`) || blocked.has(`${other} ${one}`)),
    };
    const pairs = pairArena(field, attendance, time);
    return pairs.length > 0 ? addRounds(field, [pairs], newGameId) : field;
  }

  private async lastSeason({ series }: Tournament) {
    const found = series?.previous ? await this.parts.registry.read(series.previous).catch(skipDamaged) : null;
    return found?.ok ? standingsOf(found.value) : [];
  }
}
