/** Keeps the engine from a player's own games while they are being played. */
import { signal } from '@preact/signals';
import { useEffect } from 'preact/hooks';
import type { MyGame, View } from '../../shared/protocol/index.js';
import type { Position } from '../../shared/rules/index.js';
import { roomPath } from '../platform/urls.js';
import { publicUrl } from '../platform/public-url.js';
import { request } from './http.js';
import { openGames } from './my-games.js';
import { seatIn } from './seats.js';

export interface GameInPlay {
  readonly id: string;
  /** Whether the visitor is one of its players. */
  readonly own: boolean;
}

export const fetchView = (id: string) => request<View>(`/api/games/${encodeURIComponent(id)}`);

export const isOwn = ({ id, you }: View): boolean => you !== 'spectator' || seatIn(id) !== undefined;

/** The game that a record was downloaded from, if that is not over. The record's result doesn't count: anyone can set it. */
export async function findGameInPlay(tags: { Site?: string; Seed?: string }): Promise<GameInPlay | null> {
  const site = tags.Site?.replace(/\s/g, '') ?? '';
  const id = /\/g\/(\w+)$/.exec(site)?.[1];
  // Only the end of a game shows its seed.
  if (!id || tags.Seed) return null;
  const game = await fetchView(id);
  if (game.ok) return game.value.result ? null : { id, own: isOwn(game.value) };
  if (game.error.code === 'not-found' || game.error.code === 'bad-request') return null;
  // While the server can't be asked, any game of its counts as one in play.
  const own = seatIn(id) !== undefined || openGames.peek().some((game) => game.id === id);
  return own || site === publicUrl(roomPath(id)) ? { id, own } : null;
}

/** Many games pass through the same first positions, so up to this move one counts only where a line ends. */
const COMMON_MOVES = 3;

const withoutCounters = (fen: string) => fen.split(' ', 4).join(' ');

/** By id, where each of the player's games stood when it was last read, and its row in their list then. */
const boards = signal<ReadonlyMap<string, string>>(new Map());
const readFor = new Map<string, string>();

async function readBoard(game: MyGame): Promise<void> {
  const row = JSON.stringify(game);
  if (game.phase !== 'playing' || readFor.get(game.id) === row) return;
  readFor.set(game.id, row);
  const view = await fetchView(game.id);
  if (!view.ok) readFor.delete(game.id);
  else if (view.value.ply > 0) boards.value = new Map(boards.peek()).set(game.id, withoutCounters(view.value.fen));
}

/** Whether a line of positions leads to, or through, the board of a game that the visitor is playing. No tag is needed. */
export function useReachesOwnGame(line: readonly Position[]): boolean {
  const games = openGames.value;
  useEffect(() => games.forEach((game) => void readBoard(game)), [games]);
  const own = new Set(games.flatMap(({ id }) => boards.value.get(id) ?? []));
  const counts = (position: Position) => position === line.at(-1) || position.fullMoves > COMMON_MOVES;
  return own.size > 0 && line.some((position) => counts(position) && own.has(withoutCounters(position.fen)));
}
