/** An arena with no server, in which players come and go. The tests check it, and the benchmark reports its waits. */
import { freeIn, pairArena } from '../../shared/tournament/arena.js';
import { evolve } from '../../shared/tournament/decide.js';
import { join, leave } from '../../shared/tournament/entrants.js';
import { record } from '../../shared/tournament/results.js';
import { addRounds, openArena } from '../../shared/tournament/rounds.js';
import { keepTime } from '../../shared/tournament/timer.js';
import { newTournament, openBoards, phaseOf } from '../../shared/tournament/tournament.js';
import { picker } from '../support/random.js';

const range = (from, to) => Array.from({ length: to - from }, (_, index) => from + index);

/** In seconds. */
const [GAME, STAY, AWAY, ARRIVAL] = [range(120, 600), range(600, 3600), range(60, 600), range(0, 600)];

/**
 * Returns the tournament, each wait for a game in seconds, and the longest that anyone was left free while someone whom
 * they may meet was free too. Half of those who go away leave; the others only close their page.
 */
export function simulateArena({ size, seed, minutes = 60, areApart = () => false, onSecond }) {
  const pick = picker(seed);
  const players = range(0, size).map((index) => ({ id: `p${index}`, here: false, changesAt: pick(ARRIVAL) }));
  const [endsAt, freeAt, passedOverAt, waits] = [new Map(), new Map(), new Map(), []];
  let [tournament, second, games, longestPassedOver] = [
    newTournament('t', 'o', { system: 'arena', minutes }, 0),
    0,
    0,
    0,
  ];
  const moment = () => ({ now: 1000 * second, time: 1000 * second });
  const change = (next) => (tournament = next === tournament ? next : evolve(tournament, next, moment()));
  change(openArena(tournament));

  for (; phaseOf(tournament) !== 'over'; second++) {
    change(keepTime(tournament, moment()));
    const ended = openBoards(tournament).filter(({ gameId, count }) => count ?? endsAt.get(gameId) <= second);
    const verdict = () => ({ score: pick(['1-0', '0-1', '1-0', '0-1', '1/2-1/2']), forfeit: false });
    change(record(tournament, new Map(ended.map(({ gameId }) => [gameId, verdict()]))));
    for (const player of tournament.arena === 'open' ? players.filter(({ changesAt }) => changesAt <= second) : []) {
      player.here = !player.here;
      player.changesAt = second + pick(player.here ? STAY : AWAY);
      if (player.here) change(join(tournament, { id: player.id, name: null, rating: 1500 }).value);
      else if (pick([true, false])) change(leave(tournament, player.id).value);
    }

    const available = new Set(players.flatMap(({ id, here }) => (here ? id : [])));
    const free = freeIn(tournament, moment().time).filter((id) => available.has(id));
    const hasPartner = free.filter((id) => free.some((other) => other !== id && !areApart(id, other)));
    for (const [since, ids] of [
      [freeAt, free],
      [passedOverAt, hasPartner],
    ]) {
      for (const id of since.keys()) if (!ids.includes(id)) since.delete(id);
      for (const id of ids) if (!since.has(id)) since.set(id, second);
    }
    for (const since of passedOverAt.values()) longestPassedOver = Math.max(longestPassedOver, second - since);

    const pairs = pairArena(tournament, { available, areApart }, moment().time);
    for (const id of pairs.flatMap(({ white, black }) => [white, black])) waits.push(second - freeAt.get(id));
    const newGameId = () => (endsAt.set(`g${++games}`, second + pick(GAME)), `g${games}`);
    if (pairs.length > 0) change(addRounds(tournament, [pairs], newGameId));
    onSecond?.(tournament, available, pairs);
  }
  return { tournament, waits, longestPassedOver };
}
