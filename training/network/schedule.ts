import type { DiceSetting } from '../../shared/rules/index.js';
import type { PlayOptions } from './self-play.js';

export interface Round extends PlayOptions {
  readonly games: number;
  /** Adam's learning rate. */
  readonly rate: number;
}

interface Schedule {
  /** The round of another setting whose weights it starts from. Without one, they are random. */
  readonly from?: readonly [DiceSetting, number];
  readonly rounds: readonly Round[];
}

const round = (games: number, rate: number, lambda: number): Round => ({ games, rate, lambda });

export const SCHEDULES: Readonly<Record<DiceSetting, Schedule>> = {
  pieces: {
    rounds: [
      round(1500, 0.001, 0.9),
      round(4000, 0.001, 0.8),
      round(8000, 0.0007, 0.8),
      round(12_000, 0.0007, 0.7),
      round(16_000, 0.0005, 0.7),
      round(20_000, 0.0003, 0.7),
    ],
  },
  kinds: { from: ['pieces', 4], rounds: [round(5000, 0.0007, 0.7), round(9000, 0.0003, 0.7)] },
  off: { from: ['pieces', 2], rounds: [round(3000, 0.001, 0.7), round(7000, 0.0007, 0.7), round(8000, 0.0003, 0.7)] },
};
