import '../../ui/reading.css';
import './me.css';
import { conduct } from '../../content/locales/conduct/index.js';
import { me as t } from '../../content/locales/me/index.js';
import { ShutOut } from '../../game/list/ShutOut.js';
import { facts, progressIsRead } from '../../progress/progress.js';
import { linkedGames } from '../../session/adoption.js';
import { me, refreshPlayer, shutOut } from '../../session/player.js';
import { NO_ANSWER } from '../../session/retry.js';
import { otherSeats, ownerOf } from '../../session/seats.js';
import { Link, useTitle } from '../../ui/navigation.js';
import { Blocked } from './Blocked.js';
import { DeviceProgress } from './DeviceProgress.js';
import { Devices } from './Devices.js';
import { Games, LinkedGames } from './Games.js';
import { Notifications } from './Notifications.js';
import { BeingFound, RecentOpponents } from './People.js';
import { YourData } from './Profile.js';
import { Progress } from './Progress.js';
import { Results } from './Results.js';
import { Pending, Section } from '../../session/Section.js';
import { CodeForm, SignInStatus } from './SignIn.js';
import { useFetched } from '../../session/useFetched.js';
import { useSignIn } from './useSignIn.js';

await progressIsRead;

async function findPlayer() {
  if ((await refreshPlayer()) !== undefined) return { ok: true, value: null } as const;
  return NO_ANSWER;
}

export default function MePage() {
  useTitle(t('title'));
  const signIn = useSignIn();
  const lookup = useFetched(findPlayer);
  const player = me.value;
  const linked = linkedGames.value.length > 0;
  const hasProgress = facts.value.length > 0;
  const isNew = !linked && !hasProgress && !shutOut.value && otherSeats.value.every((seat) => ownerOf(seat) === null);

  return (
    <div class="page me">
      <div class="me-title">
        <h1>{t('title')}</h1>
        {player?.name && <p>{player.name}</p>}
        {player?.moderator && <Link to="/host">{conduct('nav.host')}</Link>}
      </div>
      <SignInStatus signIn={signIn} />
      <ShutOut />
      {player === undefined && <Pending fetched={lookup} />}
      {player === undefined && lookup.failure && hasProgress && <Progress />}
      {player === null && (
        <div class="me-columns">
          <div class="stack">
            <LinkedGames />
            {hasProgress && <Progress />}
            {hasProgress && <DeviceProgress onForgotten={() => signIn.say(t('forget.done'))} />}
            {isNew && (
              <Section title={t('none.title')}>
                <p>{t('none.text')}</p>
                <Link to="/" class="button primary">
                  {t('play')}
                </Link>
              </Section>
            )}
            <Section title={t('none.returning')}>
              <p>{t('none.code')}</p>
              <CodeForm signIn={signIn} />
            </Section>
          </div>
        </div>
      )}
      {player && (
        <div class="me-columns" key={player.id}>
          <div class="stack">
            <Games />
            <RecentOpponents />
            <Results rating={player.rating} />
          </div>
          <div class="stack">
            <Notifications />
            <BeingFound player={player} />
            <Devices signIn={signIn} />
            <YourData
              player={player}
              onForgotten={() => signIn.say(t(linked ? 'forget.doneButLinked' : 'forget.done'))}
            />
            <Blocked />
          </div>
        </div>
      )}
    </div>
  );
}
