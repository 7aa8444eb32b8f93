/** What the lessons claim in shares. Each is the mean of the observations that one game gives, over all games. */
import { throwsToCapture, capturesOf } from '../../shared/puzzles/throws.js';
import { KINDS, opponent, parseMove, PASS, Position, SIDES } from '../../shared/rules/index.js';
import type { Kind, Piece, Side, Step } from '../../shared/rules/index.js';
import type { FinishedGame } from '../bot/play.js';
import { sum } from '../statistics.js';

export interface Played extends FinishedGame {
  readonly steps: readonly Step[];
}

type Observe = (game: Played) => (number | boolean)[];

/** As in chess, which is what a newcomer goes by. */
const CHESS_VALUES: Record<Kind, number> = { pawn: 1, knight: 3, bishop: 3, rook: 5, queen: 9, king: 9 };

const scoreOf = ({ score }: Played, side: Side) => (side === 'white' ? score : 1 - score);
const piecesOf = (position: Position, side: Side) => position.pieces().filter((piece) => piece.side === side);
const fell = ({ steps, cards }: Played, side: Side) =>
  steps.some(({ captured }) => captured?.side === side && captured.name === cards[side]);

const holding =
  (kind: Kind, observe: (game: Played, side: Side) => number | boolean): Observe =>
  (game) =>
    SIDES.filter((side) => Position.initial.piece(side, game.cards[side])?.kind === kind).map((side) =>
      observe(game, side),
    );

const BY_CARD = KINDS.filter((kind) => kind !== 'king').flatMap((kind): [string, Observe][] => [
  [`${kind}CardScores`, holding(kind, scoreOf)],
  [`${kind}CardFalls`, holding(kind, fell)],
]);

/** Whether the throw allowed the capture of the piece that had just moved, where this many pieces attacked it. */
const hitBy =
  (attackers: number): Observe =>
  ({ steps }) =>
    steps.slice(1).flatMap(({ before, throw: thrown }, at) => {
      const to = parseMove(steps[at]!.move)?.to;
      const captures = to && thrown ? capturesOf(before, to) : [];
      const count = new Set(captures.map((move) => move.slice(0, 2))).size;
      return count === attackers ? captures.some((move) => before.allows(move, thrown)) : [];
    });

const passesWith =
  (least: number, most: number): Observe =>
  ({ steps }) =>
    steps.flatMap(({ before, move, throw: thrown }) => {
      const count = piecesOf(before, before.turn).length;
      return thrown && count >= least && count <= most ? move === PASS : [];
    });

/** The score of the first side to have two pieces more, with material level within a pawn and nothing just captured. */
const morePiecesScores: Observe = (game) => {
  for (const { after, captured } of game.steps) {
    const [white, black] = SIDES.map((side) => piecesOf(after, side).map(({ kind }) => CHESS_VALUES[kind])) as [
      number[],
      number[],
    ];
    if (captured || Math.abs(sum(white) - sum(black)) > 1 || Math.abs(white.length - black.length) < 2) continue;
    return [scoreOf(game, white.length > black.length ? 'white' : 'black')];
  }
  return [];
};

/** Whether every capture of a piece can be answered, and costs the capturer more than it takes. */
const isPoisoned = (position: Position, { square, kind }: Piece): boolean =>
  capturesOf(position, square).every((move) => {
    const capturer = position.pieceAt(parseMove(move)!.from)!;
    return CHESS_VALUES[capturer.kind] > CHESS_VALUES[kind] && throwsToCapture(position.apply(move), square) > 0;
  });

const isUnguarded = (position: Position, { square }: Piece): boolean =>
  capturesOf(position, square).some((move) => throwsToCapture(position.apply(move), square) === 0);

/** Whether an attacked hidden king was captured on the next turn. */
const takenIf =
  (test: typeof isPoisoned): Observe =>
  ({ steps, cards }) =>
    steps.flatMap(({ before, captured }) => {
      const owner = opponent(before.turn);
      const piece = before.piece(owner, cards[owner]);
      if (!piece || piece.crowned || capturesOf(before, piece.square).length === 0 || !test(before, piece)) return [];
      return captured?.name === piece.name;
    });

/** The turns of an uncrowned side, out of check, with each of its pieces that stands attacked and unguarded. */
function dangersIn({ steps, cards }: Played) {
  return steps.flatMap((step) => {
    const { before, throw: thrown } = step;
    if (!thrown || before.isCrowned(before.turn)) return [];
    const passed = before.apply(PASS);
    const attacked = new Map(
      passed
        .moves()
        .flatMap((move) => passed.victim(move) ?? [])
        .map((piece) => [piece.name, piece]),
    );
    return [...attacked.values()]
      .filter((piece) => isUnguarded(passed, piece))
      .map((piece) => ({ step, piece, allowed: before.moves(thrown), isCard: piece.name === cards[before.turn] }));
  });
}

const dangers = new WeakMap<Played, ReturnType<typeof dangersIn>>();
const dangersOf = (game: Played) => dangers.get(game) ?? dangers.set(game, dangersIn(game)).get(game)!;

/** A piece fled, although the throw allowed the capture of one that is worth more. */
const fledIsCard: Observe = (game) =>
  dangersOf(game).flatMap(({ step, piece, allowed, isCard }) => {
    const prizes = allowed.flatMap((move) => step.before.victim(move) ?? []);
    const passedUp = prizes.some(({ kind }) => CHESS_VALUES[kind] > CHESS_VALUES[piece.kind]);
    return step.piece?.name === piece.name && !step.captured && passedUp ? isCard : [];
  });

/** A piece that the throw named was left to be captured. */
const leftIsCard: Observe = (game) =>
  dangersOf(game).flatMap(({ step, piece, allowed, isCard }) => {
    const named = allowed.some((move) => move.startsWith(piece.square));
    const stays = step.piece?.name !== piece.name && throwsToCapture(step.after, piece.square) > 0;
    return named && stays ? isCard : [];
  });

const atMatesOfBattlers =
  (observe: (step: Step, king: Piece) => boolean): Observe =>
  ({ steps }) =>
    steps.flatMap((step) => {
      const king = step.before.royal(opponent(step.before.turn));
      return step.mate && !king.crowned ? observe(step, king) : [];
    });

function isBeside({ move }: Step, { square }: Piece): boolean {
  const { to } = parseMove(move)!;
  return [0, 1].every((at) => Math.abs(to.charCodeAt(at) - square.charCodeAt(at)) <= 1);
}

const afterFall =
  (observe: (game: Played, side: Side) => boolean): Observe =>
  (game) =>
    SIDES.filter((side) => fell(game, side)).map((side) => observe(game, side));

export const SHARES: Readonly<Record<string, Observe>> = {
  ...Object.fromEntries(BY_CARD),
  hitByOne: hitBy(1),
  hitByTwo: hitBy(2),
  passesWithMany: passesWith(13, 16),
  passesWithFew: passesWith(1, 4),
  morePiecesScores,
  unguardedTaken: takenIf(isUnguarded),
  poisonedTaken: takenIf(isPoisoned),
  fledIsCard,
  leftIsCard,
  matesOnEdge: atMatesOfBattlers((_, { square }) => /[ah18]/.test(square)),
  matesFromBeside: atMatesOfBattlers(isBeside),
  matesByQueen: atMatesOfBattlers(({ piece }) => piece?.kind === 'queen'),
  drawsAfterFall: afterFall(({ score }) => score === 0.5),
  otherFellToo: afterFall((game, side) => fell(game, opponent(side))),
};
