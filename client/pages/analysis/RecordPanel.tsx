import type { Signal } from '@preact/signals';
import { useId, useMemo } from 'preact/hooks';
import { resultOf, UNFINISHED, type StatedResult } from '../../../shared/record/analysis.js';
import { verifyRecord } from '../../../shared/record/index.js';
import { lineThrough, mainLineEnd } from '../../../shared/record/tree.js';
import { draw, isMated, SIDES, win, withSide, type Side } from '../../../shared/rules/index.js';
import { analysis as t } from '../../content/locales/analysis/index.js';
import { game } from '../../content/locales/game/index.js';
import { faultSentence } from '../../game/proof/faults.js';
import { fairness } from '../../game/proof/hashes.js';
import { NicknameField } from '../../ui/fields.js';
import { Link } from '../../ui/navigation.js';
import type { AnalysisProps } from './controller.js';
import { DownloadButton } from './ShareDialog.js';
import { resultText } from './words.js';

/** Without a reason, as for a checkmate whose cards nobody remembers. */
const BARE_RESULTS = (['1-0', '0-1', '1/2-1/2'] as const).map((score): StatedResult => ({ score, reason: null }));
const OFF_BOARD = [...SIDES.flatMap((side) => [win(side, 'resignation'), win(side, 'timeout')]), draw('agreement')];

const keyOf = ({ score, reason }: StatedResult) => `${score} ${reason ?? ''}`.trim();

/** What makes the main line a game's record: the players, the day and the result. */
export function RecordPanel({ controller, choosing }: AnalysisProps & { choosing: Signal<Side | null> }) {
  const analysis = controller.analysis.value;
  const { names, date, root } = analysis;
  const pgn = controller.pgn.value;
  const title = useId();
  const [verdict] = useMemo(() => [...verifyRecord(pgn, fairness)], [pgn]);

  const end = mainLineEnd(root);
  const { result: decided, cardNeeded } = end.game;
  const result = resultOf(analysis);
  const choices = [UNFINISHED, ...(isMated(end.position) ? [] : OFF_BOARD), ...BARE_RESULTS];
  if (!choices.some((choice) => keyOf(choice) === keyOf(result))) choices.push(result);

  const askForCard = () => {
    controller.goTo(lineThrough(root, []));
    choosing.value = cardNeeded;
  };

  return (
    <section class="panel stack analysis-record" aria-labelledby={title}>
      <h2 id={title}>{t('record.title')}</h2>
      <p class="hint">{t('record.hint')}</p>
      <div class="joined">
        {SIDES.map((side) => (
          <NicknameField
            key={side}
            label={game(side)}
            dir="auto"
            value={names[side] ?? ''}
            onInput={(name) => controller.describe({ names: withSide(names, side, name || null) })}
          />
        ))}
      </div>
      <label class="field">
        <span>{t('record.date')}</span>
        <input
          type="date"
          value={date?.replaceAll('.', '-') ?? ''}
          onChange={({ currentTarget }) =>
            controller.describe({ date: currentTarget.value.replaceAll('-', '.') || null })
          }
        />
      </label>
      <label class="field">
        <span>{t('record.result')}</span>
        <select
          value={keyOf(result)}
          disabled={decided !== null}
          onChange={({ currentTarget }) =>
            controller.describe({ stated: choices[currentTarget.selectedIndex] ?? UNFINISHED })
          }
        >
          {choices.map((choice) => (
            <option key={keyOf(choice)} value={keyOf(choice)}>
              {resultText(choice)}
            </option>
          ))}
        </select>
      </label>
      {verdict?.ok === false && (
        <p class="warning">{cardNeeded ? t('record.needsCard') : faultSentence(verdict.fault, false)}</p>
      )}
      {verdict?.ok === false && cardNeeded && (
        <button type="button" class="button primary" onClick={askForCard}>
          {t(`card.${cardNeeded}`)}
        </button>
      )}
      {verdict?.ok && <DownloadButton controller={controller} />}
      {verdict?.ok && end !== root && (
        <Link to={`/review#${new URLSearchParams({ pgn })}`} class="button">
          {t('record.review')}
        </Link>
      )}
    </section>
  );
}
