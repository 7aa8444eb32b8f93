/** A lesson as it is played. Every turn goes through `Game`, so a lesson can't teach what the rules don't allow. */
import { Game, PASS, takeStep, unwrap } from '../../../shared/rules/index.js';
import type { Card, Move, Position, Square, Step, Throw, Turn } from '../../../shared/rules/index.js';
import type { Lesson, Task } from './lessons.js';

export interface Run {
  readonly lesson: Lesson;
  readonly task: Task;
  /** While `replying` or `undoing`, the board shows a move and waits for `proceed`. */
  readonly phase: 'asking' | 'replying' | 'undoing' | 'done';
  readonly game: Game;
  readonly last: Step | null;
  /** The learner's latest wrong move at this task. */
  readonly tried: Step | null;
  /** Wrong answers to this task. */
  readonly misses: number;
}

export function begin(lesson: Lesson): Run {
  const game = Game.start(lesson.setup);
  return { lesson, task: lesson.tasks[0], phase: 'asking', game, last: null, tried: null, misses: 0 };
}

export const movesOf = ({ phase, task, game }: Run): Move[] =>
  phase === 'asking' && task.action === 'move' ? game.moves(task.throw) : [];

/** The throw on the table, and where it was made. */
export function diceOf({ phase, task, game, last }: Run): { faces: Throw; position: Position } | null {
  if (phase === 'asking' && task.action === 'throw') return null;
  if (task.throw && (phase === 'asking' || phase === 'undoing')) return { faces: task.throw, position: game.position };
  return last?.throw ? { faces: last.throw, position: last.before } : null;
}

/** Takes one of `movesOf`. A move that wasn't asked for is shown, and leaves the game as it was. */
export function attempt(run: Run, move: Move): Run {
  const { task, game } = run;
  const turn = { move, throw: task.throw ?? null };
  if (!task.answer || task.answer === move) return solved(play(run, turn));
  return { ...run, phase: 'undoing', tried: takeStep(game.position, turn, game.cards), misses: run.misses + 1 };
}

export function choose(run: Run, square: Square): Run {
  const piece = run.game.position.pieceAt(square);
  if (run.task.action === 'name') {
    return piece?.side === 'black' && piece.name === run.game.cards.black
      ? solved(run)
      : { ...run, misses: run.misses + 1 };
  }
  if (piece?.side !== 'white' || piece.name === 'Ke') return { ...run, misses: run.misses + 1 };
  return withCard(run, piece.name);
}

/** Does the open task for the learner. For a throw, that is all there is to do. */
export function solve(run: Run): Run {
  const { task, game } = run;
  switch (task.action) {
    case 'move':
      return attempt(run, task.answer ?? movesOf(run)[0] ?? PASS);
    case 'choose':
      return withCard(run, game.cards.white);
    case 'name':
      return solved(run);
    case 'throw':
      return solved(game.moves(task.throw).length > 0 ? run : play(run, { move: PASS, throw: task.throw ?? null }));
    case 'watch':
      return proceed({ ...run, phase: 'replying' });
  }
}

/** Takes a wrong move back, or plays Black's reply. */
export function proceed(run: Run): Run {
  if (run.phase === 'undoing') return { ...run, phase: 'asking' };
  return run.phase === 'replying' && run.task.reply ? nextTask(play(run, run.task.reply)) : run;
}

function withCard(run: Run, white: Card): Run {
  const { setup } = run.lesson;
  return solved({ ...run, game: Game.start({ ...setup, cards: { ...setup.cards, white } }) });
}

function play(run: Run, turn: Turn): Run {
  const { game } = run;
  return { ...run, game: unwrap(game.play(turn.move, turn.throw)), last: takeStep(game.position, turn, game.cards) };
}

const solved = (run: Run): Run => (run.task.reply ? { ...run, phase: 'replying', misses: 0 } : nextTask(run));

function nextTask(run: Run): Run {
  const { tasks } = run.lesson;
  const task = tasks[tasks.indexOf(run.task) + 1];
  return { ...run, task: task ?? run.task, phase: task ? 'asking' : 'done', tried: null, misses: 0 };
}
