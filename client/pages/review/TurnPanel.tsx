import type { Review } from '../../../shared/engine/index.js';
import { MISTAKE, NOTABLE_LUCK } from '../../../shared/engine/summary.js';
import { SIDES, type DiceSetting, type Side } from '../../../shared/rules/index.js';
import { Dice } from '../../board/Dice.js';
import { arrowOf, type BoardShape } from '../../board/Shapes.js';
import { diceLabels } from '../../content/labels.js';
import { game as words } from '../../content/locales/game/index.js';
import { review as t } from '../../content/locales/review/index.js';
import { percent } from '../../content/percent.js';
import { resultHeadline } from '../../content/words.js';
import { crowningNews } from '../../game/history/sentences.js';
import { isMistake, NEGLIGIBLE, points, type JudgedTurn } from './findings.js';
import { lacksThrow, type ReviewedGame } from './source.js';
import { reasonText, written } from './words.js';

/** The move that was played and, if it was worse, the best one. */
export const arrowsOf = (turn: JudgedTurn): BoardShape[] => [
  ...arrowOf(turn.move, isMistake(turn) ? 'red' : 'blue'),
  ...(turn.loss >= NEGLIGIBLE ? arrowOf(turn.best, 'green', !isMistake(turn)) : []),
];

interface TurnPanelProps {
  readonly game: ReviewedGame;
  readonly ply: number;
  /** Missing until the engine has judged it. */
  readonly turn: JudgedTurn | undefined;
  readonly review: Review | null;
  readonly side: Side;
}

/** The turn that is about to be played on the board: its throw, its move, and what each was worth. */
export function TurnPanel({ game, ply, turn, review, side }: TurnPanelProps) {
  const step = game.steps[ply];
  const risks = SIDES.flatMap((owner) => {
    const danger = review?.hiddenKings[owner]?.dangers.find((one) => one.ply === ply);
    if (!danger) return [];
    const risk = t(owner === side ? 'danger.own' : 'danger.other', { chance: percent(danger.risk) });
    const unknown = danger.outcome === 'spared' && lacksThrow(game, ply);
    return unknown ? risk : `${risk} ${t(`danger.${danger.outcome}`)}`;
  });
  const notes = [
    turn?.reason && reasonText(turn.reason, turn.step),
    turn && luckSentence(turn),
    turn && review?.full && unseenSentence(turn),
    ...risks,
    step && crowningNews(step),
  ].filter(Boolean);

  return (
    <div class="turn-panel" data-ply={ply} aria-live="polite" aria-atomic="true">
      <div class="turn-head">
        {step?.throw && <Dice labels={diceLabels} faces={step.throw} position={step.before} setting={game.dice} />}
        <h2>{step ? written(step) : game.score === '*' ? t('turn.end') : resultHeadline(game)}</h2>
      </div>
      <p>
        {!step && t('turn.endHint')}
        {turn && <span class={isMistake(turn) ? 'mistake' : undefined}>{moveJudgement(turn, game.dice)}</span>}{' '}
        {notes.join(' ')}
      </p>
    </div>
  );
}

function moveJudgement(turn: JudgedTurn, dice: DiceSetting): string {
  const { step, move, best, loss } = turn;
  if (!step.piece) return words(`say.pass.${step.before.turn}`);
  if (step.before.moves(step.throw, dice).length === 1) return t('turn.forced');
  if (loss < NEGLIGIBLE) return t(move === best ? 'turn.best' : 'turn.good');
  return t(isMistake(turn) ? 'turn.mistake' : 'turn.fair', { best: written(step, best), points: points(loss) });
}

const luckSentence = ({ luck }: JudgedTurn) =>
  Math.abs(luck) >= NOTABLE_LUCK && t(luck > 0 ? 'turn.lucky' : 'turn.unlucky', { points: points(luck) });

function unseenSentence({ unseen, byCards }: JudgedTurn) {
  if (byCards) return t(unseen > 0 ? 'turn.cards.gain' : 'turn.cards.loss', { points: points(unseen) });
  return Math.abs(unseen) >= MISTAKE && t('turn.unseen', { points: points(unseen) });
}
