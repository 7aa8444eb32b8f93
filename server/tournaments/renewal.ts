/** Creates the week or the season that follows a tournament. Every step may be done twice, by any node. */
import { accept } from '../../shared/common/outcome.js';
import { dated, needsSuccessor, successorIsBehind, successorOf } from '../../shared/tournament/calendar.js';
import type { Decided } from '../../shared/tournament/results.js';
import type { Tournament } from '../../shared/tournament/tournament.js';
import { newGameId } from '../games/keys.js';
import { skipDamaged } from './arbiter.js';
import type { Registry } from './registry.js';

interface Parts {
  readonly registry: Registry;
  /** Does nothing if the tournament is there already. */
  readonly add: (tournament: Tournament) => Promise<void>;
  readonly now: () => number;
}

/** Does the work of the present stage, and gives what is then known of the successor. */
async function work({ registry, add, now }: Parts, tournament: Tournament): Promise<Tournament['next']> {
  const { next } = tournament;
  if (!next) return { id: newGameId(), stage: 'named' };
  if (next.stage === 'created') {
    await registry.change(next.id, (season) => dated(season, now())).catch(skipDamaged);
    return { ...next, stage: 'dated' };
  }
  const successor = successorOf(tournament, now());
  if (!successor) return undefined;
  await add(successor);
  return { ...next, stage: successor.options.startsAt ? 'dated' : 'created' };
}

export async function renew(parts: Parts, tournament: Tournament): Promise<Decided> {
  if (!needsSuccessor(tournament) && !successorIsBehind(tournament)) return accept(tournament);
  const next = await work(parts, tournament);
  const noted = await parts.registry.change(tournament.id, (latest) =>
    accept(latest.next?.stage === tournament.next?.stage ? { ...latest, next } : latest),
  );
  return noted.ok ? renew(parts, noted.value) : noted;
}
