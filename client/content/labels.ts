/** Labels for the board, dice and cards. They are functions, so that they follow a change of language. */
import type { Card, DiceSetting, Face, Kind, Side } from '../../shared/rules/index.js';
import type { Mark } from '../../shared/art/squares.js';
import { common } from './locales/common/index.js';
import { game } from './locales/game/index.js';
import { currentName, faceName, pieceName } from './words.js';

export const boardLabels = {
  board: () => game('board.label'),
  help: () => game('board.help'),
  piece: pieceName,
  square: (state: Mark | 'reach' | 'hiddenKing' | 'suspect' | 'check' | 'canMove') => game(`board.${state}`),
  promote: () => game('board.promote'),
  kind: (kind: Kind) => game(`kind.${kind}`),
  cancel: () => common('cancel'),
};

export const diceLabels = {
  throw: (side: Side) => game(`dice.${side}`),
  face(face: Face, state: 'live' | 'stuck' | 'gone', setting: DiceSetting, crowned: boolean, kind?: Kind) {
    const name = kind && face !== 'J' && face !== 'Ke' ? currentName(face, kind) : faceName(face, setting, crowned);
    return state === 'live' ? name : game(`face.${state}`, { face: name });
  },
};

export const cardLabels = {
  card: (card: Card | null, kind?: Kind) => (card ? currentName(card, kind) : game('card.faceDown')),
};
