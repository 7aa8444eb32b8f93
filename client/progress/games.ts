/** The facts that finished games leave. Nothing is noted of a game in play. */
import type { MyGame, View } from '../../shared/protocol/index.js';
import { opponent, type Side } from '../../shared/rules/types.js';
import { request } from '../session/http.js';
import { facts, note, progressIsRead } from './progress.js';

/** A game on the server goes by its id. One on the device goes by its seed's hash, which its record has too. */
export const deviceGameKey = (seedHash: string): string => seedHash.slice(0, 20);

const factId = (key: string, side: Side) => `game-${key}-${side}`;

export const hasPlayed = (key: string, side: Side): boolean => facts.value.some(({ id }) => id === factId(key, side));

/** `aided` is for a game with hints and takebacks. */
export async function noteGame(key: string, view: View, side: Side, aided = false): Promise<void> {
  const { result, start, cards, players } = view;
  if (!result || result.score === '*') return;
  const score = result.score === '1/2-1/2' ? 0.5 : (result.score === '1-0') === (side === 'white') ? 1 : 0;
  const level = start || aided ? null : (players[opponent(side)]?.bot ?? null);
  await note({ type: 'game', card: start ? null : cards[side], score, level }, factId(key, side));
}

/** For games that ended with their player away. What fails is left for the next time. */
export async function noteMissedGames(games: readonly MyGame[]): Promise<void> {
  await progressIsRead;
  for (const { id, side, result } of games) {
    if (!result || result.score === '*' || hasPlayed(id, side)) continue;
    const view = await request<View>(`/api/games/${id}`);
    if (view.ok) await noteGame(id, view.value, side);
    else if (view.error.code !== 'not-found') return;
  }
}
