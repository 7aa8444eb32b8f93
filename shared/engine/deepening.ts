import { moveText } from '../rules/engine.js';
import { AlphaBeta } from './alpha-beta.js';
import { FITTED } from './fitted.js';
import { Judge } from './judge.js';
import { optionsOf, type Answer, type Question, type Style } from './question.js';
import type { Weights } from './weights.js';

const MAX_DEPTH = 12;

/** Without luck a lead is kept more surely, and threats are played out rather than estimated. Set by hand. */
const WITHOUT_DICE: Weights = {
  ...FITTED,
  pawn: [0.5, 0.8],
  knight: [1.4, 1.4],
  bishop: [1.3, 1.4],
  rook: [1.8, 2],
  queen: [3.2, 3.4],
  crownedPawn: [-5, -4],
  crownedKnight: [-5, -4],
  crownedBishop: [-5, -4],
  crownedRook: [-5, -4],
  crownedQueen: [-3.5, -3.5],
  attack: [0, 0],
  rescue: [0, 0],
  menace: [-0.05, -0.05],
};

/** Those weights are about twice the usual ones, and the hidden king must keep its place above them. */
const GUARD_SCALE = 2;

/** Alpha-beta, one ply deeper each round, the best move first. The first round is finished whatever the budget. */
export function deepen(question: Question, style: Style): Answer {
  const { memory, secret, timeIsUp } = question;
  const judge = new Judge(memory, secret, { weights: WITHOUT_DICE, ...style, guard: GUARD_SCALE * style.guard });
  const options = optionsOf(question, style, judge).map((option) => ({ ...option, value: 0 }));
  let depth = 1;
  const mustStop = () => depth > 1 && (judge.nodes >= style.nodes || Boolean(timeIsUp?.()));
  const alphaBeta = new AlphaBeta(memory, judge, mustStop);

  for (; depth <= MAX_DEPTH && !mustStop(); depth++) {
    let bar = -Infinity;
    for (const option of [...options]) {
      const { code, scale, offset } = option;
      const value = scale === 0 ? 0 : alphaBeta.after(code, depth, (bar - offset) / scale);
      if (alphaBeta.stopped) break;
      if (scale * value + offset <= bar + 1e-9) continue;
      bar = scale * value + offset;
      option.value = value;
      options.unshift(...options.splice(options.indexOf(option), 1));
    }
    if (options.length === 1) break;
  }
  const best = options[0]!;
  return { move: moveText(best.code), value: best.value, nodes: judge.nodes };
}
