/** Plays written turns through the rules, in one notation and one dice setting. */
import { Game, PASS } from '../rules/index.js';
import type { DiceSetting, KnownCards, Move, Position, Side, Square, Throw, Turn } from '../rules/index.js';
import type { WrittenTurn } from './parsed-game.js';
import { cause, faultAt, type Cause, type Fault, type Place } from './fault.js';
import { resolve, type Notation, type Thrown } from './resolve.js';
import { parseMoveText } from './spelling.js';
import { moveNumber, pliesBefore } from './start.js';
import { SIDE_TAGS } from './tags.js';
import { settleThrow } from './throws.js';

export interface PlayOptions {
  readonly start: Position;
  readonly dice: DiceSetting;
  readonly cards: KnownCards;
  /** The throws that the seed gives, where the record has one. */
  readonly throwAt: ((ply: number) => Throw) | null;
}

export interface Playthrough {
  /** The position before the first turn, after the crowning that a checkmate in the FEN calls for. */
  readonly start: Position;
  readonly turns: readonly Turn[];
  readonly game: Game<KnownCards>;
  /** The turns that needed a throw and have none. */
  readonly missingThrows: { readonly count: number; readonly line: number };
  /** The last turn that was read. */
  readonly last: Place | null;
  /** How many written turns come after the one at which it stopped. */
  readonly unread: number;
  /** Why the turns stop early, if they do. */
  readonly fault: Fault | null;
}

export const cardNeeded = (side: Side): Cause => cause('card-needed', { side, tag: SIDE_TAGS[side].card });

/** `before` is called with each position and its turn, and stops the game by returning true. */
export function play(
  written: readonly WrittenTurn[],
  options: PlayOptions,
  notation: Notation,
  before?: (position: Position, ply: number, place: Place) => boolean,
): Playthrough {
  const { dice, cards } = options;
  const turns: Turn[] = [];
  const missingThrows = { count: 0, line: 0 };
  let game = Game.start({ dice, cards, position: options.start });
  const [start, firstPly] = [game.position, pliesBefore(game.position)];
  let last: Place | null = null;
  let index = 0;
  const stop = (fault: Fault | null): Playthrough => ({
    start,
    turns,
    game,
    missingThrows,
    last,
    unread: written.length - index,
    fault,
  });

  while (index < written.length) {
    const { position, ply } = game;
    const [turn, parts] = turnAt(written, index, position);
    if (!turn) break;
    index += parts;
    const place = {
      line: turn.line,
      move: moveNumber(firstPly + ply),
      text: /^-+$/.test(turn.text) ? '--' : turn.text,
    };
    if (before?.(position, ply, place)) break;
    if (game.cardNeeded) return stop(faultAt(last ?? place, cardNeeded(game.cardNeeded)));
    if (game.result) return stop(faultAt(place, cause('game-over', game.result)));
    const thrown = checkNumber(turn, position, place.move) ?? throwOf(turn, game, options, notation);
    if (thrown && 'code' in thrown) return stop(faultAt(place, thrown));
    const move = resolveTurn(position, turn, thrown, dice, notation);
    if (move === null) return stop(faultAt({ ...place, text: turn.letter }, cause('unknown-word')));
    if (typeof move !== 'string') return stop(faultAt(place, move));

    if (!turn.throw && game.needsThrow && missingThrows.count++ === 0) missingThrows.line = turn.line;
    turns.push(move === PASS && !turn.throw ? BARE_PASS : { move, throw: thrown?.faces ?? null });
    game = game.after(move);
    last = place;
  }
  return stop(null);
}

const BARE_PASS: Turn = { move: PASS, throw: null };

/** Null if a letter before the move gives one move as a mark and another as a piece, as in `1. e4 N a6`. */
function resolveTurn(
  position: Position,
  { text, letter }: WrittenTurn,
  thrown: Thrown | null,
  dice: DiceSetting,
  notation: Notation,
): Move | Cause | null {
  const asMark = resolve(position, text, thrown, dice, notation);
  if (!letter || !parseMoveText(letter + text)) return asMark;
  const alphabet = letter === 'D' && notation.alphabet === 'en' ? 'es' : notation.alphabet;
  const asPiece = resolve(position, letter + text, thrown, dice, { ...notation, alphabet });
  const fits = (found: Move | Cause) => typeof found === 'string' || found.code === 'ambiguous';
  if (!fits(asPiece) || asPiece === asMark) return asMark;
  return fits(asMark) ? null : asPiece;
}

/** Numbers are checked because a lost line or an unwritten pass may leave other moves that are legal. */
function checkNumber({ number, black }: WrittenTurn, position: Position, due: number): Cause | null {
  if (number === null || (number === due && !(black && position.turn === 'white'))) return null;
  return cause('wrong-number', { value: `${number}${black ? '...' : ''}`, side: position.turn, due });
}

function throwOf(
  turn: WrittenTurn,
  game: Game<KnownCards>,
  options: PlayOptions,
  notation: Notation,
): Thrown | Cause | null {
  if (!turn.throw) return null;
  const due = game.needsThrow ? (options.throwAt?.(game.ply) ?? null) : null;
  const faces = settleThrow(turn.throw, notation.languages, options.dice, due);
  return 'code' in faces ? faces : { faces, text: turn.throw.text };
}

/**
 * The turn at `index` and the number of its words. `e2 - e4` looks like a move, a pass and a move, but no move
 * ends on a square of the mover's own, so such a square can only be where one starts.
 */
function turnAt(written: readonly WrittenTurn[], index: number, position: Position): [WrittenTurn | undefined, number] {
  const first = written[index];
  const square = first && !first.throw && /^.?([a-h][1-8])$/i.exec(first.text)?.[1]?.toLowerCase();
  if (!square || position.pieceAt(square as Square)?.side !== position.turn) return [first, 1];
  let text = first.text;
  for (const [offset, part] of written.slice(index + 1, index + 3).entries()) {
    if (part.number !== null) break;
    text += part.text;
    if (parseMoveText(text)) return [{ ...first, text, throw: part.throw }, offset + 2];
  }
  return [first, 1];
}
