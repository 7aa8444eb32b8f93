import { PASS, UNKNOWN_CARDS, type KnownCards, type Move, type Side, type Throw, type Turn } from '../rules/index.js';
import { flipped, leadToScore, scoreOf, type Chances } from './chances.js';
import { checkThrow, lineOf, type PlayedGame, type Situation } from './line.js';
import { MAX_DEPTH, MoveValues, movesOf, rank, type ValuedMove } from './move-values.js';
import { Predictor } from './predictor.js';
import { choicesOf } from './throws.js';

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

/** How many of the best moves are searched beyond the replies. */
const WIDTH = 6;

/** The mover's chances in a game that is over, or in which a checkmate waits for a card that isn't known. */
export const finalChances = ({ position }: Situation, predictor: Predictor): Chances =>
  position.canMove ? { win: 0, draw: 1, loss: 0 } : predictor.chances(position.toBoard());

/** Searches the best few again. The rest keep their values, but can't pass the best of those. */
function deepen(values: MoveValues, ranked: readonly ValuedMove[], depth: number): ValuedMove[] {
  const width = depth === 1 ? ranked.length : WIDTH;
  const deep = rank(values, movesOf(ranked.slice(0, width)), depth);
  const rest = ranked.slice(width).map(({ move, lead }) => ({ move, lead: Math.min(lead, deep[0]!.lead) }));
  return [...deep, ...rest].sort((a, b) => b.lead - a.lead);
}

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
  const predictor = new Predictor(line, cards);
  const forWhite = (chances: Chances) => (turn === 'white' ? chances : flipped(chances));
  if (!situation.goesOn) {
    const chances = forWhite(finalChances(situation, predictor));
    yield { turn, depth: lastDepth, chances, score: scoreOf(chances), moves: [] };
    return;
  }

  const thrown = situation.needsThrow ? (request.throw ?? null) : null;
  const allowed = position.moves(thrown, dice);
  const values = new MoveValues(situation, predictor);
  const chancesAfter = ({ move, lead }: ValuedMove) => forWhite(values.chances(move, lead));
  let ranked = rank(values, allowed.length > 0 ? allowed : [PASS], 0);
  for (let depth = 0; depth <= lastDepth; depth++) {
    if (depth > 0) ranked = deepen(values, ranked, depth);
    const choices = thrown ? [{ ...ranked[0]!, share: 1 }] : choicesOf(values, ranked, Math.min(depth, 1));
    const chances = meanChances(choices.map((choice) => ({ share: choice.share, chances: chancesAfter(choice) })));
    const moves = ranked.map((valued) => ({
      move: valued.move,
      chances: chancesAfter(valued),
      score: leadToScore(valued.lead),
    }));
    yield { turn, depth, chances, score: scoreOf(chances), moves };
  }
}

/** Ranks a position's moves and gives its chances. It throws if the request can't be, with the cause. */
export const analyse = (request: AnalysisRequest): Analysis => [...analyseByDepth(request)].at(-1)!;
