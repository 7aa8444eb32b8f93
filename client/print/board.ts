import type { Square } from '../../shared/rules/index.js';
import { CROWN } from '../../shared/art/emblems.js';
import { placeOf, rowsOf, showPosition, type Mark } from '../../shared/art/squares.js';
import { litIn, marksIn, type Diagram } from '../content/rulebook/diagrams.js';
import { paint, paintPiece, type Doc } from './paint.js';
import { MUTED } from './paper.js';

export const LIGHT = '#f6eed9';
const DARK = '#b9c1ab';

/** The room for the coordinates, to the left of a board and under it. */
export const BORDER = 8;

export function paintBoard(doc: Doc, diagram: Diagram, left: number, top: number, size: number): void {
  const { pieces, check } = showPosition(diagram.position);
  const [marks, lit, cell] = [marksIn(diagram), litIn(diagram), size / 8];
  const corner = (square: Square) => {
    const { x, y } = placeOf(square, 'white');
    return [left + x * cell, top + y * cell] as const;
  };
  const tint = (square: Square) => {
    if (square === check) return '#ee6a5c';
    if (square === diagram.shown) return '#7fb48c';
    if (lit.includes(square)) return '#f7d35e';
    return diagram.lastMove?.includes(square) ? '#a9c6dc' : null;
  };

  doc.font('regular').fontSize(6.5);
  const label = (text: string, x: number, y: number) =>
    doc.fillColor(MUTED).text(text, x - 1.6, y - 4.6, { lineBreak: false, features: ['lnum'] });

  for (const [row, squares] of rowsOf('white').entries()) {
    for (const [column, square] of squares.entries()) {
      const [x, y] = corner(square);
      const mark = marks.get(square);
      doc.rect(x, y, cell, cell).fill(tint(square) ?? ((row + column) % 2 ? DARK : LIGHT));
      if (mark) paintMark(doc, mark, x, y, cell);
      if (column === 0) label(square.charAt(1), x - 4.5, y + cell / 2);
      if (row === 7) label(square.charAt(0), x + cell / 2, y + cell + 4.5);
    }
  }
  doc.rect(left, top, size, size).lineWidth(0.8).stroke('#4a2b24');

  for (const piece of pieces) {
    const [x, y] = corner(piece.square);
    paintPiece(doc, piece, x, y, cell);
    if (piece.crowned) paint(doc, CROWN, x + cell * 0.5, y - cell * 0.12, cell * 0.55);
  }
}

/** The same shapes as on the screen, so they also read in black and white. */
export function paintMark(doc: Doc, mark: Mark, x: number, y: number, cell: number): void {
  const half = cell / 2;
  doc.save();
  if (mark === 'quiet') doc.circle(x + half, y + half, cell * 0.15).fill('#2f6b47');
  else if (mark === 'castle') {
    doc.rect(x + 0.8, y + 0.8, cell - 1.6, cell - 1.6);
    doc.lineWidth(1.6).dash(3, { space: 1.6 }).stroke('#17509e');
  } else {
    doc.rect(x, y, cell, cell).clip();
    doc.rect(x, y, cell, cell).circle(x + half, y + half, cell * 0.51);
    doc.fill('#b3202a', 'even-odd');
  }
  doc.restore();
}
