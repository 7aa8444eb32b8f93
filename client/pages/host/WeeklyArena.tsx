import { useState } from 'preact/hooks';
import { common } from '../../content/locales/common/index.js';
import { host as t } from '../../content/locales/host/index.js';
import { startText } from '../../content/slow-words.js';
import { Events } from '../../game/list/Events.js';
import { Pending, Section } from '../../session/Section.js';
import { createTournament, listedEvents } from '../../session/tournaments.js';
import { useFetched } from '../../session/useFetched.js';
import { notify } from '../../ui/messages.js';
import { SafeButton } from '../../ui/SafeButton.js';

const SUNDAY_EVENING = { weekday: 0, hour: 19 };

function nextStart(): number {
  const start = new Date();
  start.setHours(SUNDAY_EVENING.hour, 0, 0, 0);
  while (start.getDay() !== SUNDAY_EVENING.weekday || start.getTime() <= Date.now()) start.setDate(start.getDate() + 1);
  return start.getTime();
}

/** One press gives the server a fixed hour. */
export function WeeklyArena() {
  const fetched = useFetched(listedEvents);
  const [busy, setBusy] = useState(false);
  const weekly = fetched.value?.tournaments.filter(({ system, repeat }) => system === 'arena' && repeat === 'weekly');

  async function create() {
    if (busy) return;
    setBusy(true);
    const answer = await createTournament({
      ...{ name: t('arena.name'), system: 'arena', minutes: 60, clock: { initial: 300, increment: 3 } },
      ...{ rated: true, forfeitAfter: 60, listed: true, repeat: 'weekly', startsAt: nextStart() },
      timeZone: Intl.DateTimeFormat().resolvedOptions().timeZone,
    });
    setBusy(answer.ok);
    if (!answer.ok) notify(common(`error.${answer.error.code}`));
    fetched.retry();
  }

  return (
    <Section title={t('arena.name')}>
      <Pending fetched={fetched} />
      <Events events={weekly ?? []} />
      {weekly?.length === 0 && (
        <>
          <p class="hint">{t('arena.means', { time: startText(nextStart()) })}</p>
          <SafeButton class="button primary" aria-disabled={busy} onClick={() => void create()}>
            {t('arena.do')}
          </SafeButton>
        </>
      )}
    </Section>
  );
}
