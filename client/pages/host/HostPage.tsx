import '../../ui/reading.css';
import './host.css';
import { useState } from 'preact/hooks';
import { conduct } from '../../content/locales/conduct/index.js';
import { host as t } from '../../content/locales/host/index.js';
import { ensurePlayer, me, refreshPlayer } from '../../session/player.js';
import { NO_ANSWER } from '../../session/retry.js';
import { Pending, Section } from '../../session/Section.js';
import { useFetched } from '../../session/useFetched.js';
import { Choice } from '../../ui/fields.js';
import { notifyFailure } from '../../ui/messages.js';
import { useTitle } from '../../ui/navigation.js';
import { Log } from './Log.js';
import { Players } from './Players.js';
import { Reports } from './Reports.js';
import { Site } from './Site.js';
import { Usage } from './Usage.js';

const PARTS = { reports: Reports, players: Players, site: Site, log: Log, usage: Usage };
type Part = keyof typeof PARTS;

const findPlayer = async () =>
  (await refreshPlayer()) === undefined ? NO_ANSWER : ({ ok: true, value: null } as const);

export default function HostPage() {
  useTitle(conduct('nav.host'));
  const lookup = useFetched(findPlayer);
  // A player's menu leads here with their id.
  const [part, setPart] = useState<Part>(location.hash ? 'players' : 'reports');
  const Shown = PARTS[part];
  const player = me.value;
  return (
    <div class="page one-column host">
      <h1>{conduct('nav.host')}</h1>
      {player === undefined && <Pending fetched={lookup} />}
      {player !== undefined && !player?.moderator && <NoEntry id={player?.id} />}
      {player?.moderator && (
        <>
          <Choice
            legend={t('show')}
            options={(Object.keys(PARTS) as Part[]).map((value) => ({ value, label: t(value) }))}
            value={part}
            onChange={setPart}
          />
          <Shown />
        </>
      )}
    </div>
  );
}

function NoEntry({ id }: { id: string | undefined }) {
  const makePlayer = async () => (await ensurePlayer()) ?? notifyFailure('network');
  return (
    <Section title={t('closed')}>
      <p>{t(id ? 'closed.command' : 'closed.noPlayer')}</p>
      {id ? (
        <code>rey-oculto moderator add {id}</code>
      ) : (
        <button type="button" class="button" onClick={() => void makePlayer()}>
          {t('closed.make')}
        </button>
      )}
    </Section>
  );
}
