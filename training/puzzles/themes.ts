/** The miner's third step: what a solution is about. A theme counts only if every accepted move shows it. */
import { PUBLIC } from '../../shared/engine/evaluator.js';
import { SearchTree } from '../../shared/engine/search-tree.js';
import { choicesOf } from '../../shared/engine/throws.js';
import { MOVE_THEMES, type MoveTheme } from '../../shared/protocol/constants.js';
import { gameOf, type Decision } from '../../shared/puzzles/puzzle.js';
import { matesIn, throwsThatPass, throwsThatThreaten, throwsToCapture } from '../../shared/puzzles/throws.js';
import { evaluatorFor } from '../../shared/puzzles/weigh.js';
import {
  isMated,
  parseMove,
  PASS,
  type Move,
  type Piece,
  type Position,
  type Square,
} from '../../shared/rules/index.js';

interface Solution {
  readonly decision: Decision;
  readonly before: Position;
  readonly move: Move;
  readonly piece: Piece;
  readonly to: Square;
  readonly after: Position;
  readonly wrong: readonly Move[];
}

const files = (from: Square, to: Square) => Math.abs(to.charCodeAt(0) - from.charCodeAt(0));
const ranks = (from: Square, to: Square) => to.charCodeAt(1) - from.charCodeAt(1);
const landing = (move: Move) => parseMove(move)!.to;

/** The throws that capture the solver's uncrowned hidden king after a move. */
function riskToCard({ decision, before }: Solution, move: Move): number {
  const after = before.apply(move);
  const piece = after.piece(before.turn, decision.card);
  return piece && !piece.crowned ? throwsToCapture(after, piece.square) : 0;
}

function riskBefore({ decision, before }: Solution): number {
  const piece = before.piece(before.turn, decision.card);
  return piece && !piece.crowned ? throwsThatThreaten(before, piece.square) : 0;
}

/** Whether an opponent who doesn't know the card would take the hidden king on any throw. */
function wouldBeTaken({ decision, before, move, after }: Solution): boolean {
  const tree = new SearchTree(gameOf(decision).after(move), evaluatorFor(decision));
  const { square } = after.piece(before.turn, decision.card)!;
  return choicesOf(tree.root, PUBLIC).some(({ index }) => after.victim(tree.moveAt(index))?.square === square);
}

/** The piece has at least three other moves, and each ends on a square that more throws can hit. */
function isSafestSquare({ before, piece, to, after, wrong }: Solution): boolean {
  const others = wrong.filter((move) => move.startsWith(piece.square));
  const risk = throwsToCapture(after, to);
  return others.length >= 3 && others.every((move) => throwsToCapture(before.apply(move), landing(move)) > risk);
}

/** A third of the throws, and a twelfth more than before. */
const LIKELY_PASS = 72;
const MORE_PASSES = 18;

/** A pass is likely, and either the move made it more so, or a check was there to tempt, after which nobody passes. */
function forcesPass({ before, move, after, wrong }: Solution): boolean {
  const passes = throwsThatPass(after);
  if (passes < LIKELY_PASS) return false;
  if (!before.inCheck && passes >= throwsThatPass(before.apply(PASS)) + MORE_PASSES) return true;
  return !before.victim(move) && wrong.some((other) => before.apply(other).inCheck);
}

const hasCard = ({ before, decision }: Solution) => before.piece(before.turn, decision.card) !== null;
const mates = ({ after }: Solution) => isMated(after);

const canMate = (position: Position) => matesIn(position).length > 0;

/** The other side could mate on its next turn, and the move stops that. */
const stopsMate = ({ before, after }: Solution): boolean =>
  !before.inCheck && !after.inCheck && canMate(before.apply(PASS)) && !canMate(after);

/** A move that captures nothing gives check, or threatens a capture or a mate with the piece that moved. */
function threatens(solution: Solution): boolean {
  const { before, move, to, after } = solution;
  if (before.inCheck || before.victim(move) || mates(solution) || stopsMate(solution) || riskBefore(solution) > 0)
    return false;
  if (after.inCheck) return true;
  const again = after.apply(PASS);
  return again.moves().some((next) => next.startsWith(to) && (again.victim(next) ?? isMated(again.apply(next))));
}

const SHOWS: Record<MoveTheme, (solution: Solution) => boolean> = {
  mate: (one) => mates(one) && (hasCard(one) || !one.after.isCrowned(one.after.turn)),
  'drawing-mate': (one) => mates(one) && !hasCard(one) && one.after.isCrowned(one.after.turn),
  rescue: (one) => !mates(one) && riskBefore(one) > 0 && riskToCard(one, one.move) === 0,
  bluff: (one) =>
    riskToCard(one, one.move) > 0 && one.wrong.some((move) => riskToCard(one, move) === 0) && !wouldBeTaken(one),
  odds: (one) => !mates(one) && isSafestSquare(one),
  pass: forcesPass,
  battler: ({ piece, to }) =>
    piece.kind === 'king' && Math.max(files(piece.square, to), Math.abs(ranks(piece.square, to))) > 1,
  'backward-capture': ({ before, move, piece, to }) =>
    piece.kind === 'pawn' &&
    before.victim(move) !== null &&
    ranks(piece.square, to) === (piece.side === 'white' ? -1 : 1),
  'knight-slide': ({ piece, to }) =>
    piece.kind === 'knight' && files(piece.square, to) * Math.abs(ranks(piece.square, to)) !== 2,
  threat: threatens,
  defence: stopsMate,
};

function solutionsOf(decision: Decision): Solution[] {
  const game = gameOf(decision);
  const before = game.position;
  const wrong = game.moves(decision.throw).filter((move) => !decision.accepted.includes(move));
  return decision.accepted.map((move) => {
    const { from, to } = parseMove(move)!;
    return { decision, before, move, piece: before.pieceAt(from)!, to, after: before.apply(move), wrong };
  });
}

export function themesOf(decision: Decision): MoveTheme[] {
  const solutions = solutionsOf(decision);
  return MOVE_THEMES.filter((theme) => solutions.every(SHOWS[theme]));
}

/** Whether the best move takes a piece that nothing guards, and doesn't mate. */
export function isFreeCapture(decision: Decision): boolean {
  const { before, move, to, after } = solutionsOf(decision)[0]!;
  return before.victim(move) !== null && !isMated(after) && throwsToCapture(after, to) === 0;
}

/** Whether the solution is dull: a capture with no other capture to choose from, that is free or has no check as a rival. */
export function isPlainCapture(decision: Decision): boolean {
  const { before, move, after, wrong } = solutionsOf(decision)[0]!;
  if (!before.victim(move) || isMated(after) || wrong.some((other) => before.victim(other))) return false;
  return isFreeCapture(decision) || !wrong.some((other) => before.apply(other).inCheck);
}

/** Whether a solution is likely to cost the hidden king. It may be the best move, but nobody would believe it. */
export const losesCard = (decision: Decision): boolean =>
  solutionsOf(decision).some((one) => riskToCard(one, one.move) > 0 && wouldBeTaken(one));
