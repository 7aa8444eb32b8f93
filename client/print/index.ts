import { SIDES } from '../../shared/rules/index.js';
import type { Language } from '../platform/translation.js';
import { addBadges } from './badges.js';
import { Booklet } from './booklet.js';
import { addDeck } from './cards.js';
import { addDice } from './dice.js';
import { Paper } from './paper.js';
import { wordsIn } from './words.js';

/** The rule book and the print-and-play sheets, in one language. */
export function buildPdf(language: Language): Promise<Buffer> {
  const paper = new Paper(language, wordsIn(language));
  new Booklet(paper).set();
  for (const side of SIDES) addDeck(paper, side);
  addDice(paper);
  addBadges(paper);
  return paper.finish();
}
