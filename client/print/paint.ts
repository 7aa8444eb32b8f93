import type { Face, Kind, Name, Side } from '../../shared/rules/index.js';
import { BADGES, fileOf, kindOf } from '../../shared/art/badges.js';
import type { Art } from '../../shared/art/drawing.js';
import { JOKER } from '../../shared/art/emblems.js';
import { PIECES } from '../../shared/art/pieces.js';

export type Doc = PDFKit.PDFDocument;

const POINT = '(-?[\\d.]+) (-?[\\d.]+)';
const QUADRATIC = new RegExp(`(?<=[A-Z ]${POINT} )Q${POINT} ${POINT}`, 'g');

/** PDF has only cubic curves, and pdfkit's stand-in for a quadratic one is lopsided. */
const cubic = (d: string): string =>
  d.replace(QUADRATIC, (_, ...found: string[]) => {
    const [x0 = 0, y0 = 0, cx = 0, cy = 0, x = 0, y = 0] = found.map(Number);
    const handles = [x0 + 2 * cx, y0 + 2 * cy, x + 2 * cx, y + 2 * cy].map((sum) => (sum / 3).toFixed(2));
    return `C${handles.join(' ')} ${x} ${y}`;
  });

/** The pages' own drawings, at this width. */
export function paint(doc: Doc, art: Art, x: number, y: number, size: number): void {
  doc
    .save()
    .translate(x, y)
    .scale(size / art.width)
    .lineCap('round')
    .lineJoin('round');
  for (const { d, fill, stroke, width = 1 } of art.layers) {
    doc.lineWidth(width).path(cubic(d));
    if (fill && stroke) doc.fillAndStroke(fill, stroke);
    else if (fill) doc.fill(fill);
    else doc.stroke(stroke);
  }
  doc.restore();
}

/** A piece wearing its badge. */
export function paintPiece(
  doc: Doc,
  piece: { side: Side; name: Name; kind?: Kind },
  x: number,
  y: number,
  size: number,
) {
  paint(doc, PIECES[piece.side][piece.kind ?? kindOf(piece.name)], x, y, size);
  paint(doc, BADGES[fileOf(piece.name)], x + size * 0.6, y + size * 0.54, size * 0.39);
}

export function paintFace(doc: Doc, face: Face, x: number, y: number, size: number): void {
  const [left, top, inner] = [x + size * 0.07, y + size * 0.05, size * 0.86];
  if (face === 'J') paint(doc, JOKER, left, y + size * 0.07, inner);
  else paintPiece(doc, { side: 'white', name: face }, left, top, inner);
}

/** A die as it lies on the table, veiled in grey if its piece can't move. */
export function paintDie(doc: Doc, face: Face, x: number, y: number, size: number, stuck = false): void {
  const outline = () => doc.roundedRect(x, y, size, size, size * 0.2);
  outline().lineWidth(0.6).fillAndStroke('#fbf4de', '#8a6a2a');
  paintFace(doc, face, x, y, size);
  if (!stuck) return;
  doc.save();
  outline().fillOpacity(0.65).fill('#d4d2cc').restore();
}
