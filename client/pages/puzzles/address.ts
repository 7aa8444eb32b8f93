/** A puzzle's address. Its fragment says how the next one is chosen: by a theme, as part of a lesson, or by rating alone. */
import { isPlayLesson, LESSON_PUZZLES, PLAY_LESSONS, type PlayLesson } from '../../../shared/progress/lessons.js';
import { nextPuzzle } from '../../../shared/progress/next-puzzle.js';
import { THEMES, type Theme } from '../../../shared/protocol/constants.js';
import { catalogue } from '../../progress/catalogue.js';
import { facts } from '../../progress/progress.js';

export interface Series {
  readonly theme?: Theme | undefined;
  /** `step` counts the lesson's puzzles from 1. */
  readonly lesson?: { readonly name: PlayLesson; readonly step: number };
}

function lessonSeries(name: PlayLesson, step: number): Series | null {
  const theme = LESSON_PUZZLES[name][step - 1];
  return theme ? { theme, lesson: { name, step } } : null;
}

export function readSeries(): Series {
  const given = new URLSearchParams(location.hash.slice(1));
  const lesson = given.get('lesson') ?? '';
  const ofLesson = isPlayLesson(lesson) ? lessonSeries(lesson, Number(given.get('step') ?? 1)) : null;
  return ofLesson ?? { theme: THEMES.find((theme) => theme === given.get('theme')) };
}

export function puzzlePath(id: string, { theme, lesson }: Series = {}): string {
  const fragment = lesson ? `#lesson=${lesson.name}&step=${lesson.step}` : theme ? `#theme=${theme}` : '';
  return `/puzzles/${id}${fragment}`;
}

export function pathOfNew(series: Series, leaving?: string): string {
  const wish = { now: Date.now(), random: Math.random, theme: series.theme, leaving };
  return puzzlePath(nextPuzzle(catalogue, facts.value, wish), series);
}

/** The lesson that follows, if this is the last puzzle of one that has a successor. */
export function lessonAfter({ lesson }: Series): PlayLesson | undefined {
  return lesson && !lessonSeries(lesson.name, lesson.step + 1)
    ? PLAY_LESSONS[PLAY_LESSONS.indexOf(lesson.name) + 1]
    : undefined;
}

export function pathAfter(id: string, series: Series): string {
  const { lesson } = series;
  if (lessonAfter(series)) return `/learn#${lessonAfter(series)}`;
  return pathOfNew(lesson ? (lessonSeries(lesson.name, lesson.step + 1) ?? {}) : series, id);
}
