/** Every way to a board: a link, a record, a FEN or a game on the server. Texts are functions, to follow the language. */
import type { View } from '../../../shared/protocol/index.js';
import { newAnalysis, resultOf } from '../../../shared/record/analysis.js';
import { isFault } from '../../../shared/record/fault.js';
import { writePgn } from '../../../shared/record/pgn.js';
import { readAnalysis } from '../../../shared/record/read-analysis.js';
import { nameCrownedPieces, readStart } from '../../../shared/record/start.js';
import type { Setup } from '../../../shared/record/tree.js';
import { bySide, CARDS, DICE_SETTINGS, INITIAL_FEN, SIDES, type FenError } from '../../../shared/rules/index.js';
import { analysis as t } from '../../content/locales/analysis/index.js';
import { common } from '../../content/locales/common/index.js';
import { faultSentence, sentence } from '../../game/proof/faults.js';
import { fairness } from '../../game/proof/hashes.js';
import { request } from '../../session/http.js';
import { seatIn } from '../../session/seats.js';
import type { OpenBoard } from './controller.js';
import { unpackBoard } from './link.js';
import type { SavedBoard } from './saved.js';

export interface Opened {
  readonly board: OpenBoard;
  /** What could not be kept, or is in doubt. */
  readonly warnings?: readonly (() => string)[];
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

const fetchGame = (id: string) => request<View>(`/api/games/${encodeURIComponent(id)}`, { token: seatIn(id)?.token });
const isPlaying = ({ you, result }: View) => you !== 'spectator' && !result;

export function openSaved({ pgn, ...view }: SavedBoard): Opening {
  const read = readAnalysis(pgn, fairness);
  return isFault(read) ? { why: () => faultSentence(read, false) } : { board: { ...view, analysis: read.analysis } };
}

/** `inLink` is for a record that the reader has no file of. */
export async function openRecord(file: Uint8Array | string, inLink = false): Promise<Opening> {
  const read = readAnalysis(file, fairness);
  if (isFault(read)) return { why: () => faultSentence(read, !inLink) };
  const { analysis, castlingNote, faults, closed, more } = read;

  const id = /\/g\/(\w+)$/.exec(analysis.tags.Site ?? '')?.[1];
  if (id && resultOf(analysis).score === '*') {
    const game = await fetchGame(id);
    // While the server can't be asked, a seat in an unfinished record counts as one in play.
    if (game.ok ? isPlaying(game.value) : game.error.code !== 'not-found' && seatIn(id)) return inPlay(id);
  }
  const warnings = [
    ...(castlingNote ? [() => sentence(castlingNote)] : []),
    ...faults
      .slice(0, WARNINGS_SHOWN)
      .map((fault) => () => t('open.variation', { fault: faultSentence(fault, !inLink) })),
    ...(inLink && !closed ? [() => t('link.unclosed')] : []),
    ...(more ? [() => t('open.more')] : []),
  ];
  return { board: { analysis }, warnings };
}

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
  const game = await fetchGame(id);
  if (!game.ok) return { why: () => common(`error.${game.error.code}`) };
  return isPlaying(game.value) ? inPlay(id) : openRecord(writePgn(game.value, '?'), true);
}

function openPosition(fen: string, params: URLSearchParams): Opening {
  const dice = DICE_SETTINGS.find((setting) => setting === params.get('dice'));
  const cards = bySide((side) => CARDS.find((card) => card === params.get(side)) ?? null);
  const unknown = (params.has('dice') && !dice) || SIDES.some((side) => params.get(side) && !cards[side]);
  return unknown ? DAMAGED : openFen(fen, { dice, cards });
}

async function openSource(params: URLSearchParams): Promise<Opening> {
  const [packed, pgn, fen, game] = ['board', 'pgn', 'fen', 'game'].map((name) => params.get(name));
  if (pgn) return openRecord(pgn, true);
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
