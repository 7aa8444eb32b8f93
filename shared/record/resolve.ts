/** Finds the one move that a written move means in a position, or says why there is none. */
import { DICE, parseMove, PASS, takeStep, UNKNOWN_CARDS, writeMove } from '../rules/index.js';
import type { DiceSetting, Move, Position, Square, Throw } from '../rules/index.js';
import { cause, type Cause } from './fault.js';
import { lettersIn, parseMoveText, type Alphabet, type Reading } from './spelling.js';

/** The notation of a whole game: the language of its piece letters, and its use of case. */
export interface Notation {
  readonly alphabet: Alphabet;
  /** The languages that its moves, throws and cards leave open. Messages are in the letters of the first. */
  readonly languages: readonly Alphabet[];
  /** The changes of case that its moves show, which make `bxc3` or `Bxc3` as likely a bishop's move as a pawn's. */
  readonly recased: ReadonlySet<Reading['recased']>;
}

export const moveText = (position: Position, move: Move, { languages: [alphabet = 'en'] }: Notation): string =>
  writeMove(takeStep(position, { move, throw: null }, UNKNOWN_CARDS), lettersIn(alphabet));

/** A turn's throw, and how the record writes it. */
export interface Thrown {
  readonly faces: Throw;
  readonly text: string;
}

const pieceOf = (position: Position, move: Move) => position.pieceAt(move.slice(0, 2) as Square);

export function resolve(
  position: Position,
  text: string,
  thrown: Thrown | null,
  dice: DiceSetting,
  notation: Notation,
) {
  const spelling = parseMoveText(text) ?? 'pass';
  if (dice === 'off' && (thrown || spelling === 'pass')) return cause('dice-off');
  if ((thrown || spelling === 'pass') && position.inCheck) return cause('throw-in-check', { side: position.turn });
  if (spelling === 'pass') return checkPass(position, thrown, dice, notation) ?? PASS;

  const readings = typeof spelling === 'string' ? [] : spelling[notation.alphabet];
  const legal =
    typeof spelling === 'string' ? castlings(position, spelling) : likeliestMoves(position, readings, notation);
  const [first] = legal;
  if (!first) return explainIllegal(position, readings, notation);
  const allowed = thrown && position.moves(thrown.faces, dice);
  const [move, ...others] = allowed ? legal.filter((candidate) => allowed.includes(candidate)) : legal;
  if (!move) return cause('not-named', { throw: thrown?.text ?? '', kind: pieceOf(position, first)?.kind ?? '' });
  if (others.length === 0) return move;
  return cause('ambiguous', {
    choices: [move, ...others].map((choice) => moveText(position, choice, notation)).join(', '),
  });
}

function checkPass(position: Position, thrown: Thrown | null, dice: DiceSetting, notation: Notation): Cause | null {
  if (thrown) {
    const [move] = position.moves(thrown.faces, dice);
    return move ? cause('must-move', { throw: thrown.text, example: moveText(position, move, notation) }) : null;
  }
  const possible = DICE.every((die) => die.some((face) => position.moves([face], dice).length === 0));
  return possible ? null : cause('no-pass', { side: position.turn });
}

function castlings(position: Position, wing: 'short' | 'long'): Move[] {
  const { square } = position.royal(position.turn);
  const rook = `${wing === 'short' ? 'h' : 'a'}${square.charAt(1)}` as Square;
  const own = position.pieceAt(rook)?.side === position.turn;
  return position.reach(square).filter((move) => own && move === square + rook);
}

/** A reading in another case counts only if the game is written so, or if the move as written fits nothing. */
function likeliestMoves(position: Position, readings: readonly Reading[], { recased }: Notation): Move[] {
  const likely = (reading: Reading) => !reading.recased || recased.has(reading.recased);
  const fitting = (wanted: boolean) =>
    readings.flatMap((reading) => (likely(reading) === wanted ? fits(position, reading) : []));
  const moves = fitting(true);
  return moves.length === 1 ? moves : [...new Set(moves.length > 0 ? moves : fitting(false))];
}

function fits(position: Position, { kind, from, to, captures, promotion }: Reading): Move[] {
  const exact = from.length === 2;
  // Castling is written as the king onto its rook only with both squares.
  if (!exact && position.pieceAt(to)?.side === position.turn) return [];
  if (exact && position.pieceAt(from as Square)?.side !== position.turn) return [];
  return (exact ? position.reach(from as Square) : position.moves()).filter(
    (move) =>
      move.startsWith(to, 2) &&
      move.slice(0, 2).includes(from) &&
      (kind === null || pieceOf(position, move)?.kind === kind) &&
      parseMove(move)?.promotion === promotion &&
      (!captures || position.captures(move) !== null),
  );
}

function explainIllegal(position: Position, readings: readonly Reading[], notation: Notation): Cause {
  const side = position.turn;
  for (const reading of readings) {
    if (reading.from.length === 2) {
      const piece = position.pieceAt(reading.from as Square);
      if (piece?.side !== side) return cause('no-piece', { side, square: reading.from });
      if (reading.kind && reading.kind !== piece.kind) {
        return cause('wrong-piece', { square: piece.square, kind: piece.kind });
      }
    }
    if (fits(position, { ...reading, captures: false }).length > 0) return cause('no-capture', { square: reading.to });
    const [promoting] = reading.promotion ? [] : fits(position, { ...reading, promotion: 'queen' });
    if (promoting) return cause('no-promotion', { example: moveText(position, promoting, notation) });
  }
  return position.inCheck ? cause('in-check', { side }) : cause('illegal', { side });
}
