/** Every way to a board: a link, a record, a FEN or a game on the server. Texts are functions, to follow the language. */
import { newAnalysis, UNFINISHED } from '../../../shared/record/analysis.js';
import { isCutLink } from '../../../shared/record/ending.js';
import { isFault, type Fault } from '../../../shared/record/fault.js';
import { writePgn } from '../../../shared/record/pgn.js';
import { readAnalysis } from '../../../shared/record/read-analysis.js';
import { nameCrownedPieces, readStart } from '../../../shared/record/start.js';
import type { Setup } from '../../../shared/record/tree.js';
import {
  bySide,
  CARDS,
  DICE_SETTINGS,
  INITIAL_FEN,
  isThrow,
  SIDES,
  type FenError,
} from '../../../shared/rules/index.js';
import { analysis as t } from '../../content/locales/analysis/index.js';
import { common } from '../../content/locales/common/index.js';
import { records } from '../../content/locales/records/index.js';
import { faultSentence, sentence } from '../../game/proof/faults.js';
import { fairness } from '../../game/proof/hashes.js';
import { roomPath } from '../../platform/urls.js';
import { publicUrl } from '../../platform/public-url.js';
import { fetchView, findGameInPlay, isOwn } from '../../session/in-play.js';
import type { OpenBoard } from './controller.js';
import { unpackBoard } from './link.js';
import type { SavedBoard } from './saved.js';

type Warning = () => string;

export interface Opened {
  readonly board: OpenBoard;
  /** What could not be kept, or is in doubt. */
  readonly warnings?: readonly Warning[];
}

export interface NotOpened {
  readonly why: () => string;
  /** The reader's own game, which is still being played. */
  readonly inPlay?: string;
}

export type Opening = Opened | NotOpened;

const WARNINGS_SHOWN = 3;

const DAMAGED: NotOpened = { why: () => t('link.damaged') };
const inPlay = (id: string): NotOpened => ({ why: () => t('inPlay.text'), inPlay: id });

export const variationWarnings = (faults: readonly Fault[], withLine: boolean): Warning[] =>
  faults.slice(0, WARNINGS_SHOWN).map((fault) => () => t('open.variation', { fault: faultSentence(fault, withLine) }));

/** Every record reaches the board through here. */
export async function openRecord(pgn: string, view?: Omit<SavedBoard, 'pgn'>): Promise<Opening> {
  const read = readAnalysis(pgn, fairness);
  if (isFault(read)) return { why: () => faultSentence(read, false) };
  const { analysis, faults, notes, more } = read;
  const playing = await findGameInPlay(analysis.tags);
  if (playing?.own) return inPlay(playing.id);

  const cut = isCutLink(notes);
  const warnings = [
    ...notes.filter(({ code }) => code === 'castling-dropped').map((note) => () => sentence(note)),
    ...variationWarnings(faults, false),
    ...(cut ? [() => records('link.unclosed')] : []),
    ...(more ? [() => t('open.more')] : []),
  ];
  // The result of the whole game is not that of its first moves.
  return { board: { ...view, analysis: cut === 'surely' ? { ...analysis, stated: UNFINISHED } : analysis }, warnings };
}

export const openSaved = ({ pgn, ...view }: SavedBoard): Promise<Opening> => openRecord(pgn, view);

export function openFen(fen: string, { dice, cards }: Partial<Setup> = {}): Opening {
  const read = readStart(fen);
  if (!('position' in read)) return { why: () => t(read.code as `fen-${FenError}`) };
  const start = cards ? nameCrownedPieces(read, cards) : read.position;
  const { castlingNote } = read;
  return {
    board: { analysis: newAnalysis({ start, dice, cards }) },
    warnings: castlingNote && [() => sentence(castlingNote)],
  };
}

async function openGame(id: string): Promise<Opening> {
  const game = await fetchView(id);
  if (!game.ok) return { why: () => common(`error.${game.error.code}`) };
  return isOwn(game.value) && !game.value.result
    ? inPlay(id)
    : openRecord(writePgn(game.value, publicUrl(roomPath(id))));
}

function openPosition(fen: string, params: URLSearchParams): Opening {
  const dice = DICE_SETTINGS.find((setting) => setting === params.get('dice'));
  const cards = bySide((side) => CARDS.find((card) => card === params.get(side)) ?? null);
  const unknown = (params.has('dice') && !dice) || SIDES.some((side) => params.get(side) && !cards[side]);
  const thrown = params.get('throw')?.split(' ');
  if (unknown || (thrown && !isThrow(thrown))) return DAMAGED;
  const opening = openFen(fen, { dice, cards });
  if (!thrown || !('board' in opening) || !opening.board.analysis.root.game.needsThrow) return opening;
  const { analysis } = opening.board;
  return { ...opening, board: { analysis: { ...analysis, root: { ...analysis.root, nextThrow: thrown } } } };
}

async function openSource(params: URLSearchParams): Promise<Opening> {
  const [packed, pgn, fen, game] = ['board', 'pgn', 'fen', 'game'].map((name) => params.get(name));
  if (pgn) return openRecord(pgn);
  if (fen) return openPosition(fen, params);
  if (game) return openGame(game);
  if (fen === null && params.has('dice')) return openPosition(INITIAL_FEN, params);
  const saved = packed && (await unpackBoard(packed));
  return saved ? openSaved(saved) : DAMAGED;
}

/** What an address has after its `#`. */
export async function openFragment(fragment: string): Promise<Opening> {
  const params = new URLSearchParams(fragment);
  const opening = await openSource(params);
  if (!('board' in opening)) return opening;
  const ply = /^\d+$/.test(params.get('ply') ?? '') ? Number(params.get('ply')) : undefined;
  const side = SIDES.find((known) => known === params.get('side'));
  return { ...opening, board: { ply, side, ...opening.board } };
}

const FEN = /^[\w*]+(?:\/[\w*]+){2,}(?:\s[^\n.]*)?$/;
const LINK = /^https?:\S+\/(?:analysis|review)#(\S*)$/;

/** Null for a text that is neither a FEN nor a link to a board, and so should be a record. */
export function openFenOrLink(text: string): Promise<Opening> | null {
  const fragment = LINK.exec(text.trim())?.[1];
  if (fragment !== undefined) return openFragment(fragment);
  return FEN.test(text.trim()) ? Promise.resolve(openFen(text)) : null;
}
