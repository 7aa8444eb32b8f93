import { useEffect, useRef, useState } from 'preact/hooks';
import type { Verdict } from '../../../shared/record/index.js';
import { bySide, type Card, type Side } from '../../../shared/rules/index.js';
import { announce } from '../../ui/messages.js';
import { Icon, IconButton } from '../../ui/Icon.js';
import { language } from '../../platform/language.js';
import { game } from '../../content/locales/game/index.js';
import { records as t } from '../../content/locales/records/index.js';
import { playerName, scoreText } from '../../content/words.js';
import type { Verification } from './verification.js';
import { PAGE_SIZE, type Entry } from './messages.js';
import { CardQuestion, missingCards } from './CardQuestion.js';
import { Onward } from './Onward.js';
import { Replay } from './Replay.js';
import { verdictState, VerdictBox } from './VerdictBox.js';

/** The page's text box, with the record in it. */
export interface TextBox {
  readonly text: () => string;
  readonly showLine: (line: number) => void;
  /** Writes a card into one game of the record, and checks it again. */
  readonly addCard: (entry: Entry, side: Side, card: Card) => void;
}

interface ResultsProps {
  readonly verification: Verification;
  /** The number of the game to show first, if it is among those listed. */
  readonly first: number;
  /** Null when the record is too long for it. */
  readonly box: TextBox | null;
}

const formatCount = (count: number) => count.toLocaleString(language.value);

const namesOf = ({ names, levels }: Verdict) => bySide((side) => playerName({ name: names[side], bot: levels[side] }));

export function Results({ verification, first, box }: ResultsProps) {
  const [chosen, setChosen] = useState<Entry | null>(null);
  const top = useRef<HTMLDivElement>(null);
  const { games, refused, done } = verification.report.value;
  const entries = verification.page.value?.entries ?? [];
  const entry = chosen ?? entries[first - 1] ?? entries[0];
  const several = games > 1 || entries.length > 1;
  const summary = t('import.count', { games: formatCount(games), refused: formatCount(refused) });

  useEffect(() => {
    if (done && entry) announce(several ? summary : t(`verdict.${verdictState(entry.verdict)}`));
  }, [done]);

  useEffect(() => {
    if (!entry) return;
    top.current?.scrollIntoView();
    // Out of the text box, where the arrow keys would not step through the game.
    top.current?.focus({ preventScroll: true });
  }, [entry === undefined]);

  const status = verification.failed.value
    ? t('import.failed')
    : !done && t('import.busy', { games: formatCount(games) });
  return (
    <div ref={top} class="results" tabIndex={-1}>
      <div class="page">
        {status && <p class="warning">{status}</p>}
        {several && (
          <section class="panel stack games">
            <h2>{summary}</h2>
            <ol>
              {entries.map((one) => (
                <GameItem key={one.number} entry={one} current={one.number === entry?.number} onChoose={setChosen} />
              ))}
            </ol>
            {done && games > PAGE_SIZE && <Pager verification={verification} />}
          </section>
        )}
        {entry && (
          <section key={entry.number} class="panel stack judged">
            <VerdictBox verdict={entry.verdict} tooLong={entry.tooLong} onShowLine={box?.showLine ?? null} />
            {box &&
              missingCards(entry.verdict).map((side) => (
                <CardQuestion key={side} side={side} onAnswer={(card) => box.addCard(entry, side, card)} />
              ))}
            {entry.verdict.ok && !entry.tooLong && (
              <Onward verdict={entry.verdict} original={box && !several ? box.text() : null} />
            )}
          </section>
        )}
      </div>
      {entry?.verdict.ok && !entry.tooLong && (
        <Replay key={entry.number} record={entry.verdict.game} names={namesOf(entry.verdict)} />
      )}
    </div>
  );
}

function GameItem({ entry, current, onChoose }: { entry: Entry; current: boolean; onChoose: (entry: Entry) => void }) {
  const { verdict, number } = entry;
  const state = verdictState(verdict);
  const names = namesOf(verdict);
  return (
    <li>
      <button type="button" class={state} aria-current={current} onClick={() => onChoose(entry)}>
        <span class="hint">{formatCount(number)}</span>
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

function Pager({ verification }: { verification: Verification }) {
  const { games, refused } = verification.report.value;
  const { from, onlyRefused } = verification.page.value?.listing ?? { from: 0, onlyRefused: false };
  const busy = verification.loadingPage.value;
  const turn = (by: number) => () => verification.list({ from: from + by * PAGE_SIZE, onlyRefused });
  const last = from + PAGE_SIZE >= (onlyRefused ? refused : games);
  return (
    <div class="row" aria-busy={busy}>
      <IconButton icon="previous" label={t('import.earlier')} disabled={busy || from === 0} onClick={turn(-1)} />
      <IconButton icon="next" label={t('import.later')} disabled={busy || last} onClick={turn(1)} />
      {refused > 0 && (
        <button type="button" class="button" onClick={() => verification.list({ from: 0, onlyRefused: !onlyRefused })}>
          {t(onlyRefused ? 'import.all' : 'import.onlyRefused')}
        </button>
      )}
    </div>
  );
}
