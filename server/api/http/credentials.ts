/** Who a request comes from. */
import type { FastifyReply, FastifyRequest } from 'fastify';
import { accept, refuse, type Outcome } from '../../../shared/common/outcome.js';
import { isNewcomer, TRUST } from '../../../shared/conduct/trust.js';
import type { ErrorCode, PlayerKey } from '../../../shared/protocol/index.js';
import type { Player, Players } from '../../players/players.js';
import { keysInCookies } from '../guards/cookie.js';
import type { Guards } from '../guards/guards.js';
import type { Site } from '../guards/site.js';
import type { AddressRate } from '../limits/values.js';
import { sendOutcome, sendRefusal } from './errors.js';

export const NO_KEY = refuse('bad-key', "this needs a player's key, in the header Player-Key");

/** A header in any other form counts as a wrong token rather than as none. */
export const tokenIn = ({ headers: { authorization } }: FastifyRequest): string | undefined =>
  authorization === undefined ? undefined : (/^Bearer +(\S+)$/i.exec(authorization)?.[1] ?? '');

/** A wrong key in the header is refused, and an empty one sets the cookie aside. A cookie that has lapsed counts as none, so that its browser can still play. */
export async function playerIn(
  request: FastifyRequest,
  players: Players,
  site: Site,
): Promise<Outcome<Player | undefined, ErrorCode>> {
  const header = request.headers['player-key'];
  if (header === '') return accept(undefined);
  const found =
    header === undefined
      ? accept(await players.recognize(keysInCookies(request.raw, site)))
      : await players.identify(String(header));
  if (found.ok) request.playerId = found.value?.row.id ?? null;
  return found;
}

type Answer = Outcome<unknown, ErrorCode>;

/** Gives the function that answers a request which needs a player, after counting it against a `rate` of its address. */
export const answeringPlayers =
  (players: Players, { site, limits }: Guards) =>
  async (
    request: FastifyRequest,
    reply: FastifyReply,
    rate: AddressRate | null,
    act: (player: Player) => Answer | Promise<Answer>,
    status = 200,
  ): Promise<FastifyReply> => {
    const found =
      (rate && (await limits.take(rate, site.addressOf(request.raw)))) ?? (await playerIn(request, players, site));
    if (!found.ok) return sendRefusal(reply, found);
    return sendOutcome(reply, found.value ? await act(found.value) : NO_KEY, status);
  };

/** Counts a game that is about to be listed, and says whether a newcomer lists it from an address that has listed many. */
export const isSurplus = async (
  request: FastifyRequest,
  player: Player | undefined,
  { site, limits }: Guards,
): Promise<boolean> =>
  isNewcomer(player?.row.trust ?? TRUST.none) && (await limits.take('listings', site.addressOf(request.raw))) !== null;

export const keyOf = ({ row: { id, name }, key }: Player): PlayerKey => ({ id, name, key });
