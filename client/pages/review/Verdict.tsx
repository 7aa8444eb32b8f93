import type { Review } from '../../../shared/engine/index.js';
import { opponent, type Side } from '../../../shared/rules/index.js';
import { review as t } from '../../content/locales/review/index.js';
import { percent } from '../../content/percent.js';
import { winnerOf } from '../../content/words.js';
import { chancesOf, points } from './findings.js';
import type { ReviewedGame } from './source.js';

/** Over a whole game, a smaller difference in luck or in play counts as none. */
const EVEN = 0.08;
/** Below this weight, the verdict says that luck counts for less than its points. */
const MOSTLY = 0.8;
/** A result this far from the last chances was decided off the board, as by the clock or an early resignation. */
const UPSET = 0.35;

/** Was it you or the dice? One sentence, and the totals behind it. */
export function Verdict({ game, review, side }: { game: ReviewedGame; review: Review; side: Side }) {
  const { totals, luckWeight } = review;
  const thrown = game.steps.some((step) => step.throw);
  const { luck, loss } = totals[side];
  const otherLoss = totals[opponent(side)].loss;
  const play = Math.abs(otherLoss - loss) < EVEN ? 'even' : loss < otherLoss ? 'better' : 'worse';
  const dice = !thrown ? 'none' : Math.abs(luck) < EVEN ? 'fair' : luck > 0 ? 'lucky' : 'unlucky';
  const discounted = thrown && Math.abs(luck) >= EVEN && luckWeight < MOSTLY;
  const decisive = Math.abs(luck) * luckWeight >= EVEN;
  const lines = [
    { name: 'dice', gain: luck, text: t(luck < 0 ? 'dice.took' : 'dice.gave', { count: points(luck) }) },
    { name: 'own', gain: -loss, text: t('moves.own', { count: points(loss) }) },
    { name: 'other', gain: otherLoss, text: t('moves.other', { points: points(otherLoss) }) },
  ].slice(thrown ? 0 : 1);
  const scale = Math.max(1, ...lines.map(({ gain }) => Math.abs(gain)));
  const winner = winnerOf(game);
  const lastChance = chancesOf(review, side).at(-1) ?? 0.5;
  const upset = game.score !== '*' && Math.abs(lastChance - (winner ? Number(winner === side) : 0.5)) >= UPSET;

  return (
    <>
      <h2>{t(`${play}.${dice === 'fair' || decisive ? dice : 'none'}`)}</h2>
      <ul class="totals">
        {lines.map(({ name, gain, text }) => (
          <li key={name} data-total={name}>
            {text}
            <span class={gain > 0 ? 'up' : 'down'} style={{ width: `${(Math.abs(gain) / scale) * 100}%` }} />
          </li>
        ))}
      </ul>
      {discounted && <p class="hint">{t('dice.weight', { share: percent(luckWeight) })}</p>}
      {upset && <p class="hint">{t('cutShort', { chance: percent(lastChance) })}</p>}
    </>
  );
}
