/** The places that the page can show, and the one that it opens at. */
import { isPlayLesson, PLAY_LESSONS, RULES_LESSONS, type LessonName } from '../../../shared/progress/lessons.js';
import { storedChoice } from '../../platform/storage.js';

/** The rules close with a summary. */
export type Stop = LessonName | 'end';

const RULES: readonly Stop[] = [...RULES_LESSONS, 'end'];
const STOPS = [...RULES, ...PLAY_LESSONS];

export const courseOf = (stop: Stop): readonly Stop[] => (isPlayLesson(stop) ? PLAY_LESSONS : RULES);

export const stopAfter = (stop: Stop): Stop | undefined => STOPS[STOPS.indexOf(stop) + 1];

const bookmark = storedChoice<Stop | null>('lesson', STOPS, null);

/** Puts the lesson on show in the address. A reload, or the next visit, goes on at `resumeAt`. */
export function keepPlace(shown: Stop, resumeAt: Stop = shown): void {
  bookmark.value = resumeAt;
  history.replaceState(resumeAt, '', `${location.pathname}${location.search}#${shown}`);
}

/** Where this tab was, or what a link names, or where this browser was, or else after the last lesson done anywhere. */
export function firstStop(done: ReadonlySet<string>): Stop {
  const wishes: unknown[] = [history.state, location.hash.slice(1), bookmark.peek()];
  const [wanted] = wishes.flatMap((wish) => STOPS.find((stop) => stop === wish) ?? []);
  const reached = STOPS.findLastIndex((stop) => done.has(stop));
  return wanted ?? STOPS[reached + 1] ?? 'end';
}
