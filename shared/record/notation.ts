/** Detects a game's notation, by playing it in each language that its piece letters allow. */
import { Position } from '../rules/index.js';
import { languagesOf } from './faces.js';
import type { WrittenTurn } from './parsed-game.js';
import { cause, faultAt, type Fault } from './fault.js';
import { play, type Playthrough, type PlayOptions } from './play.js';
import { moveText, type Notation } from './resolve.js';
import { ALPHABET_CODES, parseMoveText, type Alphabet, type Readings } from './spelling.js';
import { moveNumber, pliesBefore } from './start.js';

export interface DetectedPlay extends Playthrough {
  /** The languages whose letters give this game. */
  readonly alphabets: readonly Alphabet[];
}

interface Attempt extends DetectedPlay {
  readonly notation: Notation;
}

/** `context` is more of the same writer's moves, such as the game around a variation. */
export function detectAndPlay(
  turns: readonly WrittenTurn[],
  options: PlayOptions,
  context: readonly WrittenTurn[] = [],
): DetectedPlay {
  const written = turns.concat(context);
  const { alphabets, foreign, words, readable, mixed } = candidateAlphabets(written, options);
  const groups = groupByMeaning(alphabets, words).filter((group) => foreign || group.includes('en'));
  const attempts = groups.map((same): Attempt => {
    const group: Alphabet[] = foreign ? same : ['en'];
    const notation = { ...notationOf(group[0] ?? 'en', words), languages: narrowedByThrows(same, written) };
    return { ...play(mixed ? turns.slice(0, readable) : turns, options, notation), alphabets: group, notation };
  });
  // Of readings that all fail, the one that comes furthest is most likely the writer's.
  const best = attempts.reduce((a, b) => (a.fault && (!b.fault || b.turns.length > a.turns.length) ? b : a));
  if (best.fault || mixed) return { ...best, fault: best.fault ?? mixed };

  const sound = attempts.filter(({ fault }) => !fault);
  for (const other of sound) {
    const ply = other === best ? -1 : best.turns.findIndex(({ move }, at) => move !== other.turns[at]?.move);
    if (ply >= 0) return { ...best, fault: ambiguityFault(turns, options, ply, best, other) };
  }
  return { ...best, alphabets: sound.flatMap((attempt) => attempt.alphabets) };
}

/** The languages that have all of a game's piece letters, up to the first move that fits none of them. */
function candidateAlphabets(turns: readonly WrittenTurn[], { start }: Pick<PlayOptions, 'start'>) {
  const words = new Set<Readings>();
  let alphabets = ALPHABET_CODES;
  let other = '';
  // Without a sign of another language, a slip such as dxe5 must not pass as a move of the dama.
  let foreign = false;
  for (const [index, { text, line, number }] of turns.entries()) {
    const spelling = parseMoveText(text);
    if (!spelling || typeof spelling === 'string' || words.has(spelling)) continue;
    const left = alphabets.filter((alphabet) => spelling[alphabet].length > 0);
    if (left.length === 0) {
      const move = number ?? moveNumber(pliesBefore(start) + index);
      const mixed = faultAt({ line, move, text }, cause('mixed-letters', { other }));
      return { alphabets, foreign: true, words, readable: index, mixed };
    }
    if (left.length < alphabets.length) other = text;
    foreign ||= spelling.en.length === 0 || /^(?:[Rr]|[ACDF][^1-8])/.test(text);
    alphabets = left;
    words.add(spelling);
  }
  return { alphabets, foreign, words, readable: turns.length, mixed: null };
}

/** Throws in another language than the moves' narrow nothing: an export's stay English when its moves are retyped. */
function narrowedByThrows(alphabets: readonly Alphabet[], turns: readonly WrittenTurn[]): readonly Alphabet[] {
  let left = alphabets;
  for (const turn of turns) {
    if (left.length === 1) break;
    const fitting = turn.throw ? languagesOf(turn.throw.meanings).filter((one) => left.includes(one)) : [];
    if (fitting.length > 0) left = fitting;
  }
  return left;
}

/** The languages that a game's moves may be in. English alone if nothing in them is of another. */
export function languagesOfMoves(turns: readonly WrittenTurn[]): readonly Alphabet[] {
  const { alphabets, foreign } = candidateAlphabets(turns, { start: Position.initial });
  return foreign ? alphabets : ['en'];
}

/** Groups the languages in which every word means the same, as Spanish and French do without bishops. */
function groupByMeaning(alphabets: readonly Alphabet[], words: ReadonlySet<Readings>): Alphabet[][] {
  if (alphabets.length === 1) return [[...alphabets]];
  const groups = new Map<string, Alphabet[]>();
  for (const alphabet of alphabets) {
    const meaning = [...words].map((word) => word[alphabet].map(({ kind, promotion }) => [kind, promotion])).join(';');
    groups.set(meaning, [...(groups.get(meaning) ?? []), alphabet]);
  }
  return [...groups.values()];
}

function notationOf(alphabet: Alphabet, words: ReadonlySet<Readings>): Omit<Notation, 'languages'> {
  const changed = [...words].map((word) => word[alphabet]).filter((readings) => readings.every((one) => one.recased));
  return { alphabet, recased: new Set(changed.map(([reading]) => reading?.recased ?? null)) };
}

function ambiguityFault(
  turns: readonly WrittenTurn[],
  options: PlayOptions,
  ply: number,
  a: Attempt,
  b: Attempt,
): Fault | null {
  let fault: Fault | null = null;
  play(turns, options, a.notation, (position, at, place) => {
    if (at < ply) return false;
    const [first = '', second = ''] = [a, b].map((attempt) =>
      moveText(position, attempt.turns[ply]?.move ?? 'pass', attempt.notation),
    );
    const languages = { firstLanguage: a.alphabets.join(' '), secondLanguage: b.alphabets.join(' ') };
    fault = faultAt(place, cause('unclear-letters', { first, second, ...languages }));
    return true;
  });
  return fault;
}
