import type { Me, Opponents, Preferences } from '../../../shared/protocol/index.js';
import { conduct } from '../../content/locales/conduct/index.js';
import { people as t } from '../../content/locales/people/index.js';
import { PersonName } from '../../game/conduct/PersonName.js';
import { ChallengeButton } from '../../game/seek/ChallengeButton.js';
import { classroom } from '../../platform/classroom.js';
import { hasLobby } from '../../platform/lobby-setting.js';
import { request } from '../../session/http.js';
import { endedGames } from '../../session/my-games.js';
import { setPreferences } from '../../session/people.js';
import { pushIsOn } from '../../session/push.js';
import { Section } from '../../session/Section.js';
import { useFetched } from '../../session/useFetched.js';
import { ConfirmedToggle } from '../../ui/ConfirmedToggle.js';
import { notifyFailure } from '../../ui/messages.js';

export function RecentOpponents() {
  const players = useFetched(() => request<Opponents>('/api/me/opponents'), endedGames.value[0]?.id).value?.players;
  if (!players?.length || classroom.value) return null;
  return (
    <Section title={t('recent')}>
      {players.map((player) => (
        <div key={player.id} class="panel-title">
          <p>
            <PersonName person={player} among={players} unnamed={conduct('anonymous')} />
            {player.online && <span class="hint"> {t('online')}</span>}
          </p>
          <ChallengeButton person={player} />
        </div>
      ))}
    </Section>
  );
}

export function BeingFound({ player }: { player: Me }) {
  const change = async (name: keyof Preferences) => {
    const answer = await setPreferences({ [name]: !player[name] });
    if (!answer.ok) notifyFailure(answer.error.code);
  };
  const toggle = (name: keyof Preferences, hint?: string | false) => (
    <ConfirmedToggle label={t(name)} hint={hint} checked={player[name] === true} onToggle={() => void change(name)} />
  );
  return (
    <Section title={t('found')}>
      {toggle('refusesChallenges')}
      {toggle('hidesOnline')}
      {hasLobby && toggle('wantsSeeks', !pushIsOn() && t('wantsSeeks.needs'))}
    </Section>
  );
}
