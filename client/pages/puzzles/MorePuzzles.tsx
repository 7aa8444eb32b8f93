import { themeResults } from '../../../shared/progress/puzzles.js';
import type { Theme } from '../../../shared/protocol/constants.js';
import { dailyPuzzle, hasTriedDaily } from '../../../shared/puzzles/daily.js';
import { progress } from '../../content/locales/progress/index.js';
import { puzzles as t } from '../../content/locales/puzzles/index.js';
import { useNow } from '../../platform/now.js';
import { catalogue } from '../../progress/catalogue.js';
import { facts, streakAt } from '../../progress/progress.js';
import { Icon } from '../../ui/Icon.js';
import { Link } from '../../ui/navigation.js';

/** The ways to other puzzles. `theme` is the one that is being trained. */
export function MorePuzzles({ id, theme }: { id: string; theme: Theme | undefined }) {
  const now = useNow();
  const daily = dailyPuzzle(catalogue, now);
  const streak = streakAt(now);
  return (
    <nav class="more-puzzles stack" aria-label={t('more')}>
      <div class="row">
        {id !== daily && (
          <Link to="/puzzles/daily" class="button">
            {hasTriedDaily(facts.value, daily, now) && <Icon name="check" />}
            {progress('daily')}
          </Link>
        )}
        <Link to="/me" class="button">
          {progress('title')}
        </Link>
        {streak > 0 && <p class="hint">{progress('streak', { count: streak })}</p>}
      </div>
      <details>
        <summary>{t('themes')}</summary>
        <ul>
          {theme && (
            <li>
              <Link to="/puzzles">{t('themes.all')}</Link>
            </li>
          )}
          {themeResults(facts.value).map((result) => (
            <li key={result.theme}>
              <Link to={`/puzzles#theme=${result.theme}`}>{progress(`theme.${result.theme}`)}</Link>
              {result.tried > 0 && (
                <span class="hint">{progress('share', { part: result.solved, total: result.tried })}</span>
              )}
            </li>
          ))}
        </ul>
      </details>
    </nav>
  );
}
