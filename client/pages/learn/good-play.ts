/** The lessons in good play. Tests hold each move that is asked for to the engine's judgement. */
import { Position, unwrap, type BySide, type Card, type Throw } from '../../../shared/rules/index.js';
import type { Lesson } from './lessons.js';

const at = (placement: string, cards: BySide<Card>, turn = 'w') =>
  ({ position: unwrap(Position.fromFen(`${placement} ${turn} - - 0 1`)), dice: 'pieces', cards }) as const;

const TELLING_THROW: Throw = ['Pb', 'Bc', 'Ng'];

export const GOOD_PLAY: readonly Lesson[] = [
  {
    name: 'choice',
    setup: { position: Position.initial, dice: 'off', cards: { white: 'Pb', black: 'Bc' } },
    secrets: true,
    tasks: [{ name: 'choice.pick', action: 'choose' }],
  },
  {
    name: 'values',
    setup: at('r5k1/pp3ppp/2p5/3b4/8/8/PPP2PPP/1N1R2K1', { white: 'Pa', black: 'Pb' }),
    secrets: true,
    tasks: [{ name: 'values.take', action: 'move', throw: ['Ra', 'Bc', 'Ph'], answer: 'd1d5' }],
  },
  {
    name: 'throws',
    setup: at('3r2k1/pp3ppp/2p1p3/3n1n2/8/4N3/PPP2PPP/R4RK1', { white: 'Pa', black: 'Pb' }),
    secrets: true,
    tasks: [{ name: 'throws.take', action: 'move', throw: ['Pb', 'Bc', 'Ng'], answer: 'e3f5' }],
  },
  {
    name: 'mobility',
    setup: at('7k/p5p1/8/8/1p6/8/P4PPP/1R4K1', { white: 'Ph', black: 'Pg' }),
    secrets: true,
    tasks: [
      {
        name: 'mobility.take',
        action: 'move',
        throw: ['Ra', 'Bc', 'Pf'],
        answer: 'b1b4',
        reply: { move: 'pass', throw: ['Pb', 'Qd', 'Rh'] },
      },
    ],
  },
  {
    name: 'bluff',
    setup: at('3q2k1/pp3ppp/4p3/7n/3P4/2P3N1/PP3PPP/3Q2K1', { white: 'Pd', black: 'Pb' }),
    secrets: true,
    tasks: [
      {
        name: 'bluff.stay',
        action: 'move',
        throw: ['Pa', 'Pd', 'Ng'],
        answer: 'g3h5',
        reply: { move: 'e6e5', throw: ['Nb', 'Pe', 'Rh'] },
      },
      { name: 'bluff.save', action: 'move', throw: ['Pa', 'Pd', 'Pf'], answer: 'd4e5' },
    ],
  },
  {
    name: 'reading',
    setup: at('r5k1/p4ppp/4n3/1p6/3B4/2P5/P4PPP/1R4K1', { white: 'Ph', black: 'Pb' }, 'b'),
    secrets: true,
    tasks: [
      { name: 'reading.watch', action: 'watch', throw: TELLING_THROW, reply: { move: 'b5c6', throw: TELLING_THROW } },
      { name: 'reading.name', action: 'name' },
    ],
  },
  {
    name: 'battler',
    setup: at('r4rk1/pp3ppp/8/6N1/8/3Q4/PP3PPP/6K1', { white: 'Pa', black: 'Pb' }),
    secrets: true,
    tasks: [{ name: 'battler.mate', action: 'move', throw: ['Pb', 'Qd', 'Pf'], answer: 'd3h7' }],
  },
  {
    name: 'fallen',
    setup: at('2b2qrr/6pp/p*7/8/8/8/5PPP/1R1Q2K1', { white: 'Nb', black: 'Pa' }),
    secrets: true,
    tasks: [{ name: 'fallen.mate', action: 'move', throw: ['Pa', 'Qd', 'Pf'], answer: 'd1a4' }],
  },
];
