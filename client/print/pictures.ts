import { DICE } from '../../shared/rules/index.js';
import type { Picture } from '../content/rulebook/book.js';
import { describe, type Words } from '../content/rulebook/describe.js';
import type { Block } from './blocks.js';
import { BORDER, paintBoard } from './board.js';
import { CARD_RATIO, paintCard } from './cards.js';
import { paintDie, type Doc } from './paint.js';
import type { Paper } from './paper.js';
import { pieceLabel } from './sheet.js';

const DIE = 24;

export function pictureBlock(paper: Paper, picture: Picture, width: number): Block {
  const { height, draw } = layOut(paper.doc, picture, width);
  return { height, draw: (x, y) => paper.figure(altOf(picture, paper.words), () => draw(x, y)) };
}

function altOf(picture: Picture, words: Words): string {
  const { game } = words;
  if (picture.kind === 'board') return describe(picture.diagram, words);
  const names =
    picture.kind === 'dice'
      ? DICE.flat().map((face) => (face === 'J' ? game('face.joker') : pieceLabel(words, face)))
      : picture.cards.map(({ side, card }) => (card ? pieceLabel(words, card, side) : game('card.faceDown')));
  return names.join(', ');
}

function layOut(doc: Doc, picture: Picture, width: number): Block {
  if (picture.kind === 'dice') {
    const pitch = width / 6;
    return {
      height: 3 * (pitch + 3),
      draw(x, y) {
        for (const [row, faces] of DICE.entries()) {
          faces.forEach((face, column) => paintDie(doc, face, x + column * pitch, y + row * (pitch + 3), pitch - 2));
        }
      },
    };
  }
  if (picture.kind === 'cards') {
    const pitch = width / 3;
    const [across, down] = [pitch - 3, (pitch - 3) * CARD_RATIO];
    return {
      height: down + 3,
      draw(x, y) {
        for (const [index, { side, card, fate }] of picture.cards.entries()) {
          const left = x + (width - picture.cards.length * pitch) / 2 + index * pitch;
          paintCard(doc, side, card, left, y, across);
          doc.roundedRect(left, y, across, down, 4).lineWidth(0.4).stroke('#8f7f63');
          if (!fate) continue;
          doc.moveTo(left + 3, y + down - 3).lineTo(left + across - 3, y + 3);
          doc.lineWidth(1.8).stroke('#5d1519');
        }
      },
    };
  }
  const { diagram } = picture;
  const size = width - BORDER;
  return {
    height: width + 2 + (diagram.throw ? DIE + 4 : 0),
    draw(x, y) {
      paintBoard(doc, diagram, x + BORDER, y, size);
      diagram.throw?.forEach((face, index) => {
        const left = x + BORDER + (size - DIE) / 2 + (index - 1) * (DIE + 4);
        paintDie(doc, face, left, y + width + 3, DIE, diagram.position.moves([face]).length === 0);
      });
    },
  };
}
