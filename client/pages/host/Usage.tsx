import { GAME_KINDS } from '../../../shared/protocol/constants.js';
import type { Usage as Counts } from '../../../shared/protocol/index.js';
import { host as t } from '../../content/locales/host/index.js';
import { language } from '../../platform/language.js';
import { Pending, Section } from '../../session/Section.js';
import { useHostList } from './acts.js';

type Day = Counts['days'][number];
type Series = readonly [label: string, count: (day: Day) => number];

const dayText = ({ day }: Day) =>
  new Date(day).toLocaleDateString(language.value, { day: 'numeric', month: 'short', timeZone: 'UTC' });

export function Usage() {
  const fetched = useHostList<Counts>('usage');
  const days = fetched.value?.days;
  const players: Series[] = [
    [t('usage.returning'), (day) => day.returningPlayers],
    [t('usage.new'), (day) => day.newPlayers],
  ];
  const games = GAME_KINDS.map((kind): Series => [t(`kind.${kind}`), (day) => day.games[kind]]);
  return (
    <>
      <Pending fetched={fetched} />
      {days && (
        <>
          <Chart title={t('players')} days={days} series={players} />
          <Chart title={t('usage.games')} days={days} series={games} />
          <Chart title={t('usage.puzzles')} days={days} series={[[t('usage.tries'), (day) => day.puzzles]]} />
          <p class="hint">{t('usage.method')}</p>
        </>
      )}
    </>
  );
}

/** A stack of bars for each day, with the same numbers in a table below. */
function Chart({ title, days, series }: { title: string; days: readonly Day[]; series: readonly Series[] }) {
  const most = Math.max(...days.map((day) => series.reduce((sum, [, count]) => sum + count(day), 0)));
  return (
    <Section title={title}>
      <div aria-hidden="true">
        <p class="hint">{t('usage.most', { most })}</p>
        <div class="host-bars">
          {days.map((day) => (
            <div key={day.day}>
              {series.map(([label, count], index) => (
                <i key={label} data-series={index} style={{ height: `${(100 * count(day)) / (most || 1)}%` }} />
              ))}
            </div>
          ))}
        </div>
        <p class="panel-title hint">
          {[days[0], days.at(-1)].map((day) => day && <span key={day.day}>{dayText(day)}</span>)}
        </p>
        <p class="host-legend">
          {series.map(([label], index) => (
            <span key={label}>
              <i data-series={index} /> {label}
            </span>
          ))}
        </p>
      </div>
      <details>
        <summary>{t('usage.numbers')}</summary>
        <table class="figures">
          <thead>
            <tr>
              <th scope="col">{t('usage.day')}</th>
              {series.map(([label]) => (
                <th key={label} scope="col">
                  {label}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {days.toReversed().map((day) => (
              <tr key={day.day}>
                <th scope="row">{dayText(day)}</th>
                {series.map(([label, count]) => (
                  <td key={label}>{count(day)}</td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </details>
    </Section>
  );
}
