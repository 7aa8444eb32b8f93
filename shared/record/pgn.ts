import type { View } from '../protocol/index.js';
import type { Position } from '../rules/position.js';
import { startOf, stepsOf, type PlayedLog } from '../rules/step.js';
import type { Result, Turn } from '../rules/types.js';
import { writeMove } from '../rules/notation.js';
import { moveNumber, pliesBefore } from './start.js';

/** PGN's export format keeps lines under 80 characters. */
const LINE_LENGTH = 79;

const SECONDS_A_DAY = 86_400;

/** A game's moves as far as they have been written. More can be added without replaying these. */
export interface Movetext {
  /** The turns written so far. */
  readonly ply: number;
  /** The position after them. Before the first, the view gives it. */
  readonly position: Position | null;
  /** Whether the last turn had a throw. */
  readonly threw: boolean;
  readonly text: string;
  /** The length of the text's last line. */
  readonly column: number;
}

export const NO_MOVES: Movetext = { ply: 0, position: null, threw: false, text: '', column: 0 };

/** A tag's value is one line, in which only the quote and the backslash are escaped. */
const quote = (value: string): string => `"${value.replace(/[\p{Cc}\p{Zl}\p{Zp}]+/gu, ' ').replace(/["\\]/g, '\\$&')}"`;

/**
 * The record of a game, from a spectator's view with its whole log. `site` is the game's address, and `tags` take the
 * place of the usual ones. It ends with an empty line, so records that are put one after another make a valid file.
 */
export const writePgn = (view: View, site: string, tags: Readonly<Record<string, string>> = {}): string =>
  tagSection({ ...tagsOf(view, site), ...tags }) + closeMoves(addTurns(NO_MOVES, view.log.turns, view), view);

export const writeTags = (view: View, site: string, more: Readonly<Record<string, string>> = {}): string =>
  tagSection({ ...tagsOf(view, site), ...more });

/** The tags that have a value, and the empty line after them. */
export function tagSection(values: Readonly<Record<string, string | null | undefined>>): string {
  const tags = Object.entries(values).flatMap(([name, value]) => (value ? `[${name} ${quote(value)}]` : []));
  return `${tags.join('\n')}\n\n`;
}

export function closeMoves({ text, column }: Movetext, { result }: { result: Pick<Result, 'score'> | null }): string {
  const score = result?.score ?? '*';
  return `${text}${gapBefore(score, column)}${score}\n\n`;
}

/** A nickname, the computer with its level, or null for someone who gave no name. */
export const recordedName = (player: View['players']['white']): string | null =>
  player?.bot ? `Computer (level ${player.bot})` : (player?.name ?? null);

/** In PGN, `1/259200` is one move in three days. */
function timeControlOf({ clock, days }: View): string | null {
  if (days) return `1/${days * SECONDS_A_DAY}`;
  return clock && `${clock.initial}+${clock.increment}`;
}

function tagsOf(view: View, site: string) {
  const { id, date, players, result, dice, cards, proof, log, start, tournament } = view;
  // A room gives a ruling the nearest of its endings, but nobody agreed to that draw or abandoned that game.
  const ruled = tournament?.decidedBy === 'organiser' && result?.score !== '*';
  return {
    Event: tournament?.name ?? 'El rey oculto',
    Site: site,
    Date: date.replaceAll('-', '.'),
    Round: tournament ? String(tournament.round) : '-',
    White: recordedName(players.white) ?? '?',
    Black: recordedName(players.black) ?? '?',
    Result: result?.score ?? '*',
    Board: tournament && String(tournament.board),
    Variant: 'El rey oculto',
    Dice: dice,
    ...(start && { SetUp: '1', FEN: start }),
    TimeControl: timeControlOf(view),
    ...(players.white?.bot && { WhiteType: 'program', WhiteLevel: String(players.white.bot) }),
    ...(players.black?.bot && { BlackType: 'program', BlackLevel: String(players.black.bot) }),
    WhiteCard: cards.white,
    BlackCard: cards.black,
    ...(result && {
      ...(ruled ? { Termination: 'adjudication' } : { Reason: result.reason }),
      PlyCount: String(log.turns.length),
      GameId: id,
      Seed: proof.seed,
      SeedHash: proof.seedHash,
      WhiteSalt: proof.salts.white,
      BlackSalt: proof.salts.black,
      WhiteCommitment: proof.commitments.white,
      BlackCommitment: proof.commitments.black,
    }),
  };
}

export function addTurns(moves: Movetext, turns: readonly Turn[], view: Omit<PlayedLog, 'log'>): Movetext {
  const { cards, crownedAt } = view;
  let { ply, threw, column } = moves;
  let position = moves.position ?? startOf(view);
  const firstPly = pliesBefore(position) - ply;
  const pieces: string[] = [];
  for (const step of stepsOf({ log: { from: ply, turns }, cards, crownedAt }, position)) {
    const number = label(firstPly + ply, threw || ply === 0);
    ply++;
    const written = `${number}${writeMove(step)}${step.throw ? ` {[%dice ${step.throw.join(' ')}]}` : ''}`;
    const gap = gapBefore(written, column);
    pieces.push(gap, written);
    column = gap === ' ' ? column + 1 + written.length : written.length;
    position = step.after;
    threw = step.throw !== null;
  }
  return { ply, position, threw, text: moves.text + pieces.join(''), column };
}

/** Black's move has a number only if it is the first, or follows a comment, which a throw is. */
export function label(ply: number, numberBlack: boolean): string {
  const number = moveNumber(ply);
  return ply % 2 === 0 ? `${number}. ` : numberBlack ? `${number}... ` : '';
}

export function gapBefore(item: string, column: number): string {
  if (column === 0) return '';
  return column + 1 + item.length <= LINE_LENGTH ? ' ' : '\n';
}
