import { useEffect, useRef, useState } from 'preact/hooks';
import type { Verdict } from '../../../shared/record/index.js';
import { bySide } from '../../../shared/rules/index.js';
import { announce } from '../../app/messages.js';
import { Icon, IconButton } from '../../components/Icon.js';
import { language } from '../../platform/language.js';
import { game } from '../../content/locales/game/index.js';
import { records as t } from '../../content/locales/records/index.js';
import { playerName, scoreText } from '../../content/words.js';
import type { Check } from './check.js';
import { PAGE_SIZE, type Entry } from './messages.js';
import { Replay } from './Replay.js';
import { standing, VerdictBox } from './VerdictBox.js';

interface ResultsProps {
  readonly check: Check;
  /** Null when the record is not in the text box. */
  readonly onShowLine: ((line: number) => void) | null;
}

const figure = (count: number) => count.toLocaleString(language.value);

const namesOf = ({ names, levels }: Verdict) => bySide((side) => playerName({ name: names[side], bot: levels[side] }));

export function Results({ check, onShowLine }: ResultsProps) {
  const [chosen, setChosen] = useState<Entry | null>(null);
  const top = useRef<HTMLDivElement>(null);
  const { games, refused, done } = check.report.value;
  const entries = check.page.value?.entries ?? [];
  const entry = chosen ?? entries[0];
  const several = games > 1 || entries.length > 1;
  const summary = t('import.count', { games: figure(games), refused: figure(refused) });

  useEffect(() => {
    if (done && entry) announce(several ? summary : t(`verdict.${standing(entry.verdict)}`));
  }, [done]);

  useEffect(() => {
    if (!entry) return;
    top.current?.scrollIntoView();
    // Out of the text box, where the arrow keys would not step through the game.
    top.current?.focus({ preventScroll: true });
  }, [entry === undefined]);

  const status = check.failed.value ? t('import.failed') : !done && t('import.busy', { games: figure(games) });
  const verdict = entry && <VerdictBox verdict={entry.verdict} tooLong={entry.tooLong} onShowLine={onShowLine} />;
  return (
    <div ref={top} class="results" tabIndex={-1}>
      <div class="page">
        {status && <p class="warning">{status}</p>}
        {several && (
          <section class="panel stack games">
            <h2>{summary}</h2>
            <ol>
              {entries.map((one) => (
                <GameLine key={one.number} entry={one} current={one.number === entry?.number} onChoose={setChosen} />
              ))}
            </ol>
            {done && games > PAGE_SIZE && <Pager check={check} />}
          </section>
        )}
        {verdict && <section class="panel">{verdict}</section>}
      </div>
      {entry?.verdict.ok && !entry.tooLong && (
        <Replay key={entry.number} record={entry.verdict.game} names={namesOf(entry.verdict)} />
      )}
    </div>
  );
}

function GameLine({ entry, current, onChoose }: { entry: Entry; current: boolean; onChoose: (entry: Entry) => void }) {
  const { verdict, number } = entry;
  const state = standing(verdict);
  const names = namesOf(verdict);
  return (
    <li>
      <button type="button" class={state} aria-current={current} onClick={() => onChoose(entry)}>
        <span class="hint">{figure(number)}</span>
        <span class="who">
          <bdi>{names.white ?? game('white')}</bdi> – <bdi>{names.black ?? game('black')}</bdi>
        </span>
        {verdict.ok && <span class="score">{scoreText(verdict.game.score)}</span>}
        <span class="state">
          <Icon name={verdict.ok ? 'check' : 'close'} />
          {t(`state.${state}`)}
        </span>
      </button>
    </li>
  );
}

function Pager({ check }: { check: Check }) {
  const { games, refused } = check.report.value;
  const { from, onlyRefused } = check.page.value?.listing ?? { from: 0, onlyRefused: false };
  const busy = check.turning.value;
  const turn = (by: number) => () => check.list({ from: from + by * PAGE_SIZE, onlyRefused });
  const last = from + PAGE_SIZE >= (onlyRefused ? refused : games);
  return (
    <div class="row" aria-busy={busy}>
      <IconButton icon="previous" label={t('import.earlier')} disabled={busy || from === 0} onClick={turn(-1)} />
      <IconButton icon="next" label={t('import.later')} disabled={busy || last} onClick={turn(1)} />
      {refused > 0 && (
        <button type="button" class="button" onClick={() => check.list({ from: 0, onlyRefused: !onlyRefused })}>
          {t(onlyRefused ? 'import.all' : 'import.onlyRefused')}
        </button>
      )}
    </div>
  );
}
