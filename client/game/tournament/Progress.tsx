import type { TournamentView } from '../../../shared/protocol/index.js';
import { tournament as t } from '../../content/locales/tournament/index.js';
import { dateText } from '../../content/slow-words.js';
import type { TournamentFeed } from '../../session/tournament-feed.js';
import { Countdown } from './Countdown.js';
import { inPlay } from './rounds.js';

/** A longer wait is given as a date. */
const COUNTDOWN_MS = 60 * 60_000;

export interface FeedProps {
  readonly feed: TournamentFeed;
  readonly tournament: TournamentView;
}

/** How far the tournament has got, and what it waits for, as a line of text. */
export function Progress({ feed, tournament }: FeedProps) {
  const { phase, rounds, totalRounds, endedEarly } = tournament;
  if (phase === 'over') return <b>{t(endedEarly ? 'status.endedEarly' : 'status.over')}</b>;
  if (phase === 'waiting') return <b>{t('status.waiting')}</b>;
  const count = inPlay(tournament).length;
  return (
    <>
      <b>{t(count > 0 ? 'status.round' : 'status.break', { round: rounds.length, total: totalRounds })}</b> ·{' '}
      {count > 0 ? t('status.inPlay', { count }) : <NextRound feed={feed} tournament={tournament} />}
    </>
  );
}

function NextRound({ feed, tournament: { stuck, nextRoundAt } }: FeedProps) {
  if (stuck || nextRoundAt === null) return <>{t(stuck ? 'status.stuck' : 'status.organiser')}</>;
  const until = feed.localTime(nextRoundAt);
  if (until - performance.now() > COUNTDOWN_MS) {
    return <>{t('status.nextAt', { time: dateText(nextRoundAt, { dateStyle: 'medium', timeStyle: 'short' }) })}</>;
  }
  return (
    <>
      {t('status.nextIn')} <Countdown until={until} />
    </>
  );
}
