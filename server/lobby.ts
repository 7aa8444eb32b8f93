import type { Lobby } from '../shared/protocol/index.js';
import type { GameIndex } from './store/game-index.js';

const SHOWN = 50;

/** More are read than shown, so that rooms whose players have left don't push out those in use. */
const CONSIDERED = 4 * SHOWN;

/** Which of these games have a player connected. */
export type OnlineCheck = (ids: readonly string[]) => Promise<readonly string[]>;

/** The listed games that are not over: those with a player connected first, and the newest first among them. */
export async function readLobby(index: GameIndex, whichOnline: OnlineCheck): Promise<Lobby> {
  const listings = await index.listed(CONSIDERED);
  const online = new Set(await whichOnline(listings.map(({ id }) => id)));
  const games = listings.map((listing) => ({ ...listing, online: online.has(listing.id) }));
  return { games: games.sort((a, b) => Number(b.online) - Number(a.online)).slice(0, SHOWN) };
}
