/** The panels of a tournament's page that change nothing: its link, its downloads and its method. */
import { DAY_MS } from '../../../shared/protocol/constants.js';
import type { TournamentView } from '../../../shared/protocol/index.js';
import { tournament as t } from '../../content/locales/tournament/index.js';
import { SharedLink } from '../../game/sharing/Sharing.js';
import type { FeedProps } from '../../game/tournament/Progress.js';
import { isOpenToAll } from '../../game/tournament/rounds.js';
import { classroom } from '../../platform/classroom.js';
import { language } from '../../platform/language.js';
import { siteUrl, tournamentPath } from '../../platform/urls.js';
import { publicUrl } from '../../platform/public-url.js';
import { gamesUrl, standingsUrl, wallPath } from '../../session/tournaments.js';
import { Icon } from '../../ui/Icon.js';
import { Link } from '../../ui/navigation.js';
import { ClassCode } from './ClassCode.js';
import { spanText, usesBuchholz } from './words.js';

interface Props {
  readonly tournament: TournamentView;
}

export function Invitation({ feed, tournament }: FeedProps) {
  const { id } = tournament;
  if (!isOpenToAll(tournament)) return null;
  return (
    <section class="panel stack">
      <h2>{t('invite.title')}</h2>
      <ClassCode feed={feed} tournament={tournament} />
      <SharedLink
        url={publicUrl(tournamentPath(id))}
        label={t('invite.link')}
        text={t('invite.text')}
        loopback={t('invite.loopback')}
      />
    </section>
  );
}

/** It opens a tab of its own, to be dragged to the projector while this one runs the tournament. */
export function WallLink({ id }: { id: string }) {
  return (
    <a class="button" href={siteUrl(wallPath(id))} target="_blank">
      <Icon name="eye" />
      {t('wall')}
    </a>
  );
}

export function Downloads({ tournament: { id, rounds }, withWall }: Props & { withWall: boolean }) {
  return (
    <div class="row downloads">
      {rounds.length > 0 && (
        <>
          <a class="button" href={gamesUrl(id)} download="">
            <Icon name="download" />
            {t('download.pgn')}
          </a>
          <a class="button" href={standingsUrl(id, language.value)} download="">
            <Icon name="download" />
            {t('download.csv')}
          </a>
        </>
      )}
      {withWall && <WallLink id={id} />}
      {!classroom.value && (
        <Link to="/tournaments" class="button">
          <Icon name="previous" />
          {t('title')}
        </Link>
      )}
    </div>
  );
}

export function Method({ tournament }: Props) {
  const { system, days, forfeitAfter, tieBreaks, together, minutes } = tournament;
  return (
    <details class="panel method">
      <summary>
        <h2>{t('method')}</h2>
      </summary>
      <div class="stack">
        <p>{t(`method.${together ? 'league' : system}`)}</p>
        <p>
          {t(`method.points.${system}`)} {usesBuchholz(tournament) && t('method.buchholz')}{' '}
          {system !== 'arena' && t('method.sonneborn')}
        </p>
        {system !== 'arena' && (
          <p>{t(system === 'swiss' && tieBreaks === 'fide' ? 'method.unplayed.fide' : 'method.unplayed.plain')}</p>
        )}
        {minutes && (
          <p>
            {t('method.time')} {t('method.count')}
          </p>
        )}
        <p>{t('method.forfeit', { time: spanText(days ? (days * DAY_MS) / 1000 : forfeitAfter) })}</p>
      </div>
    </details>
  );
}
