import type { TournamentView } from '../../../shared/protocol/index.js';
import { tournament as t } from '../../content/locales/tournament/index.js';
import { dateText, startText } from '../../content/slow-words.js';
import { useNow } from '../../platform/now.js';
import type { TournamentFeed } from '../../session/tournament-feed.js';
import { Countdown } from './Countdown.js';
import { goesByRounds, inPlay } from './rounds.js';

/** A longer wait is given as a date. */
const COUNTDOWN_MS = 60 * 60_000;

export interface FeedProps {
  readonly feed: TournamentFeed;
  readonly tournament: TournamentView;
}

/** How far the tournament has got, and what it waits for, as a line of text. The wall shows the time left by itself. */
export function Progress({ feed, tournament, withTime = true }: FeedProps & { withTime?: boolean }) {
  const { phase, rounds, totalRounds, endedEarly, paused, counting, countAt } = tournament;
  if (phase === 'over')
    return <b>{t(!endedEarly ? 'status.over' : rounds.length > 0 ? 'status.endedEarly' : 'status.off')}</b>;
  if (phase === 'waiting')
    return (
      <b>
        <Start feed={feed} tournament={tournament} />
      </b>
    );
  const count = inPlay(tournament).length;
  const byRounds = goesByRounds(tournament);
  const stage = t(!byRounds ? 'status.running' : count > 0 ? 'status.round' : 'status.break', {
    round: rounds.length,
    total: totalRounds,
  });
  if (paused || counting)
    return (
      <>
        <b>{stage}</b> · {t(paused ? 'status.paused' : 'status.counting')}
      </>
    );
  return (
    <>
      <b>{stage}</b> ·{' '}
      {count > 0 || !byRounds ? t('status.inPlay', { count }) : <NextRound feed={feed} tournament={tournament} />}
      {withTime && countAt !== null && (
        <>
          {' '}
          · {t('status.countIn')} <Countdown until={feed.localTime(countAt)} />
        </>
      )}
    </>
  );
}

function Start({ feed, tournament: { startsAt, standings, system } }: FeedProps) {
  useNow();
  if (startsAt === null) return <>{t('status.waiting')}</>;
  if (startsAt < feed.now() && system !== 'arena' && standings.length < 2) return <>{t('status.second')}</>;
  return (
    <Wait
      feed={feed}
      at={startsAt}
      soon={t('status.startsIn')}
      later={t('status.startsAt', { time: startText(startsAt) })}
    />
  );
}

function NextRound({ feed, tournament: { stuck, nextRoundAt } }: FeedProps) {
  if (stuck || nextRoundAt === null) return <>{t(stuck ? 'status.stuck' : 'status.organiser')}</>;
  const time = dateText(nextRoundAt, { dateStyle: 'medium', timeStyle: 'short' });
  return <Wait feed={feed} at={nextRoundAt} soon={t('status.nextIn')} later={t('status.nextAt', { time })} />;
}

function Wait({ feed, at, soon, later }: { feed: TournamentFeed; at: number; soon: string; later: string }) {
  if (at - feed.now() > COUNTDOWN_MS) return <>{later}</>;
  return (
    <>
      {soon} <Countdown until={feed.localTime(at)} />
    </>
  );
}
