import './rating-graph.css';
import type { Stats } from '../../shared/protocol/index.js';
import { dateText } from '../content/slow-words.js';

/** The scale begins and ends on a multiple of this. */
const GRID = 50;

/** Each game or puzzle takes an equal step, so that an evening's don't collapse into one point. */
export function RatingGraph({
  ratings,
  label: describe,
}: Pick<Stats, 'ratings'> & { label: (values: Record<'first' | 'last' | 'lowest' | 'highest', number>) => string }) {
  const [first, last] = [ratings[0], ratings.at(-1)];
  if (!first || !last || first === last) return null;
  const values = ratings.map(({ value }) => Math.round(value));
  const [lowest, highest] = [Math.min(...values), Math.max(...values)];
  const [bottom, top] = [Math.floor(lowest / GRID) * GRID, (Math.floor(highest / GRID) + 1) * GRID];
  const points = values.map(
    (value, index) => `${(100 * index) / (values.length - 1)},${(100 * (top - value)) / (top - bottom)}`,
  );
  const label = describe({ first: Math.round(first.value), last: Math.round(last.value), lowest, highest });
  return (
    <div class="rating-graph hint" role="img" aria-label={label}>
      <div class="rating-scale">
        <span>{top}</span>
        <span>{(top + bottom) / 2}</span>
        <span>{bottom}</span>
      </div>
      <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
        <polygon points={['0,100', ...points, '100,100'].join(' ')} />
        <path d="M0 0h100M0 50h100M0 100h100" />
        <polyline points={points.join(' ')} />
      </svg>
      <div class="rating-dates">
        <span>{dateText(first.at, { dateStyle: 'medium' })}</span>
        <span>{dateText(last.at, { dateStyle: 'medium' })}</span>
      </div>
    </div>
  );
}
