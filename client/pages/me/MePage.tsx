import './me.css';
import { useEffect } from 'preact/hooks';
import { me as t } from '../../content/locales/me/index.js';
import { adoptSeats } from '../../session/adoption.js';
import { me, refreshPlayer } from '../../session/player.js';
import { Link, useTitle } from '../../ui/navigation.js';
import { Devices } from './Devices.js';
import { Games } from './Games.js';
import { Leaders } from './Leaders.js';
import { Notifications } from './Notifications.js';
import { YourData } from './Profile.js';
import { Results } from './Results.js';
import { Pending, Section } from './Section.js';
import { CodeForm, SignInStatus } from './SignIn.js';
import { useFetched } from '../../session/useFetched.js';
import { useSignIn } from './useSignIn.js';

async function findPlayer() {
  if ((await refreshPlayer()) !== undefined) return { ok: true, value: null } as const;
  return { ok: false, error: { code: 'network', message: 'no answer' } } as const;
}

export default function MePage() {
  useTitle(t('title'));
  const signIn = useSignIn();
  const lookup = useFetched(findPlayer);
  useEffect(() => void adoptSeats(), []);
  const player = me.value;

  return (
    <div class="page me">
      <div class="me-title">
        <h1>{t('title')}</h1>
        {player?.name && <p>{player.name}</p>}
      </div>
      <SignInStatus signIn={signIn} />
      {player === undefined && <Pending fetched={lookup} />}
      {player === null && (
        <div class="me-columns">
          <div class="stack">
            <Section title={t('none.title')}>
              <p>{t('none.text')}</p>
              <Link to="/" class="button primary">
                {t('play')}
              </Link>
            </Section>
            <Section title={t('none.returning')}>
              <p>{t('none.code')}</p>
              <CodeForm signIn={signIn} />
            </Section>
          </div>
          <Leaders />
        </div>
      )}
      {player && (
        <div class="me-columns" key={player.id}>
          <div class="stack">
            <Games />
            <Results rating={player.rating} />
          </div>
          <div class="stack">
            <Notifications />
            <Devices signIn={signIn} />
            <YourData name={player.name ?? ''} onForgotten={() => signIn.say(t('forget.done'))} />
            <Leaders />
          </div>
        </div>
      )}
    </div>
  );
}
