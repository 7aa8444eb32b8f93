import type { BotLevel, Ruling, TimeControl, View } from '../../shared/protocol/index.js';
import { opponent, parseMove, writeMove } from '../../shared/rules/index.js';
import type { DiceSetting, Face, Name, Piece, Position, Result, Side, Step, Throw } from '../../shared/rules/index.js';
import { fileOf, kindOf } from '../../shared/art/badges.js';
import { language } from '../platform/language.js';
import { game } from './locales/game/index.js';

/** "knight b" */
export const cardName = (name: Name): string => `${game(`kind.${kindOf(name)}`)} ${fileOf(name)}`;

/** "knight b", or "queen (pawn e)" once it has been promoted */
export const currentName = (name: Name, kind = kindOf(name)): string =>
  kind === kindOf(name) ? cardName(name) : `${game(`kind.${kind}`)} (${cardName(name)})`;

/** After a crowning, the king's face names the crowned piece. */
export function faceName(face: Face, setting: DiceSetting, crowned = false): string {
  if (face === 'Ke' && crowned) return game('face.crown');
  if (face === 'J') return game('face.joker');
  return setting === 'kinds' ? game(`kind.${kindOf(face)}`) : cardName(face);
}

/** "white knight b", or "white queen (pawn e), crowned" */
export function pieceName({ side, name, kind, crowned }: Piece): string {
  const identity = kind === kindOf(name) ? fileOf(name) : `(${cardName(name)})`;
  const piece = `${game(`${side}.${kind}`)} ${identity}`;
  return crowned ? game('piece.crowned', { piece }) : piece;
}

/** A written move, with the piece letters of the page's language. */
export function moveText(step: Step): string {
  const [knight = '', bishop = '', rook = '', queen = '', king = ''] = game('letters').split(' ');
  return writeMove(step, { pawn: '', knight, bishop, rook, queen, king });
}

/** A written move, or the word for a pass. */
export const turnText = (step: Step): string => (step.piece ? moveText(step) : game('history.pass'));

export function moveSentence(step: Step): string {
  const parts = parseMove(step.move);
  const side = step.before.turn;
  if (!parts || !step.piece) return game(`say.pass.${side}`);
  if (step.castling) return game(`say.castle.${step.castling}`, { side: game(side) });
  const sentences = [
    game('say.move', { piece: pieceName(step.piece), from: parts.from, to: parts.to }),
    step.captured && game('say.capture', { piece: pieceName(step.captured) }),
    parts.promotion && game('say.promotion', { kind: game(`kind.${parts.promotion}`) }),
  ];
  return capitalize(sentences.filter(Boolean).join(' '));
}

export const throwSentence = (side: Side, faces: Throw, setting: DiceSetting, crowned = false): string =>
  game(`say.throw.${side}`, { faces: faces.map((face) => faceName(face, setting, crowned)).join(', ') });

/** A throw in the position where it was made, so that a promoted piece is called what it is now. */
export function throwSentenceAt(position: Position, faces: Throw, setting: DiceSetting): string {
  const side = position.turn;
  const names = faces.map((face) => {
    const piece = setting === 'pieces' && face !== 'J' && position.piece(side, face);
    return piece ? currentName(piece.name, piece.kind) : faceName(face, setting, position.isCrowned(side));
  });
  return game(`say.throw.${side}`, { faces: names.join(', ') });
}

export const crowningSentence = (heir: Piece): string =>
  game(`say.crowning.${heir.side}`, { card: currentName(heir.name, heir.kind), square: heir.square });

export const winnerOf = ({ score }: Pick<Result, 'score'>): Side | null =>
  score === '1-0' ? 'white' : score === '0-1' ? 'black' : null;

export const scoreText = (score: Result['score'] | Ruling): string => score.replaceAll('1/2', '½').replace('-', '–');

export function resultHeadline(result: Pick<Result, 'score'>): string {
  const winner = winnerOf(result);
  return winner ? game(`wins.${winner}`) : game(result.score === '*' ? 'result.none' : 'result.draw');
}

/** Why the game ended. `last` is its last step, which tells one kind of checkmate from another. */
export function resultSentence(result: Result, last: Step | undefined): string {
  const winner = winnerOf(result);
  const loser = winner ? opponent(winner) : (last?.after.turn ?? 'white');
  const sides = { loser: game(`in.${loser}`), winner: game(`in.${opponent(loser)}`) };
  if (result.reason !== 'checkmate' && result.reason !== 'both-kings-dead') {
    return capitalize(game(`reason.${result.reason}`, sides));
  }
  const beaten = game(last?.after.royal(loser).crowned ? 'beaten.crowned' : 'beaten.captured', sides);
  return `${capitalize(beaten)} ${capitalize(game(`reason.${result.reason}`, sides))}`;
}

export const levelName = (level: BotLevel): string => game(`level.${level}`);

/** A nickname, the computer with its level, or null for someone who gave no name. */
export function playerName(player: Pick<NonNullable<View['players'][Side]>, 'name' | 'bot'> | null): string | null {
  return player?.bot ? game('player.bot', { level: levelName(player.bot) }) : (player?.name ?? null);
}

/** Fences off a name within plain text, so that a right-to-left one can't reorder its neighbours. In markup, use `<bdi>`. */
export const isolate = (name: string): string => `\u2068${name}\u2069`;

/** "5+3", as players write minutes and increment. */
export function clockName(clock: TimeControl | null): string {
  if (!clock) return game('clock.none');
  return `${(clock.initial / 60).toLocaleString(language.value, { maximumFractionDigits: 2 })}+${clock.increment}`;
}

export const capitalize = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);
