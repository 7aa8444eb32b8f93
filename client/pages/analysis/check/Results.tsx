import { useEffect, useRef, useState } from 'preact/hooks';
import type { Verdict } from '../../../../shared/record/index.js';
import type { Card, Side } from '../../../../shared/rules/index.js';
import { announce } from '../../../ui/messages.js';
import { Icon, IconButton } from '../../../ui/Icon.js';
import { language } from '../../../platform/language.js';
import { game } from '../../../content/locales/game/index.js';
import { records as t } from '../../../content/locales/records/index.js';
import { playerName, scoreText } from '../../../content/words.js';
import { roomPath } from '../../../platform/urls.js';
import { common } from '../../../content/locales/common/index.js';
import { Link } from '../../../ui/navigation.js';
import { openRecord, variationWarnings, type NotOpened, type Opened } from '../opening.js';
import type { Verification } from './verification.js';
import { PAGE_SIZE, type Entry } from './messages.js';
import { CardQuestion, missingCards } from './CardQuestion.js';
import { checkedGame } from './typed.js';
import { verdictState, VerdictBox } from './VerdictBox.js';

/** The page's text box, with the record in it. */
export interface TextBox {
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
  /** Whether the board already has the first game, perhaps with changes. */
  readonly resumed: boolean;
  readonly onOpen: (opened: Opened) => void;
}

const formatCount = (count: number) => count.toLocaleString(language.value);

export function Results({ verification, first, box, resumed, onOpen }: ResultsProps) {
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
    if (!entry || resumed) return;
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
            <VerdictBox verdict={entry.verdict} tooLong={!entry.board} onShowLine={box?.showLine ?? null} />
            {box &&
              missingCards(entry.verdict).map((side) => (
                <CardQuestion key={side} side={side} onAnswer={(card) => box.addCard(entry, side, card)} />
              ))}
            <OnBoard entry={entry} onOpen={resumed && !chosen ? null : onOpen} />
          </section>
        )}
      </div>
    </div>
  );
}

/** Puts a game that holds on the board, and says whose it is. */
function OnBoard({ entry, onOpen }: { entry: Entry; onOpen: ResultsProps['onOpen'] | null }) {
  const { number, verdict, board } = entry;
  const [refusal, setRefusal] = useState<NotOpened | null>(null);
  useEffect(() => {
    let current = true;
    checkedGame.value = number;
    if (!board) return undefined;
    void openRecord(board.pgn).then((opening) => {
      if (!current) return;
      if ('why' in opening) setRefusal(opening);
      else onOpen?.({ ...opening, warnings: variationWarnings(board.faults, true) });
    });
    return () => (current = false);
  }, []);

  if (refusal) {
    return (
      <p class="warning" role="alert">
        {refusal.why()} {refusal.inPlay && <Link to={roomPath(refusal.inPlay)}>{common('back.label')}</Link>}
      </p>
    );
  }
  if (!verdict.ok || !board) return null;
  const { score, turns } = verdict.game;
  return (
    <div class="row on-board">
      <p>
        <Players verdict={verdict} /> · {score === '*' ? t('import.unfinished') : scoreText(score)}
      </p>
      {turns.length > 0 && (
        <Link to={`/review#${new URLSearchParams({ pgn: board.pgn })}`} class="button primary">
          {t('import.review')}
        </Link>
      )}
    </div>
  );
}

function Players({ verdict: { names, levels } }: { verdict: Verdict }) {
  const nameOf = (side: Side) => playerName({ name: names[side], bot: levels[side] }) ?? game(side);
  return (
    <span class="who">
      <bdi>{nameOf('white')}</bdi> – <bdi>{nameOf('black')}</bdi>
    </span>
  );
}

function GameItem({ entry, current, onChoose }: { entry: Entry; current: boolean; onChoose: (entry: Entry) => void }) {
  const { verdict, number } = entry;
  const state = verdictState(verdict);
  return (
    <li>
      <button type="button" class={state} aria-current={current} onClick={() => onChoose(entry)}>
        <span class="hint">{formatCount(number)}</span>
        <Players verdict={verdict} />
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
