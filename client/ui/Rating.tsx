import './rating.css';
import type { ShownRating } from '../../shared/protocol/index.js';
import { slow as t } from '../content/locales/slow/index.js';
import { changeText, ratingLabel, ratingText } from '../content/slow-words.js';
import { classes } from './classes.js';

export function Rating({ rating }: { rating: ShownRating }) {
  const label = ratingLabel(rating);
  return (
    <span class="rating-tag" role="img" aria-label={label} title={label}>
      {ratingText(rating)}
    </span>
  );
}

export function RatingChange({ change }: { change: number }) {
  const label = t('rating.change', { change: changeText(change) });
  return (
    <span class={classes('rating-change', { down: change < 0 })} role="img" aria-label={label} title={label}>
      {changeText(change)}
    </span>
  );
}
