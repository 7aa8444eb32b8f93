import { bySide, PASS, UNKNOWN_CARDS } from '../rules/index.js';
import type { KnownCards, Move, Side, Throw, Turn } from '../rules/index.js';
import { isMated } from '../rules/endings.js';
import { equalOdds } from './belief.js';
import { chancesOf, leadToScore, scoreOf, type Chances } from './chances.js';
import { BOTH, DRAW, Evaluator, setDrawn, VALUES } from './evaluator.js';
import { checkThrow, lineOf, type Line, type PlayedGame, type Situation } from './line.js';
import { seeded } from './random.js';
import { SearchTree } from './search-tree.js';
import { choicesOf, ranked } from './throws.js';
import { trainedNetwork } from './trained.js';

/** The positions that each depth searches, on top of those before it. */
const NODES = [0, 2000, 8000, 30_000, 120_000, 480_000];
export const MAX_DEPTH = NODES.length - 1;

/** The position is the one after `turns`, which also tell the repetitions. */
export interface AnalysisRequest extends Pick<PlayedGame, 'start' | 'dice'> {
  readonly turns?: readonly Turn[];
  /** Both are open unless given. */
  readonly cards?: KnownCards;
  /** Without one, the position is taken before its throw. It is ignored where no throw is made. */
  readonly throw?: Throw | null;
  /** From 0, one look at each move, to `MAX_DEPTH`; 2 unless given. From 2 on, each takes about four times as long. */
  readonly depth?: number;
}

export interface RankedMove {
  readonly move: Move;
  /** White's chances after it. */
  readonly chances: Chances;
  /** The expected score of the side that makes it. */
  readonly score: number;
}

export interface Analysis {
  readonly turn: Side;
  readonly depth: number;
  /** White's chances: after the best move if the throw is given or none is made, and else the mean over all throws. */
  readonly chances: Chances;
  /** White's expected score, from `chances`. */
  readonly score: number;
  /** The best first: what the throw allows, which may be `pass` alone, or with no throw all. Empty once the game is over. */
  readonly moves: readonly RankedMove[];
}

/** An unknown card is any piece of the starting position, with equal odds. */
export function evaluatorOf({ situations }: Line): Evaluator {
  const { dice, cards, position } = situations[0]!;
  const odds = bySide((side) => equalOdds(position, side));
  return new Evaluator(trainedNetwork(dice), cards, odds);
}

/** The evaluator's numbers for a game that is over, or in which a checkmate waits for a card that isn't known. */
export function finalValues({ position }: Situation, evaluator: Evaluator): Float32Array {
  const values = new Float32Array(VALUES);
  if (isMated(position)) evaluator.checkmate(position.toBoard(), values, 0);
  else setDrawn(values, 0);
  return values;
}

const chancesAt = (values: Float32Array, index: number): Chances =>
  chancesOf(values[index * VALUES + BOTH]!, values[index * VALUES + DRAW]!);

function meanChances(parts: readonly { share: number; chances: Chances }[]): Chances {
  const mean = (outcome: keyof Chances) => parts.reduce((sum, { share, chances }) => sum + share * chances[outcome], 0);
  return { win: mean('win'), draw: mean('draw'), loss: mean('loss') };
}

/** An analysis at each depth from 0 to the one asked for, so that a caller can show each and stop between them. */
export function* analyseByDepth(request: AnalysisRequest): Generator<Analysis, void> {
  const { cards = UNKNOWN_CARDS, turns = [], depth: lastDepth = 2 } = request;
  if (!Number.isInteger(lastDepth) || lastDepth < 0 || lastDepth > MAX_DEPTH) {
    throw new RangeError(`the depth must be a whole number from 0 to ${MAX_DEPTH}`);
  }
  checkThrow(request.throw);
  const line = lineOf({ ...request, cards, turns });
  const situation = line.situations.at(-1)!;
  const { position, dice } = situation;
  const { turn } = position;
  const evaluator = evaluatorOf(line);
  if (!situation.goesOn) {
    const chances = chancesAt(finalValues(situation, evaluator), 0);
    yield { turn, depth: lastDepth, chances, score: scoreOf(chances), moves: [] };
    return;
  }

  const thrown = situation.needsThrow ? (request.throw ?? null) : null;
  const decided = thrown !== null || !situation.needsThrow;
  const allowed = position.moves(thrown, dice);
  const tree = new SearchTree(situation, evaluator);
  const { root } = tree;
  const places = (allowed.length > 0 ? allowed : [PASS]).map((move) => tree.placeOf(move));
  const random = seeded(0);
  for (let depth = 0; depth <= lastDepth; depth++) {
    tree.search({ nodes: NODES[depth]!, guide: BOTH, random, candidates: decided ? places : undefined });
    const moves = ranked(root, places, BOTH).map((index) => ({
      move: tree.moveAt(index),
      chances: chancesAt(root.values, index),
      score: leadToScore(root.lead(index, BOTH)),
    }));
    const chances = decided
      ? moves[0]!.chances
      : meanChances(
          choicesOf(root, BOTH).map(({ index, share }) => ({ share, chances: chancesAt(root.values, index) })),
        );
    yield { turn, depth, chances, score: scoreOf(chances), moves };
  }
}

/** Ranks a position's moves and gives its chances. It throws if the request can't be, with the cause. */
export const analyse = (request: AnalysisRequest): Analysis => [...analyseByDepth(request)].at(-1)!;
