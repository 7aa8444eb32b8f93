import { DICE, type Face } from '../../shared/rules/index.js';
import { GULES } from '../../shared/art/drawing.js';
import { paintDie, paintFace } from './paint.js';
import { BODY, MUTED, PAGE, type Paper } from './paper.js';
import { pieceLabel, startSheet } from './sheet.js';

type Point = readonly [x: number, y: number];

/** 23 mm. */
const EDGE = 66;
const TAB = 0.22;
const TOP = 116;

/** A cross lying on its side, in edges: four faces go round the cube, and the other two close it. */
// prettier-ignore
export const NET = {
  faces: [[0, 1], [1, 1], [2, 1], [3, 1], [1, 0], [1, 2]],
  /** Clockwise. */
  outline: [[0, 1], [1, 1], [1, 0], [2, 0], [2, 1], [3, 1], [4, 1], [4, 2], [3, 2], [2, 2], [2, 3], [1, 3], [1, 2], [0, 2]],
  /** The outline's edges that carry a tab: one of each pair that meets. */
  tabs: [0, 4, 5, 6, 7, 8, 12],
} as const satisfies { faces: Point[]; outline: Point[]; tabs: number[] };

export function addDice(paper: Paper): void {
  const { rules } = paper.words;
  startSheet(paper, rules('sheet.dice'), rules('sheet.dice.how'));
  const aside = PAGE.left + 4.75 * EDGE;
  const width = PAGE.left + PAGE.width - aside;

  for (const [index, faces] of DICE.entries()) {
    const top = TOP + index * (3 * EDGE + 16);
    paintNet(paper, faces, PAGE.left, top);
    const title = rules('die', { number: index + 1 });
    paper.write(title, aside, top + EDGE - 6, width, { size: 14, font: 'bold', color: GULES, role: 'H3' });
    for (const [place, face] of faces.entries()) {
      const x = aside + (place * width) / 6;
      paintDie(paper.doc, face, x, top + EDGE + 18, 28);
      paper.write(String(place + 1), x, top + EDGE + 47, 28, { size: 11, font: 'bold', align: 'center' });
    }
  }
  paper.write(rules('sheet.dice.plain'), aside, TOP + 6, width, { ...BODY, size: 9.5, font: 'italic', color: MUTED });
}

function paintNet(paper: Paper, faces: readonly Face[], left: number, top: number): void {
  const { doc, words } = paper;
  const at = ([x, y]: Point): [number, number] => [left + x * EDGE, top + y * EDGE];
  const cut: [number, number][] = [];

  for (const [index, from] of NET.outline.entries()) {
    cut.push(at(from));
    if (!NET.tabs.some((tab) => tab === index)) continue;
    const to = NET.outline[index + 1] ?? NET.outline[0];
    const [dx, dy] = [to[0] - from[0], to[1] - from[1]];
    const out = (along: number, depth: number) =>
      at([from[0] + dx * along + dy * depth, from[1] + dy * along - dx * depth]);
    const tip = [out(TAB, TAB), out(1 - TAB, TAB)];
    cut.push(...tip);
    doc.polygon(at(from), ...tip, at(to)).fill('#e6e3dc');
    const [x, y] = out(0.5, TAB / 2);
    doc.save().rotate(dx === 0 ? 90 : 0, { origin: [x, y] });
    paper.write(words.rules('sheet.glue'), x - 20, y - 5, 40, { size: 7, color: MUTED, align: 'center' });
    doc.restore();
  }

  for (const [index, corner] of NET.faces.entries()) {
    const [face = 'J', [x, y]] = [faces[index], at(corner)];
    const name = face === 'J' ? words.game('face.joker') : pieceLabel(words, face);
    paper.figure(words.rules('sheet.face', { face: name }), () => {
      doc.rect(x, y, EDGE, EDGE).fill('#fbf4de');
      paintFace(doc, face, x + 3, y + 3, EDGE - 6);
    });
  }

  // Every fold borders one of the four faces in a row; where such an edge is cut instead, the solid line covers it.
  doc.save().rect(left, top + EDGE, 4 * EDGE, EDGE);
  for (const column of [1, 2, 3]) doc.moveTo(...at([column, 1])).lineTo(...at([column, 2]));
  doc.lineWidth(0.5).dash(3, { space: 2.5 }).stroke(MUTED).restore();
  doc.polygon(...cut).lineWidth(0.8);
  doc.stroke('#000000');
}
