import { parseMove, type Move, type Square } from '../../../shared/rules/index.js';
import { Board } from '../../board/Board.js';
import { litSquares, showPosition, placeOf } from '../../../shared/art/squares.js';
import { boardLabels } from '../../content/labels.js';
import { attempt, choose, movesOf, type Run } from './run.js';

export function LessonBoard({ run, onChange }: { run: Run; onChange: (run: Run) => void }) {
  const { lesson, task, phase, game } = run;
  const step = phase === 'undoing' ? run.tried : run.last;
  const position = step && phase === 'undoing' ? step.after : game.position;
  const moves = movesOf(run);
  const answer = phase === 'asking' && task.answer ? parseMove(task.answer) : null;
  // The card may be changed for as long as the lesson is open: here nothing is at stake.
  const choosing = task.action === 'choose';
  const hiddenKing = lesson.secrets && (!choosing || phase === 'done') && position.piece('white', game.cards.white);
  const crowned = step?.crowned;

  return (
    <div class="lesson-board">
      <Board
        labels={boardLabels}
        {...showPosition(position)}
        moves={moves}
        onMove={(move: Move) => onChange(attempt(run, move))}
        onPick={
          choosing || (task.action === 'name' && phase === 'asking')
            ? (square) => onChange(choose(run, square))
            : undefined
        }
        lastMove={step?.move}
        lit={litSquares(position, task.action === 'watch' && task.throw ? game.moves(task.throw) : moves, task.throw)}
        sealed={hiddenKing ? [hiddenKing.square] : []}
        crowning={crowned && { from: step.before.royal(crowned.side).square, to: crowned.square }}
        shown={answer && (!task.throw || run.misses > 0) ? answer.from : null}
      />
      {answer && <Goal from={answer.from} to={answer.to} arrow={run.misses > 0} />}
    </div>
  );
}

/** A ring round the square to reach and, after a wrong answer, an arrow to it. */
function Goal({ from, to, arrow }: { from: Square; to: Square; arrow: boolean }) {
  const [start, end] = [placeOf(from, 'white'), placeOf(to, 'white')];
  const [dx, dy] = [end.x - start.x, end.y - start.y];
  const tip = Math.hypot(dx, dy) - 0.1;
  return (
    <svg class="goal" viewBox="-0.5 -0.5 8 8" aria-hidden="true">
      <circle class="goal-edge" cx={end.x} cy={end.y} r="0.43" />
      <circle cx={end.x} cy={end.y} r="0.43" />
      {arrow && (
        <path
          d={`M0.35 -0.08H${tip - 0.35}V-0.22L${tip} 0L${tip - 0.35} 0.22V0.08H0.35Z`}
          transform={`translate(${start.x} ${start.y}) rotate(${(Math.atan2(dy, dx) * 180) / Math.PI})`}
        />
      )}
    </svg>
  );
}
