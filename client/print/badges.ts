import { NAMES, SIDES, type Name, type Side } from '../../shared/rules/index.js';
import { BADGES, fileOf, kindOf, TINCTURES } from '../../shared/art/badges.js';
import { INK, IVORY } from '../../shared/art/drawing.js';
import { PIECES } from '../../shared/art/pieces.js';
import { paint } from './paint.js';
import { MUTED, PAGE, type Paper } from './paper.js';
import { pieceLabel, startSheet } from './sheet.js';

/** 86 × 12 mm: with its overlap, a collar for a piece up to 24 mm across. */
const STRIP = { width: 244, height: 34, glue: 30, pitch: 39.4 };
const TOP = 124;

export function addBadges(paper: Paper): void {
  const { rules } = paper.words;
  startSheet(paper, rules('sheet.badges'), rules('sheet.badges.how'));
  for (const side of SIDES) {
    const x = side === 'white' ? PAGE.left : PAGE.left + PAGE.width - STRIP.width;
    for (const [row, name] of NAMES.entries()) {
      const alt = rules('sheet.badge', { piece: pieceLabel(paper.words, name, side) });
      paper.figure(alt, () => paintStrip(paper, side, name, x, TOP + row * STRIP.pitch));
    }
  }
}

/** The shield stands twice, half a turn apart, to face both players. */
function paintStrip(paper: Paper, side: Side, name: Name, x: number, y: number): void {
  const { doc, words } = paper;
  const { width, height, glue } = STRIP;
  const [file, turn] = [fileOf(name), width - glue];
  doc.rect(x, y, turn, height).fill(TINCTURES[file].field);
  doc.rect(x, y + 4, turn, height - 8).fill(IVORY);
  doc.rect(x + turn, y, glue, height).fill('#e6e3dc');
  for (const start of [x + 8, x + 8 + turn / 2]) paint(doc, BADGES[file], start, y + 2.4, 25);
  paint(doc, PIECES[side][kindOf(name)], x + turn / 2 + 56, y + 5, 24);
  paper.write(pieceLabel(words, name), x + 33, y + 9.5, turn / 2 - 25, {
    size: 11,
    font: 'bold',
    color: INK,
    align: 'center',
  });
  paper.write(words.rules('sheet.glue'), x + turn, y + 12, glue, { size: 7, color: MUTED, align: 'center' });
  doc.rect(x, y, width, height).lineWidth(0.4).stroke('#555555');
}
