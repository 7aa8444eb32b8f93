import type { FastifyRequest } from 'fastify';
import type { FastifyPluginCallbackZod } from 'fastify-type-provider-zod';
import { z } from 'zod';
import { refuse, type Outcome } from '../../../shared/common/outcome.js';
import {
  createSchema,
  joinSchema,
  lobbySchema,
  seatSchema,
  viewSchema,
  type ErrorCode,
  type Lobby,
} from '../../../shared/protocol/index.js';
import { attachment, recordFileName } from '../../../shared/record/file-name.js';
import type { Matchmaking } from '../../people/matchmaking.js';
import type { Guards } from '../guards/guards.js';
import type { ServiceTime } from '../../games/service-time.js';
import type { Player, Players } from '../../players/players.js';
import { isSurplus, playerIn, tokenIn } from './credentials.js';
import { acceptJson } from './json.js';
import { sendOutcome, sendRefusal } from './errors.js';
import { answers, NEEDS_TOKEN, TAKES_KEY, TAKES_TOKEN } from './openapi.js';
import type { Games } from '../../games/games.js';
import type { GameWriter } from './game-writer.js';

interface Services {
  readonly games: Games;
  readonly players: Players;
  readonly matchmaking: Matchmaking;
  readonly writer: GameWriter;
  readonly serviceTime: ServiceTime;
  readonly lobby: () => Promise<Lobby>;
  /** False lists no game. */
  readonly hasLobby: boolean;
  readonly guards: Guards;
}

const NO_CHALLENGER = refuse('bad-key', "a challenge needs a player's key");

const params = z.object({ id: z.string() });

const SCHEMAS = {
  create: {
    operationId: 'createGame',
    summary: 'Create a game',
    body: createSchema,
    security: TAKES_KEY,
    response: answers(201, "The creator's seat", seatSchema),
  },
  join: {
    operationId: 'joinGame',
    summary: 'Take the free seat',
    params,
    body: joinSchema,
    security: TAKES_KEY,
    response: answers(200, 'The seat', seatSchema),
  },
  rematch: {
    operationId: 'joinRematch',
    summary: 'Take up your seat in the agreed rematch',
    params,
    security: NEEDS_TOKEN,
    response: answers(200, 'The seat in the new game', seatSchema),
  },
  view: {
    operationId: 'getGame',
    summary: 'Read a game',
    params,
    security: TAKES_TOKEN,
    response: answers(200, "A spectator's view with the whole log, or a player's with the token", viewSchema),
  },
  record: {
    operationId: 'getRecord',
    summary: "Download a game's record",
    params,
    response: answers(200, 'What a spectator knows, as PGN', 'application/x-chess-pgn'),
  },
  lobby: {
    operationId: 'getLobby',
    summary: 'Read the lobby',
    response: answers(200, 'Listed games that are not over', lobbySchema),
  },
};

export const gameRoutes: FastifyPluginCallbackZod<Services> = (
  api,
  { games, players, matchmaking, writer, serviceTime, lobby, hasLobby, guards },
  done,
) => {
  const { site, limits, metrics } = guards;

  acceptJson(api);

  /** Calls `act` with the request's player, if it has one. */
  async function withPlayer<T>(
    request: FastifyRequest,
    act: (player: Player | undefined) => Promise<Outcome<T, ErrorCode>>,
  ) {
    const found = await playerIn(request, players, site);
    return found.ok ? act(found.value) : found;
  }

  api.post('/games', { schema: SCHEMAS.create }, async (request, reply) => {
    const address = site.addressOf(request.raw);
    const create = async (player: Player | undefined) => {
      const { opponent } = request.body;
      const random = await request.randomSource();
      if (opponent)
        return player ? matchmaking.challenge(player, { ...request.body, opponent }, random) : NO_CHALLENGER;
      const listed = request.body.listed && hasLobby;
      const surplus = listed && (await isSurplus(request, player, guards));
      return games.create({ ...request.body, listed, surplus }, player, random);
    };
    const created = (await limits.take('games', address)) ?? (await withPlayer(request, create));
    if (created.ok) metrics.gamesCreated.inc();
    return sendOutcome(reply, created, 201);
  });

  api.post('/games/:id/join', { schema: SCHEMAS.join }, async (request, reply) => {
    const join = async (player: Player | undefined) => {
      // A player's token follows from their key, and a guest's from this one.
      const key = request.body.key ?? (player ? undefined : (await request.randomSource())('guest').toString('hex'));
      return games.join(request.params.id, { ...request.body, key }, player);
    };
    return sendOutcome(reply, await withPlayer(request, join));
  });

  api.post('/games/:id/rematch', { schema: SCHEMAS.rematch }, async (request, reply) =>
    sendOutcome(
      reply,
      await withPlayer(request, (player) => games.rematchSeat(request.params.id, { token: tokenIn(request), player })),
    ),
  );

  api.get('/games/:id', { schema: SCHEMAS.view }, async (request, reply) => {
    const visited = await withPlayer(request, (player) =>
      games.visit(request.params.id, { token: tokenIn(request), player }),
    );
    if (!visited.ok) return sendRefusal(reply, visited);
    const { room, viewer } = visited.value;
    return room.viewFor(viewer, serviceTime.time);
  });

  api.get('/games/:id/pgn', { schema: SCHEMAS.record }, async (request, reply) => {
    const found = await games.read(request.params.id);
    if (!found.ok) return sendRefusal(reply, found);
    const view = found.value.viewFor('spectator', serviceTime.time);
    const pgn = await writer.pgn(view, `${site.urlFor(request)}g/${view.id}`);
    return reply
      .type('application/x-chess-pgn; charset=utf-8')
      .header('content-disposition', attachment(recordFileName(view)))
      .send(pgn);
  });

  api.get('/lobby', { schema: SCHEMAS.lobby }, lobby);
  done();
};
