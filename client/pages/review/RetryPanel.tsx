import { opponent, takeStep, withSide } from '../../../shared/rules/index.js';
import { Dice } from '../../board/Dice.js';
import { arrowOf } from '../../board/Shapes.js';
import { diceLabels } from '../../content/labels.js';
import { review as t } from '../../content/locales/review/index.js';
import { IconButton } from '../../ui/Icon.js';
import { useKeys } from '../../ui/keyboard.js';
import type { JudgedTurn } from './findings.js';
import type { BoardScene } from './ReviewBoard.js';
import type { ReviewedGame } from './source.js';
import type { Retry } from './useRetry.js';
import { written } from './words.js';

/** The board as the player had it, without the other card. A move stays on it while it is weighed, and if it will do. */
export function retryScene(game: ReviewedGame, { step, ply }: JudgedTurn, retry: Retry): BoardScene {
  const { attempt, settled } = retry;
  const cards = withSide(game.cards, opponent(step.before.turn), null);
  if (attempt && (settled || attempt.outcome === 'wait')) {
    const { after } = takeStep(step.before, { move: attempt.move, throw: step.throw }, game.cards);
    const shapes = settled ? arrowOf(attempt.move) : [];
    return { position: after, faces: null, cards, played: [attempt], shapes };
  }
  return {
    position: step.before,
    faces: step.throw,
    cards,
    played: game.steps.slice(0, ply),
    shapes: arrowOf(step.move, 'red', true),
    moves: retry.moves,
    onMove: retry.play,
  };
}

interface RetryPanelProps {
  readonly game: ReviewedGame;
  readonly mistake: JudgedTurn;
  readonly mistakes: readonly JudgedTurn[];
  readonly retry: Retry;
  readonly onStop: () => void;
}

export function RetryPanel({ game, mistake, mistakes, retry: { attempt, settled }, onStop }: RetryPanelProps) {
  const { step, best } = mistake;
  const values = { move: written(step, attempt?.move), best: written(step, best) };
  useKeys({ Escape: onStop });
  return (
    <div class="turn-panel retry" data-ply={mistake.ply} data-outcome={attempt?.outcome}>
      <div class="turn-head">
        {step.throw && <Dice labels={diceLabels} faces={step.throw} position={step.before} setting={game.dice} />}
        <h2>{t('retry.title', { number: mistakes.indexOf(mistake) + 1, total: mistakes.length })}</h2>
        <IconButton icon="close" label={t('retry.stop')} onClick={onStop} />
      </div>
      <p class={settled ? 'solved' : undefined} role="status">
        {t(`retry.${attempt?.outcome ?? 'ask'}`, values)}
      </p>
    </div>
  );
}
