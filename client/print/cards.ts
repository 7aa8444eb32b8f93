import { CARDS, type Card, type Side } from '../../shared/rules/index.js';
import { BADGES, fileOf, kindOf, TINCTURES } from '../../shared/art/badges.js';
import { GOLD, GULES, IVORY } from '../../shared/art/drawing.js';
import { CROSS } from '../../shared/art/emblems.js';
import { PIECES } from '../../shared/art/pieces.js';
import { paint, type Doc } from './paint.js';
import { PAGE, type Paper } from './paper.js';
import { pieceLabel, startSheet } from './sheet.js';

export const CARD_RATIO = 7 / 5;

/** 40 × 56 mm. The grid is centred across the page, so that it meets itself on the other side of the sheet. */
export const DECK = { width: 113.4, height: 158.76, columns: 4, rows: 4, top: 116 } as const;
const LEFT = PAGE.middle - (DECK.columns * DECK.width) / 2;
/** How far the backs' pattern runs on, beyond the cuts. */
const BLEED = 18;

const cornerOf = (index: number) =>
  [LEFT + (index % DECK.columns) * DECK.width, DECK.top + Math.floor(index / DECK.columns) * DECK.height] as const;

/** A field of lozenges, six across a card and four down. */
function paintField(
  doc: Doc,
  box: readonly [number, number, number, number],
  color: string,
  line: string,
  card: number,
) {
  const [x, y, width, height] = box;
  const step = card / 6;
  const run = height / ((card * CARD_RATIO) / 4 / step);
  doc.save().rect(x, y, width, height).clip().rect(x, y, width, height).fill(color);
  for (let start = -Math.ceil(run / step) * step; start < width + run; start += step) {
    doc.moveTo(x + start, y).lineTo(x + start + run, y + height);
    doc.moveTo(x + start, y).lineTo(x + start - run, y + height);
  }
  doc.lineWidth(card * 0.008);
  doc.strokeOpacity(0.2).stroke(line).restore();
}

function paintCross(doc: Doc, x: number, y: number, width: number): void {
  const size = width * 0.7;
  paint(doc, CROSS, x + (width - size) / 2, y + (width * CARD_RATIO - size) / 2, size);
}

/** Null paints the back. The white edge keeps a slip of the scissors from showing a neighbour's colour. */
export function paintCard(doc: Doc, side: Side, card: Card | null, x: number, y: number, width: number): void {
  const edge = width * 0.06;
  const box = [x + edge, y + edge, width - 2 * edge, width * CARD_RATIO - 2 * edge] as const;
  doc
    .save()
    .roundedRect(...box, edge)
    .clip();
  paintField(doc, box, card ? TINCTURES[fileOf(card)].field : GULES, card ? '#ffffff' : '#000000', width);
  doc.restore();
  if (!card) {
    paintCross(doc, x, y, width);
    return;
  }
  doc.circle(x + width / 2, y + width * 0.74, width * 0.38).lineWidth(width * 0.02);
  doc.fillAndStroke(IVORY, GOLD);
  paint(doc, PIECES[side][kindOf(card)], x + width * 0.16, y + width * 0.4, width * 0.68);
  paint(doc, BADGES[fileOf(card)], x + width * 0.1, y + width * 0.1, width * 0.25);
}

/** One side's fifteen cards, and a page of backs for them. */
export function addDeck(paper: Paper, side: Side): void {
  const { doc, words } = paper;
  const how = words.rules('sheet.cards.how', { front: paper.page + 1, back: paper.page + 2 });
  startSheet(paper, words.rules(`sheet.cards.${side}`), how);
  const { width, height } = DECK;

  for (const [index, card] of CARDS.entries()) {
    const [x, y] = cornerOf(index);
    const piece = pieceLabel(words, card, side);
    paper.figure(words.rules('sheet.card', { piece }), () => {
      paintCard(doc, side, card, x, y, width);
      doc.roundedRect(x + 13, y + height - 28, width - 26, 15, 3).fill(IVORY);
      paper.write(pieceLabel(words, card), x, y + height - 28, width, { size: 11, font: 'bold', align: 'center' });
    });
    doc.rect(x, y, width, height).lineWidth(0.3).stroke('#777777');
  }

  // No border and no lines: the pattern repeats with the cards, so a shift moves every back alike.
  paper.addPage({ foot: false });
  paper.figure(words.rules('sheet.backs'), () => {
    const [across, down] = [DECK.columns * width, DECK.rows * height];
    paintField(doc, [LEFT - BLEED, DECK.top - BLEED, across + 2 * BLEED, down + 2 * BLEED], GULES, '#000000', width);
    for (let index = 0; index < DECK.columns * DECK.rows; index++) paintCross(doc, ...cornerOf(index), width);
  });
}
