/** Boards as plain data, for links and for the browser's storage. */
import { effect } from '@preact/signals';
import { SIDES, type Side } from '../../../shared/rules/index.js';
import { requestPersistentStorage } from '../../platform/persistence.js';
import { stored, storedInTab } from '../../platform/storage.js';
import type { AnalysisController } from './controller.js';
import { isDraft, type Draft } from './draft.js';

export interface SavedBoard {
  readonly pgn: string;
  readonly line: readonly number[];
  readonly ply: number;
  readonly side: Side;
}

export interface EarlierBoard extends SavedBoard {
  readonly savedAt: number;
  /** The players' names, or the first moves. */
  readonly title: string;
}

const BOARDS_KEPT = 20;
/** In characters: a small part of what a browser lets a site store, where seats must find room too. */
const SPACE = 500_000;

export function isSavedBoard(value: unknown): value is SavedBoard {
  const { pgn, line, ply, side } = (value ?? {}) as Partial<Record<keyof SavedBoard, unknown>>;
  const numbers = Array.isArray(line) && line.concat(ply).every(Number.isInteger);
  return typeof pgn === 'string' && numbers && SIDES.some((known) => known === side);
}

/** What this tab shows, so that a reload brings back this board and not another tab's. */
export const boardInTab = storedInTab<SavedBoard | null>('analysis', null, isSavedBoard);

/** The position in this tab's editor, while that is open. */
export const draftInTab = storedInTab<Draft | null>('analysis-editor', null, isDraft);

/** The boards that were changed in this browser, the latest first. */
export const earlierBoards = stored<readonly EarlierBoard[]>(
  'analyses',
  [],
  (value) => Array.isArray(value) && value.every(isSavedBoard),
);

export function saveBoard({ pgn, line, history, bottom }: AnalysisController): SavedBoard {
  const forks = line.value.slice(0, line.value.findLastIndex(Boolean) + 1);
  return { pgn: pgn.value, line: forks, ply: history.ply.value, side: bottom.value };
}

/** Lists a board in place of its previous state. If another tab has changed that meanwhile, both are kept. */
export function listBoard(board: SavedBoard, title: string, previous?: string): void {
  const others = earlierBoards.peek().filter(({ pgn }) => pgn !== previous && pgn !== board.pgn);
  let space = SPACE - board.pgn.length;
  const kept = others.slice(0, BOARDS_KEPT - 1).filter(({ pgn }) => (space -= pgn.length) >= 0);
  earlierBoards.value = [{ ...board, title, savedAt: Date.now() }, ...kept];
  requestPersistentStorage();
}

/** Stores every change until the returned function is called. `onEdit` is for changes to the analysis itself. */
export function keepSaving(controller: AnalysisController, onEdit: (board: SavedBoard, previous: string) => void) {
  let previous = controller.pgn.peek();
  return effect(() => {
    const board = saveBoard(controller);
    boardInTab.value = board;
    if (board.pgn !== previous) onEdit(board, previous);
    previous = board.pgn;
  });
}
