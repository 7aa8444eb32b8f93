import './tournaments.css';
import { common } from '../../content/locales/common/index.js';
import { tournament as t } from '../../content/locales/tournament/index.js';
import { useFollowed } from '../../game/tournament/follow.js';
import { tournamentPath } from '../../platform/urls.js';
import { Link, useTitle } from '../../ui/navigation.js';

/** What a pupil gets in place of the pages that lead to strangers. */
export function ClassPage({ id }: { id: string }) {
  const name = useFollowed(id)?.tournament.value?.name ?? t('system.class');
  useTitle(name);
  return (
    <div class="page class-page">
      <h1>
        <bdi>{name}</bdi>
      </h1>
      <p>{t('class.in')}</p>
      <Link to={tournamentPath(id)} class="button primary large">
        {t('class.go')}
      </Link>
      <Link to="/learn" class="button large">
        {common('nav.learn')}
      </Link>
      <Link to="/puzzles" class="button large">
        {common('nav.puzzles')}
      </Link>
    </div>
  );
}
