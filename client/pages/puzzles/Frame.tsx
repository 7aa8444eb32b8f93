import type { ComponentChildren } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { LESSON_PUZZLES } from '../../../shared/progress/lessons.js';
import { puzzleRating } from '../../../shared/progress/puzzles.js';
import { OWN_PUZZLE } from '../../../shared/protocol/constants.js';
import { dailyPuzzle } from '../../../shared/puzzles/daily.js';
import { game } from '../../content/locales/game/index.js';
import { progress } from '../../content/locales/progress/index.js';
import { puzzles as t } from '../../content/locales/puzzles/index.js';
import { navigate } from '../../platform/router.js';
import { catalogue } from '../../progress/catalogue.js';
import { facts } from '../../progress/progress.js';
import { classes } from '../../ui/classes.js';
import { Icon } from '../../ui/Icon.js';
import { useDoubleTapGuard } from '../../ui/presses.js';
import { lessonAfter, pathAfter, type Series } from './address.js';
import { MorePuzzles } from './MorePuzzles.js';
import type { AttemptState } from './useAttempt.js';

interface FrameProps {
  readonly id: string;
  readonly series: Series;
  readonly attempt: AttemptState;
  /** One of these changes whenever the buttons do. */
  readonly phase: string;
  readonly hinted?: boolean;
  readonly board: ComponentChildren;
  readonly buttons: ComponentChildren;
  /** What there is to read, beside or under the board. */
  readonly children: ComponentChildren;
}

function titleOf(id: string, { theme, lesson }: Series, daily: string): string {
  if (lesson) return t('title.lesson', { number: lesson.step, total: LESSON_PUZZLES[lesson.name].length });
  if (id.startsWith(OWN_PUZZLE)) return t('title.own');
  return theme ? progress(`theme.${theme}`) : id === daily ? progress('daily') : t('title');
}

/** The page around a puzzle. On a phone the buttons stay under the thumb, however much there is to read. */
export function Frame({ id, series, attempt: { change }, phase, hinted, board, buttons, children }: FrameProps) {
  // A puzzle that is open at midnight stays what it was.
  const [daily] = useState(() => dailyPuzzle(catalogue, Date.now()));
  const guard = useDoubleTapGuard(`${phase} ${hinted}`);
  return (
    <div class="puzzle" data-puzzle={id} data-phase={phase}>
      <div class="puzzle-head">
        <h1>{titleOf(id, series, daily)}</h1>
        <p class="hint">
          {t('rating')} <b>{puzzleRating(facts.value)}</b>
          {change !== 0 && (
            <b class={change > 0 ? 'gained' : 'dropped'}> {change > 0 ? `+${change}` : `−${-change}`}</b>
          )}
        </p>
      </div>
      <div class="puzzle-board">{board}</div>
      <div class="puzzle-talk">
        <p class="hint key-help">{game('board.help')}</p>
        {children}
      </div>
      <div class="puzzle-buttons" {...guard}>
        {buttons}
      </div>
      <MorePuzzles id={id} theme={series.lesson ? undefined : series.theme} />
    </div>
  );
}

export function Button({ label, primary, onClick }: { label: string; primary?: boolean; onClick: () => void }) {
  return (
    <button type="button" class={classes('button', { primary })} onClick={onClick}>
      {label}
    </button>
  );
}

/** It takes the focus as it appears, so that Enter goes on. */
export function NextButton({ id, series }: { id: string; series: Series }) {
  const [focus] = useState(() => (button: HTMLElement | null) => button?.focus({ preventScroll: true }));
  const pressed = useRef(false);
  // The button stays until the next page has come, and a second press must not choose yet another.
  const goOn = () => {
    if (!pressed.current) navigate(pathAfter(id, series));
    pressed.current = true;
  };
  return (
    <button ref={focus} type="button" class="button primary" onClick={goOn}>
      {t(lessonAfter(series) ? 'next.lesson' : 'next')}
      <Icon name="next" />
    </button>
  );
}
