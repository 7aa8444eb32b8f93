/** A puzzle as it is being solved. */
import { required } from '../common/required.js';
import { opponent, takeStep, withSide, type KnownCards, type Move, type Step } from '../rules/index.js';
import { decisionsOf, gameOf, positionOf, type Decision, type MovePuzzle } from './puzzle.js';

type Solvable = Decision & Pick<MovePuzzle, 'followUps' | 'otherCard'>;

export interface Solving {
  readonly puzzle: Solvable;
  /** The one that is open or, at the end, the last. */
  readonly decision: Decision;
  /** While `replying` the board shows a right move, and while `refuted` a wrong one. Both wait for `proceed`. */
  readonly phase: 'asking' | 'replying' | 'refuted' | 'over';
  /** The right moves so far, with the replies to them. */
  readonly steps: readonly Step[];
  /** The move that is being refuted. */
  readonly wrong: Step | null;
  /** Whether a wrong move was made, and whether a right one was shown. Either loses the attempt. */
  readonly missed: boolean;
  readonly shown: boolean;
}

export const beginSolving = (puzzle: Solvable): Solving => ({
  puzzle,
  decision: puzzle,
  phase: 'asking',
  steps: [],
  wrong: null,
  missed: false,
  shown: false,
});

export const allowedIn = ({ phase, decision }: Solving): Move[] =>
  phase === 'asking' ? gameOf(decision).moves(decision.throw) : [];

export function cardsIn(puzzle: Solvable): KnownCards {
  const { cards, position } = gameOf(puzzle);
  return withSide(cards, opponent(position.turn), puzzle.otherCard ?? null);
}

/** Takes one of `allowedIn`. */
export function play(solving: Solving, move: Move): Solving {
  const { puzzle, decision } = solving;
  const turn = { move, throw: decision.throw };
  if (!decision.accepted.includes(move)) {
    return {
      ...solving,
      phase: 'refuted',
      wrong: takeStep(positionOf(decision), turn, gameOf(decision).cards),
      missed: true,
    };
  }
  const steps = [...solving.steps, takeStep(positionOf(decision), turn, cardsIn(puzzle))];
  const goesOn = steps.length < 2 * (puzzle.followUps?.length ?? 0);
  return { ...solving, phase: goesOn ? 'replying' : 'over', steps, wrong: null };
}

/** Takes a wrong move back, or makes the reply to a right one. */
export function proceed(solving: Solving): Solving {
  const { puzzle, phase, steps } = solving;
  if (phase === 'refuted') return { ...solving, phase: 'asking', wrong: null };
  if (phase !== 'replying') return solving;
  const made = (steps.length - 1) / 2;
  const reply = takeStep(
    required(steps.at(-1)).after,
    required(required(puzzle.followUps)[made]).reply,
    cardsIn(puzzle),
  );
  return { ...solving, phase: 'asking', decision: required(decisionsOf(puzzle)[made + 1]), steps: [...steps, reply] };
}

/** Makes the open decision for the solver. */
export const showAnswer = (solving: Solving): Solving =>
  play({ ...solving, shown: true }, required(solving.decision.accepted[0]));

/** Whether the attempt has succeeded; null while that is open. */
export const outcomeOf = ({ phase, missed, shown }: Solving): boolean | null =>
  missed || shown ? false : phase === 'over' || null;
