import type { LessonName } from '../../../shared/progress/lessons.js';
import { Position, unwrap } from '../../../shared/rules/index.js';
import type { GameSetup, Move, Throw, Turn } from '../../../shared/rules/index.js';
import type en from '../../content/locales/learn/en.js';

type Named<Suffix extends string, Key = keyof typeof en> = Key extends `${infer Name}.${Suffix}` ? Name : never;

/** One thing for the learner, who plays White, to do. */
export interface Task {
  /** Its words are `name.text` and `name.ask`. */
  readonly name: Named<'ask'>;
  /** `watch` holds Black's reply back until the learner has taken in what happened. `name` asks for Black's card. */
  readonly action: 'move' | 'throw' | 'choose' | 'name' | 'watch';
  readonly throw?: Throw;
  /** The move that is asked for. Without one, any that the rules allow will do. */
  readonly answer?: Move;
  /** Black's turn after it. */
  readonly reply?: Turn;
}

export interface Lesson {
  /** Its words are `name.title` and `name.done`. */
  readonly name: LessonName;
  readonly setup: Required<GameSetup>;
  /** Whether the cards are on the table. */
  readonly secrets?: boolean;
  readonly tasks: readonly [Task, ...Task[]];
}

const CARDS = { white: 'Nb', black: 'Bc' } as const;

const at = (placement: string) => unwrap(Position.fromFen(`${placement} w - - 0 1`));
const withoutDice = (placement: string) => ({ position: at(placement), dice: 'off', cards: CARDS }) as const;
const withDice = (position: Position) => ({ position, dice: 'pieces', cards: CARDS }) as const;

const move = (name: Task['name'], answer: Move, reply?: Move): Task => ({
  name,
  action: 'move',
  answer,
  reply: reply ? { move: reply, throw: null } : undefined,
});

const FIRST_THROW: Throw = ['Nb', 'Pe', 'Rh'];
const SKIRMISH = at('6rk/6pp/4p3/3b2N1/8/2N5/5PPP/6K1');

/** The lessons in the rules. */
export const LESSONS: readonly [Lesson, ...Lesson[]] = [
  {
    name: 'pawn',
    setup: withoutDice('1k6/8/8/8/3P3n/8/8/7K'),
    tasks: [move('pawn.step', 'd4e4', 'h4f3'), move('pawn.take', 'e4f3')],
  },
  {
    name: 'knight',
    setup: withoutDice('6k1/6p1/3r4/5p2/8/8/8/1N2K3'),
    tasks: [move('knight.slide', 'b1b5', 'g7g6'), move('knight.take', 'b5d6')],
  },
  {
    name: 'bishop',
    setup: withoutDice('6k1/p7/6n1/8/8/8/8/2B1K3'),
    tasks: [move('bishop.step', 'c1c2', 'a7a6'), move('bishop.take', 'c2g6')],
  },
  {
    name: 'rook',
    setup: withoutDice('6k1/7p/1b6/8/8/8/8/R3K3'),
    tasks: [move('rook.step', 'a1b2', 'h7h6'), move('rook.take', 'b2b6')],
  },
  { name: 'queen', setup: withoutDice('6k1/5p2/8/7r/8/8/8/3QK3'), tasks: [move('queen.take', 'd1h5')] },
  { name: 'king', setup: withoutDice('6k1/7p/8/n7/8/8/8/4K3'), tasks: [move('king.take', 'e1a5')] },
  {
    name: 'check',
    setup: withoutDice('4r3/p7/8/1k6/8/8/8/4K3'),
    tasks: [move('check.step', 'e1d1', 'e8d8'), move('check.take', 'd1d8')],
  },
  {
    name: 'dice',
    setup: withDice(Position.initial),
    tasks: [
      { name: 'dice.throw', action: 'throw', throw: FIRST_THROW },
      { name: 'dice.move', action: 'move', throw: FIRST_THROW, reply: { move: 'g8f6', throw: ['Pa', 'Pd', 'Ng'] } },
      { name: 'dice.joker', action: 'move', throw: ['J', 'Pd', 'Pg'] },
    ],
  },
  {
    name: 'pass',
    setup: withDice(Position.initial),
    tasks: [{ name: 'pass.throw', action: 'throw', throw: ['Ra', 'Bc', 'Rh'] }],
  },
  {
    name: 'card',
    setup: { ...withDice(Position.initial), dice: 'off' },
    secrets: true,
    tasks: [{ name: 'card.choose', action: 'choose' }],
  },
  {
    name: 'crowning',
    setup: { ...withDice(at('6rk/p5pp/8/6N1/8/8/5PPP/1R1Q2K1')), cards: { white: 'Ph', black: 'Pa' } },
    secrets: true,
    tasks: [
      { name: 'crowning.mate', action: 'move', throw: ['Ra', 'Bf', 'Ng'], answer: 'g5f7' },
      { name: 'crowning.heir', action: 'watch', reply: { move: 'a7a6', throw: ['Pa', 'Pd', 'Rh'] } },
      { name: 'crowning.win', action: 'move', throw: ['Pb', 'Qd', 'Pg'], answer: 'd1a4' },
    ],
  },
  {
    name: 'capture',
    setup: withDice(SKIRMISH),
    secrets: true,
    tasks: [
      {
        name: 'capture.take',
        action: 'move',
        throw: ['Nb', 'Ke', 'Ph'],
        answer: 'c3d5',
        reply: { move: 'e6d5', throw: ['Pb', 'Pe', 'Pg'] },
      },
    ],
  },
  {
    name: 'draw',
    setup: withDice(SKIRMISH.after('c3d5').after('e6d5')),
    secrets: true,
    tasks: [{ name: 'draw.mate', action: 'move', throw: ['Nb', 'Ke', 'Ng'], answer: 'g5f7' }],
  },
];
