/** The one thing to offer a returning player who has no game waiting. */
import type { BotLevel } from '../protocol/constants.js';
import type { Fact } from '../protocol/index.js';
import { dayOf, hasTriedDaily } from '../puzzles/daily.js';
import { factsOf } from './facts.js';
import { levelsBeaten, nextLevel } from './games.js';
import { isPlayLesson, lessonsDone, PLAY_LESSONS, RULES_LESSONS, type LessonName } from './lessons.js';

export type NextStep =
  | { readonly type: 'daily' | 'puzzles' }
  | { readonly type: 'lesson'; readonly lesson: LessonName }
  | { readonly type: 'level'; readonly level: BotLevel };

export interface Circumstances {
  readonly now: number;
  /** The id of today's puzzle. */
  readonly daily: string;
  /** What the server knows besides the facts: whether a game was finished, and the levels that were beaten there. */
  readonly hasPlayed: boolean;
  readonly beaten: readonly BotLevel[];
}

/** A day's round is its puzzle, one lesson and a game. Someone in the middle of the rules finishes those first. */
export function nextStep(facts: readonly Fact[], { now, daily, hasPlayed, beaten }: Circumstances): NextStep {
  const done = lessonsDone(facts);
  const reached = RULES_LESSONS.findLastIndex((name) => done.has(name));
  const rule = RULES_LESSONS[reached + 1];
  if (rule && reached >= 0 && !hasPlayed && factsOf(facts, 'game').length === 0)
    return { type: 'lesson', lesson: rule };
  if (!hasTriedDaily(facts, daily, now)) return { type: 'daily' };

  const lesson = PLAY_LESSONS.find((name) => !done.has(name));
  const level = nextLevel([...beaten, ...levelsBeaten(facts)]);
  const learntToday = factsOf(facts, 'lesson').some((one) => isPlayLesson(one.lesson) && dayOf(one.at) === dayOf(now));
  if (lesson && !(learntToday && level)) return { type: 'lesson', lesson };
  return level ? { type: 'level', level } : { type: 'puzzles' };
}
