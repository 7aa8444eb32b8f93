/** The two courses of lessons, and how far a player is in them. */
import type { Theme } from '../protocol/constants.js';
import type { Fact } from '../protocol/index.js';
import { factsOf } from './facts.js';

// prettier-ignore
export const RULES_LESSONS = [
  'pawn', 'knight', 'bishop', 'rook', 'queen', 'king', 'check', 'dice', 'pass', 'card', 'crowning', 'capture', 'draw',
] as const;

/** Each lesson in good play ends in a puzzle for each of these themes. */
export const LESSON_PUZZLES = {
  choice: ['rescue', 'rescue', 'rescue'],
  values: ['backward-capture', 'knight-slide', 'battler'],
  throws: ['odds', 'odds', 'odds'],
  mobility: ['pass', 'pass', 'pass'],
  bluff: ['bluff', 'rescue', 'bluff'],
  reading: ['unmask', 'unmask', 'unmask'],
  battler: ['mate', 'mate', 'mate'],
  fallen: ['drawing-mate', 'drawing-mate', 'drawing-mate'],
} as const satisfies Record<string, readonly Theme[]>;

export type PlayLesson = keyof typeof LESSON_PUZZLES;
export const PLAY_LESSONS = Object.keys(LESSON_PUZZLES) as PlayLesson[];

export type LessonName = (typeof RULES_LESSONS)[number] | PlayLesson;

export const isPlayLesson = (name: string): name is PlayLesson => Object.hasOwn(LESSON_PUZZLES, name);

/** Starting again undoes the lessons in the rules, and no others. */
export function lessonsDone(facts: readonly Fact[]): Set<string> {
  const restartedAt = factsOf(facts, 'restart').at(-1)?.at ?? -Infinity;
  const counted = factsOf(facts, 'lesson').filter(({ lesson, at }) => at > restartedAt || isPlayLesson(lesson));
  return new Set(counted.map(({ lesson }) => lesson));
}
