/** `review`: what the dice and the moves did to each game of a record. */
import {
  reviewGame,
  type HiddenKingStory,
  type Moment,
  type Reason,
  type Review,
  type ReviewedTurn,
} from '../../shared/engine/index.js';
import { describeFault, describeNote, type RecordedGame } from '../../shared/record/index.js';
import { replay, SIDES, startOf, takeStep, writeMove, type Side, type Step } from '../../shared/rules/index.js';
import { readArguments, type CliCommand } from './command.js';
import { printGames, textFormat, type Format } from './records.js';

const NAMES = { white: 'White', black: 'Black' };

const points = (value: number): number => Math.round(100 * Math.abs(value));
const counted = (count: number, word: string): string => `${count} ${word}${count === 1 ? '' : 's'}`;

const numbered = (step: Step): string =>
  `${step.before.fullMoves}${step.before.turn === 'white' ? '.' : '...'} ${writeMove(step)}`;

function verdictLine({ totals }: Review, side: Side): string {
  const { luck, loss, mistakes } = totals[side];
  const dice = `the dice ${luck < 0 ? 'took' : 'gave'} ${counted(points(luck), 'point')} in a hundred`;
  return `${NAMES[side]}: ${dice}; the moves gave away ${points(loss)}, with ${counted(mistakes.length, 'mistake')}`;
}

function reasonText(reason: Reason): string {
  const odds = 'throws' in reason && reason.throws !== null ? `, on ${reason.throws} throws in 216` : '';
  switch (reason.type) {
    case 'hangs':
      return `it left the ${reason.kind} on ${reason.square} to be taken${odds}`;
    case 'allows-mate':
      return `it allowed a mate${odds}`;
    case 'allows':
      return `it allowed ${reason.reply}${odds}`;
    case 'misses':
      return `it missed taking the ${reason.kind} on ${reason.square}`;
    case 'misses-mate':
      return 'it missed a mate';
    case 'position':
      return 'it left a weaker position';
  }
}

function momentText(moment: Moment, step: Step, best: string, reason?: Reason): string {
  const [who, size] = [NAMES[moment.side], points(moment.points)];
  switch (moment.type) {
    case 'mistake':
      return `${who} gave away ${size}; ${best} was better${reason ? `; ${reasonText(reason)}` : ''}`;
    case 'luck':
      return `the throw ${step.throw?.join(' ') ?? ''} ${moment.points < 0 ? 'cost' : 'gave'} ${who} ${size}`;
    case 'fall':
      return `${who}'s hidden king was captured`;
    case 'crowning':
      return `${who}'s hidden king was crowned`;
  }
}

function storyLine(side: Side, story: HiddenKingStory | null): string {
  if (!story) return `${NAMES[side]}'s card is not in the record`;
  const { card, dangers, survival, fellAt, crownedAt } = story;
  const odds = `had ${points(survival)} chances in a hundred of coming through`;
  const danger =
    dangers.length > 0 ? `stood in danger on ${counted(dangers.length, 'turn')}, ${odds},` : 'was never in danger';
  const fate = fellAt !== null ? 'was captured' : crownedAt !== null ? 'was crowned' : 'stayed hidden';
  return `${NAMES[side]}'s hidden king, ${card}, ${danger} and ${fate}`;
}

function report(game: RecordedGame, review: Review): string {
  const steps = replay(game.turns, game.cards, startOf(game));
  const moments = review.moments.flatMap((moment) => {
    const [step, turn] = [steps[moment.ply], review.turns[moment.ply]];
    if (!step || !turn) return [];
    const best = writeMove(takeStep(step.before, { move: turn.best, throw: step.throw }, game.cards));
    return `  ${numbered(step).padEnd(18)}${momentText(moment, step, best, turn.reason)}`;
  });
  const lines = [
    `Result: ${game.score}${game.reason ? ` ${game.reason}` : ''}`,
    ...SIDES.map((side) => verdictLine(review, side)),
    ...(review.luckWeight < 1 && review.totals.white.luck !== 0
      ? [`With this many mistakes, about ${points(review.luckWeight)}% of the luck counts`]
      : []),
    ...moments,
    ...SIDES.map((side) => storyLine(side, review.hiddenKings[side])),
    ...game.notes.map((note) => `Note: ${describeNote(note)}`),
  ];
  return `${lines.join('\n')}\n`;
}

const figuresOf = ({ move, best, loss, luck, unseen, chance }: ReviewedTurn) => ({
  move,
  best,
  loss,
  luck,
  unseen,
  chance,
});

/** A refused game keeps its line, so that the nth line is always the nth game's. */
const jsonFormat = (reviewOf: (game: RecordedGame) => Review): Format => ({
  game: (game) => `${JSON.stringify({ turns: reviewOf(game).turns.map(figuresOf) })}\n`,
  refused: (fault) => `${JSON.stringify({ error: { code: fault.code, message: describeFault(fault) } })}\n`,
  totals: () => '',
});

export const review: CliCommand = (args) => {
  const options = { json: { type: 'boolean' }, quick: { type: 'boolean' } } as const;
  const { values, operand: path } = readArguments(args, options, 'FILE, or - for standard input');
  const reviewOf = (game: RecordedGame) => reviewGame(game, { quick: values.quick === true });
  const format = values.json ? jsonFormat(reviewOf) : textFormat((game) => report(game, reviewOf(game)));
  return printGames(path, { ...format, unbuffered: true });
};
