/** The sentences that set a puzzle and explain it. Every figure in them is counted on the board. */
import { required } from '../../../shared/common/required.js';
import { openMistakes } from '../../../shared/progress/puzzles.js';
import type { MoveTheme, Theme } from '../../../shared/protocol/constants.js';
import type { Explanation } from '../../../shared/puzzles/explain.js';
import { gameOf, type Decision, type UnmaskPuzzle } from '../../../shared/puzzles/puzzle.js';
import {
  matesIn,
  throwsFor,
  throwsThatPass,
  throwsThatThreaten,
  throwsToCapture,
} from '../../../shared/puzzles/throws.js';
import {
  opponent,
  parseMove,
  PASS,
  takeStep,
  UNKNOWN_CARDS,
  type Move,
  type Position,
  type Step,
} from '../../../shared/rules/index.js';
import { fateOf } from '../../board/Card.js';
import { progress } from '../../content/locales/progress/index.js';
import { puzzles as t } from '../../content/locales/puzzles/index.js';
import { percent } from '../../content/percent.js';
import { cardName, turnText } from '../../content/words.js';
import { crowningNews } from '../../game/history/sentences.js';
import { facts } from '../../progress/progress.js';
import type { PlayablePuzzle } from './source.js';

const written = (position: Position, move: Move) => turnText(takeStep(position, { move, throw: null }, UNKNOWN_CARDS));

/** What the solver knows of the two hidden kings. */
export function cardsSentence(decision: Decision): string {
  const { position } = gameOf(decision);
  const fate = fateOf(position, position.turn, decision.card);
  const other = opponent(position.turn);
  const theirs = position.isCrowned(other) ? 'crowned' : position.livingCards(other).length > 0 ? 'hidden' : 'captured';
  return `${t(`own.${fate}`, { card: cardName(decision.card) })} ${t(`theirs.${theirs}`)}`;
}

/** Of the theme that is being trained, if the puzzle has it. */
export function hintOf({ themes }: PlayablePuzzle, trained: Theme | undefined): string {
  const theme = themes.find((one) => one === trained) ?? themes[0];
  return t(theme ? `hint.${theme}` : 'hint.own');
}

/** A shipped puzzle's rating and themes, or whether the player's own will come back. */
export function aboutSentence({ id, rating, themes }: PlayablePuzzle, repeated: boolean): string {
  if (rating === null)
    return t(openMistakes(facts.value).some(({ mistake }) => mistake.id === id) ? 'own.returns' : 'own.solved');
  const names = themes.map((theme) => progress(`theme.${theme}`)).join(', ');
  return `${t('rated', { rating })} ${names}. ${repeated ? t('repeated') : ''}`;
}

/** What a checkmate leads to; null for any other move. */
function mateSentence(step: Step, { card }: Decision): string | null {
  if (!step.mate) return null;
  if (step.crowned)
    return !step.after.canMove ? crowningNews(step) : t('mate.crowns', { card: cardName(step.crowned.name) });
  if (!step.after.isCrowned(step.after.turn)) return t('mate.battler');
  return t(step.after.piece(step.before.turn, card) ? 'mate.wins' : 'mate.draws');
}

function themeSentence(theme: MoveTheme, puzzle: PlayablePuzzle, { before, after, move, piece }: Step): string | null {
  const side = before.turn;
  const { to } = required(parseMove(move));
  const wrong = before.moves(puzzle.throw).filter((other) => !puzzle.accepted.includes(other));
  switch (theme) {
    case 'rescue':
      return t('why.rescue', { throws: throwsThatThreaten(before, required(before.piece(side, puzzle.card)).square) });
    case 'bluff':
      return t('why.bluff', { throws: throwsToCapture(after, required(after.piece(side, puzzle.card)).square) });
    case 'odds': {
      const others = wrong.filter((other) => other.startsWith(required(piece).square));
      const least = Math.min(
        ...others.map((other) => throwsToCapture(before.apply(other), required(parseMove(other)).to)),
      );
      return t('why.odds', { square: to, throws: throwsToCapture(after, to), least });
    }
    case 'pass':
      return t('why.pass', { throws: throwsThatPass(after) });
    case 'defence': {
      const passed = before.apply(PASS);
      return t('why.defence', { throws: throwsFor(passed, matesIn(passed)) });
    }
    case 'mate':
    case 'drawing-mate':
      return null;
    default:
      return t(`why.${theme}`);
  }
}

/** Why the solution works. `steps` are its turns. */
export function solutionSentences(puzzle: PlayablePuzzle, steps: readonly Step[]): string[] {
  const [first] = steps as [Step];
  const others = puzzle.accepted.filter((move) => move !== first.move).map((move) => written(first.before, move));
  return [
    ...puzzle.themes.map((theme) => themeSentence(theme, puzzle, first)),
    mateSentence(required(steps.at(-1)), puzzle),
    others.length > 0 ? t('alsoGood', { moves: others.join(', ') }) : null,
  ].filter((sentence) => sentence !== null);
}

export function chancesSentence({ score, otherScore, refutation }: Explanation, step: Step): string {
  return t(refutation ? 'chances.wrong' : 'chances.right', {
    move: turnText(step),
    score: percent(score),
    other: percent(otherScore),
  });
}

export function refutationSentence({ refutation, line: [reply] }: Explanation, wrong: Step): string {
  if (!refutation || !reply || reply.move === PASS) return t('refuted.weaker');
  if (refutation.type === 'weaker')
    return `${t('refuted.likely', { reply: written(wrong.after, reply.move) })} ${t('refuted.weaker')}`;
  const odds = refutation.throws === null ? '' : t('refuted.odds', { throws: refutation.throws });
  return t(`refuted.${refutation.type}`, { reply: written(wrong.after, reply.move), odds });
}

export function tellSentence({ answer, tell }: UnmaskPuzzle, step: Step): string {
  const { before } = step;
  const otherwise = before.apply(tell.instead);
  const { square } = required(before.piece(before.turn, answer));
  const throws = throwsToCapture(otherwise, required(otherwise.piece(before.turn, answer)).square);
  return t(`tell.${tell.type}`, { move: turnText(step), instead: written(before, tell.instead), square, throws });
}
