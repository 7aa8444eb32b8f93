import { conduct as t } from '../../content/locales/conduct/index.js';
import { Tag } from '../../game/conduct/PlayerMenu.js';
import { tagOf } from '../../game/conduct/tags.js';
import { blockedPlayers, setBlocked, type Named } from '../../session/blocks.js';
import { Section } from '../../session/Section.js';
import { notifyFailure } from '../../ui/messages.js';
import { SafeButton } from '../../ui/SafeButton.js';

async function unblock(player: Named): Promise<void> {
  const answer = await setBlocked(player, false);
  if (!answer.ok) notifyFailure(answer.error.code);
}

export function Blocked() {
  const players = blockedPlayers();
  if (players.length === 0) return null;
  return (
    <Section title={t('blocked.title')}>
      {players.map((player) => (
        <div key={player.id} class="panel-title">
          <p>
            <bdi>{player.name ?? t('anonymous')}</bdi>
            <Tag tag={tagOf(player.id)} />
          </p>
          <SafeButton class="button" onClick={() => void unblock(player)}>
            {t('unblock')}
          </SafeButton>
        </div>
      ))}
    </Section>
  );
}
