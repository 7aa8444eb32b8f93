/** All that an analysis board holds, and its PGN. The main line is a record like any other. */
import { cleanName } from '../common/text.js';
import { bothHaveMoved, isMated, Position, writeMove, type BySide, type Reason, type Score } from '../rules/index.js';
import { writeMarks } from './marks.js';
import { normalize } from './normalize.js';
import { gapBefore, label, tagSection } from './pgn.js';
import { writeShapes } from './shapes.js';
import { cardsShown, isUsualStart, pliesBefore } from './start.js';
import { HEX_TAGS } from './tags.js';
import { mainLine, mainLineEnd, rootOf, type Setup, type TreeNode } from './tree.js';
import { throwInRemark } from './typed.js';

export interface StatedResult {
  readonly score: Score;
  readonly reason: Reason | null;
}

export interface Analysis extends Setup {
  readonly root: TreeNode;
  readonly names: BySide<string | null>;
  /** As a record has it: 2030.01.31. */
  readonly date: string | null;
  /** It counts only while the board decides nothing. */
  readonly stated: StatedResult;
  /** The tags that the record came with, but for those that the other fields stand for. */
  readonly tags: Readonly<Record<string, string>>;
  /** What `gameKey` gave when the record was read. */
  readonly readAs: string | null;
}

/** What every record is given, unless it has its own. */
export const DEFAULT_TAGS: Analysis['tags'] = { Event: 'El rey oculto', Site: '?', Round: '-' };

/** They are true only of the game that they came with. */
const TAGS_OF_THAT_GAME: readonly string[] = [...HEX_TAGS, 'PlyCount', 'Termination'];

export const UNFINISHED: StatedResult = { score: '*', reason: null };

const NEITHER = { white: null, black: null };

/** A board with no moves. A crowned piece shows its side's card, whatever card is given. */
export function newAnalysis({
  start = Position.initial,
  dice = 'pieces',
  cards = NEITHER,
}: Partial<Setup> = {}): Analysis {
  const shown = cardsShown(start, NEITHER);
  const setup = { start, dice, cards: { white: shown.white ?? cards.white, black: shown.black ?? cards.black } };
  return { ...setup, root: rootOf(setup), names: NEITHER, date: null, stated: UNFINISHED, tags: {}, readAs: null };
}

/** The main line's result. */
export function resultOf({ root, stated }: Analysis): StatedResult {
  const end = mainLineEnd(root);
  if (stated.reason === 'aborted' && bothHaveMoved(mainLine(root))) stated = UNFINISHED;
  return end.game.result ?? (isMated(end.position) ? { ...stated, reason: null } : stated);
}

/** Equal for two analyses whose main lines are the same game, whatever is said about it. */
export function gameKey(analysis: Analysis): string {
  const turns = mainLine(analysis.root).map((step) => [step.move, step.throw]);
  return JSON.stringify([analysis.dice, analysis.cards, resultOf(analysis), turns]);
}

export function writeAnalysis(analysis: Analysis): string {
  const { names, date, dice, start, cards, root } = analysis;
  const { score, reason } = resultOf(analysis);
  const sameGame = analysis.readAs === gameKey(analysis);
  const kept = Object.entries(analysis.tags).filter(([name]) => sameGame || !TAGS_OF_THAT_GAME.includes(name));
  const tags = tagSection({
    Event: DEFAULT_TAGS.Event,
    Site: DEFAULT_TAGS.Site,
    Date: date ?? '????.??.??',
    Round: DEFAULT_TAGS.Round,
    White: cleanName(names.white ?? '') || '?',
    Black: cleanName(names.black ?? '') || '?',
    Result: score,
    Variant: 'El rey oculto',
    Dice: dice,
    ...(!isUsualStart(start) && { SetUp: '1', FEN: start.fenWithNames }),
    WhiteCard: cards.white,
    BlackCard: cards.black,
    Reason: reason,
    ...Object.fromEntries(kept),
  });
  let [text, column] = ['', 0];
  for (const item of [commentOf(root), ...writeLine(root, root.children), score].filter(Boolean)) {
    const gap = gapBefore(item, column);
    text += gap + item;
    column = gap === ' ' ? column + 1 + item.length : item.length;
  }
  return `${tags}${text}\n\n`;
}

/** The first of `choices` with all that follows it, and the others as its variations. */
function writeLine(from: TreeNode, choices: readonly TreeNode[]): string[] {
  const items: string[] = [];
  let [parent, numbered] = [from, true];
  for (let [node, ...others] = choices; node?.step; [node, ...others] = node.children) {
    const [intro, comment] = [braced(withoutThrow(node.intro)), commentOf(node)];
    const move = label(pliesBefore(parent.position), numbered || intro !== '') + writeMove(node.step);
    items.push(intro, `${move}${writeMarks(node.marks)} ${comment}`.trim());
    // A variation that has been promoted has no closing bracket for its outro to follow.
    if (parent !== from || node === from.children[0]) items.push(outroOf(node));
    for (const other of others) {
      items.push(...`(${writeLine(parent, [other]).join('\n')})`.split('\n'), outroOf(other));
    }
    [parent, numbered] = [node, comment !== '' || others.length > 0];
  }
  return items.filter(Boolean);
}

const braced = (comment: string): string => comment && `{${comment}}`;

const outroOf = ({ outro }: TreeNode): string => braced(withoutThrow(outro));

/** Where a turn has no throw, one that its comment speaks of would be read as its own. */
function withoutThrow(comment: string): string {
  if (!comment) return comment;
  const { plain } = normalize(comment);
  const typed = throwInRemark(plain);
  if (!typed) return comment;
  return plain.includes(typed) ? withoutThrow(plain.replace(typed, '').replace(/^[\s,;:.]+/, '')) : '';
}

function commentOf({ step, shapes, nextThrow, comment }: TreeNode): string {
  const parts = [
    step?.throw && `[%dice ${step.throw.join(' ')}]`,
    ...writeShapes(shapes),
    nextThrow && `[%next ${nextThrow === 'none' ? nextThrow : nextThrow.join(' ')}]`,
    step?.throw ? comment : withoutThrow(comment),
  ].filter(Boolean);
  return braced(parts.join(' '));
}
