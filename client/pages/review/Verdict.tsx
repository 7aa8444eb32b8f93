import type { Review } from '../../../shared/engine/index.js';
import { opponent, type Side } from '../../../shared/rules/index.js';
import { review as t } from '../../content/locales/review/index.js';
import { points } from './findings.js';

/** Over a whole game, a smaller difference in luck or in play counts as none. */
const EVEN = 0.08;

/** Was it you or the dice? One sentence, and the totals behind it. `thrown` is whether the game has any throw. */
export function Verdict({ totals, side, thrown }: { totals: Review['totals']; side: Side; thrown: boolean }) {
  const { luck, loss } = totals[side];
  const otherLoss = totals[opponent(side)].loss;
  const play = Math.abs(otherLoss - loss) < EVEN ? 'even' : loss < otherLoss ? 'better' : 'worse';
  const dice = !thrown ? 'none' : Math.abs(luck) < EVEN ? 'fair' : luck > 0 ? 'lucky' : 'unlucky';
  const lines = [
    { name: 'dice', gain: luck, text: t(luck < 0 ? 'dice.took' : 'dice.gave', { count: points(luck) }) },
    { name: 'own', gain: -loss, text: t('moves.own', { count: points(loss) }) },
    { name: 'other', gain: otherLoss, text: t('moves.other', { points: points(otherLoss) }) },
  ].slice(thrown ? 0 : 1);
  const scale = Math.max(1, ...lines.map(({ gain }) => Math.abs(gain)));

  return (
    <>
      <h2>{t(`${play}.${dice}`)}</h2>
      <ul class="totals">
        {lines.map(({ name, gain, text }) => (
          <li key={name} data-total={name}>
            {text}
            <span class={gain > 0 ? 'up' : 'down'} style={{ width: `${(Math.abs(gain) / scale) * 100}%` }} />
          </li>
        ))}
      </ul>
    </>
  );
}
