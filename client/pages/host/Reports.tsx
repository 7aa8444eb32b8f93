import type { Report, Reports as List } from '../../../shared/protocol/index.js';
import { conduct } from '../../content/locales/conduct/index.js';
import { host as t } from '../../content/locales/host/index.js';
import { roomPath } from '../../platform/urls.js';
import { Pending, Section } from '../../session/Section.js';
import { classes } from '../../ui/classes.js';
import { Link } from '../../ui/navigation.js';
import { SafeButton } from '../../ui/SafeButton.js';
import { act, timeText, useHostList } from './acts.js';
import { Name, PlayerCard } from './PlayerCard.js';

export function Reports() {
  const fetched = useHostList<List>('reports');
  return (
    <Section title={t('reports')}>
      <Pending fetched={fetched} />
      {fetched.value && <p class="hint">{t('reports.open', { total: fetched.value.total })}</p>}
      <ul class="host-list">
        {fetched.value?.reports.map((report) => (
          <OpenReport key={report.id} report={report} />
        ))}
      </ul>
    </Section>
  );
}

function OpenReport({ report: { id, at, reason, player, reporter, gameId, name, chat } }: { report: Report }) {
  return (
    <li class="host-report">
      <h3>{conduct(`reason.${reason}`)}</h3>
      <p class="hint">
        {timeText(at)} · {t('reports.by')} {reporter ? <Name {...reporter} /> : t('is.gone')}
      </p>
      {name !== player.name && (
        <p>
          {t('reports.then')} <bdi>{name ?? conduct('anonymous')}</bdi>
        </p>
      )}
      {chat.length > 0 && (
        <blockquote>
          {chat.map((message, index) => (
            <p key={index} class={classes('host-message', { reported: message.reported })}>
              <bdi class="hint">{message.name ?? conduct('anonymous')}</bdi> <bdi>{message.text}</bdi>
            </p>
          ))}
        </blockquote>
      )}
      <PlayerCard player={player} />
      <div class="row">
        <SafeButton class="button primary" onClick={() => void act(`reports/${id}/close`)}>
          {t('reports.close')}
        </SafeButton>
        {gameId && <Link to={roomPath(gameId)}>{t('reports.game')}</Link>}
      </div>
    </li>
  );
}
