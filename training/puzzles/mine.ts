/** The miner: it plays games, and keeps what they yield, up to a limit for each theme. */
import { createHash } from 'node:crypto';
import { seeded, type Random } from '../../shared/engine/random.js';
import type { MoveTheme } from '../../shared/protocol/constants.js';
import { decisionsOf, positionOf, type Decision, type MovePuzzle, type Puzzle } from '../../shared/puzzles/puzzle.js';
import { CARDS, isMated, opponent, replay, type Card, type Step } from '../../shared/rules/index.js';
import { playGame } from '../bot/play.js';
import { player } from '../bot/players.js';
import { followUpsOf } from './extend.js';
import { cardsToTry, findDecisions, mayDrawByMate } from './find.js';
import { prove, solve } from './prove.js';
import { rate } from './rate.js';
import { isPlainCapture, losesCard, themesOf } from './themes.js';
import { unmaskAt } from './unmask.js';

/**
 * The most puzzles that one run keeps for a theme, and how many more in which the move is a plain capture. The rarest
 * come first, since a puzzle with several themes counts for the first that has room.
 */
const LIMITS: Record<MoveTheme, readonly [others: number, plainCaptures: number]> = {
  'drawing-mate': [32, 0],
  odds: [60, 12],
  battler: [100, 10],
  'knight-slide': [130, 0],
  'backward-capture': [80, 18],
  bluff: [100, 0],
  pass: [90, 0],
  defence: [90, 0],
  threat: [150, 0],
  mate: [190, 0],
  rescue: [130, 0],
};

export interface Run {
  readonly seed: number;
  /** How many games to play at level 2. */
  readonly careful: number;
  /** A careful player who can mate is seldom losing, so the mates that save a draw come from up to this many bad games. */
  readonly careless: number;
}

/** Two puzzles of one game lie this many turns apart, so that they don't look alike. */
const APART = 12;
/** Openings and bare endings hardly ever yield one. */
const PIECES = { least: 7, most: 28 };

const ID_LETTERS = 'abcdefghijkmnpqrstuvwxyz23456789';

/** The same puzzle gets the same id from any run, so its link outlives a new mining. */
function idOf(content: unknown): string {
  const hash = createHash('sha256').update(JSON.stringify(content)).digest();
  return Array.from(hash.subarray(0, 6), (byte) => ID_LETTERS[byte % ID_LETTERS.length]).join('');
}

function complete(decision: Decision, themes: MoveTheme[], otherCard: Card, random: Random): MovePuzzle {
  const followUps = followUpsOf(decision, random);
  const decisions = decisionsOf({ ...decision, followUps });
  const last = decisions.at(-1)!;
  const endings = themesOf(last).filter((theme) => theme === 'mate' || theme === 'drawing-mate');
  const ends = last.accepted.map((move) => positionOf(last).apply(move));
  // The game's own card may be the piece that the mate captures.
  const heir = ends.some(isMated) && [otherCard, ...CARDS].find((one) => ends.every((end) => end.piece(end.turn, one)));
  const { fen, throw: thrown, card, accepted } = decision;
  return {
    id: idOf([fen, thrown, card]),
    fen,
    throw: thrown,
    card,
    accepted,
    themes: [...new Set([...themes, ...endings])],
    rating: rate(decisions, random),
    ...(heir && { otherCard: heir }),
    ...(followUps.length > 0 && { followUps }),
  };
}

/** Yields puzzles, which follow from the run's figures alone. */
export async function* mine({ seed, careful, careless }: Run): AsyncGenerator<Puzzle> {
  const room = new Map(Object.entries(LIMITS).map(([theme, limit]) => [theme as MoveTheme, [...limit]]));
  const wanted = () => [...room].flatMap(([theme, [left]]) => (left! > 0 ? theme : []));

  /** A decision's themes, if one of them has room for it. */
  function placeOf(decision: Decision) {
    const themes = themesOf(decision);
    const kind = Number(isPlainCapture(decision));
    const places = [...room].find(([theme, left]) => themes.includes(theme) && left[kind]! > 0)?.[1];
    return places && { themes, take: () => places[kind]!-- };
  }

  function movePuzzleAt({ before }: Step, held: Card, otherCard: Card, random: Random): MovePuzzle | null {
    for (const card of cardsToTry(before, held, wanted(), random)) {
      for (const found of findDecisions({ fen: before.fenWithNames, card }, 0, random)) {
        const solved = placeOf(found) && solve(found);
        const place = solved && placeOf(solved);
        const proven = place && !losesCard(solved) && prove(solved, random);
        if (!proven) continue;
        place.take();
        return complete(proven, place.themes, otherCard, random);
      }
    }
    return null;
  }

  const players = { careful: await player('level2'), careless: await player('level1:noise=0.8') };
  for (let game = 0; game < careful || (game < careful + careless && wanted().includes('drawing-mate')); game++) {
    const both = game < careful ? players.careful : players.careless;
    const { turns, cards } = playGame({ white: both, black: both }, seed * 1_000_000 + game);
    const steps = replay(turns, cards);
    const random = seeded(-(seed * 1_000_000 + game));
    for (let at = 0; at < steps.length; at++) {
      const { before } = steps[at]!;
      const [held, otherCard] = [cards[before.turn], cards[opponent(before.turn)]];
      const count = before.pieces().length;
      if (count < PIECES.least || count > PIECES.most || !before.piece(opponent(before.turn), otherCard)) continue;
      if (game >= careful && !mayDrawByMate(before)) continue;
      const unmask = game < careful && unmaskAt(steps, at, held);
      const puzzle = unmask ? { id: idOf(unmask), ...unmask } : movePuzzleAt(steps[at]!, held, otherCard, random);
      if (!puzzle) continue;
      yield puzzle;
      at += APART;
    }
  }
}
