import type { Name, Side } from '../../shared/rules/index.js';
import { fileOf, kindOf } from '../../shared/art/badges.js';
import type { Words } from '../content/rulebook/describe.js';
import { BODY, PAGE, type Paper } from './paper.js';

/** A page to cut up, with its title and what to do with it. */
export function startSheet(paper: Paper, title: string, how: string): void {
  paper.addPage();
  paper.write(how, PAGE.left, paper.heading(title, PAGE.top) - 2, PAGE.width, { ...BODY, size: 9.5 });
}

/** "knight b", or with a side "white knight b". */
export const pieceLabel = ({ game }: Words, name: Name, side?: Side): string =>
  `${game(`${side ?? 'kind'}.${kindOf(name)}`)} ${fileOf(name)}`;
