import type { FastifyPluginCallbackZod } from 'fastify-type-provider-zod';
import { z } from 'zod';
import {
  createSchema,
  joinSchema,
  lobbySchema,
  seatSchema,
  viewSchema,
  type Lobby,
} from '../../../shared/protocol/index.js';
import { attachment, recordFileName } from '../../../shared/record/file-name.js';
import type { Guards } from '../guards/guards.js';
import type { ServiceTime } from '../../games/service-time.js';
import { sendOutcome, sendRefusal } from './errors.js';
import { answers, NEEDS_TOKEN, TAKES_TOKEN } from './openapi.js';
import type { Games } from '../../games/games.js';
import type { GameWriter } from './game-writer.js';

interface Services {
  readonly games: Games;
  readonly writer: GameWriter;
  readonly serviceTime: ServiceTime;
  readonly lobby: () => Promise<Lobby>;
  readonly guards: Guards;
}

const params = z.object({ id: z.string() });

const SCHEMAS = {
  create: {
    operationId: 'createGame',
    summary: 'Create a game',
    body: createSchema,
    response: answers(201, "The creator's seat", seatSchema),
  },
  join: {
    operationId: 'joinGame',
    summary: 'Take the free seat',
    params,
    body: joinSchema,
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

/** A header in any other form counts as a wrong token rather than as none. */
const tokenIn = ({ authorization }: { authorization?: string | undefined }): string | undefined =>
  authorization === undefined ? undefined : (/^Bearer +(\S+)$/i.exec(authorization)?.[1] ?? '');

export const gameRoutes: FastifyPluginCallbackZod<Services> = (
  api,
  { games, writer, serviceTime, lobby, guards },
  done,
) => {
  const { site, limits, metrics } = guards;

  // Every field of every body is optional, so the body is too.
  const parseJson = api.getDefaultJsonParser('error', 'error');
  api.removeAllContentTypeParsers();
  api.addContentTypeParser('application/json', { parseAs: 'string' }, (request, body: string, parsed) => {
    if (body === '') parsed(null, undefined);
    else void parseJson(request, body, parsed);
  });
  api.addHook('preValidation', (request, _, next) => {
    if (request.body === undefined) request.body = {};
    next();
  });

  api.post('/games', { schema: SCHEMAS.create }, async ({ body, raw }, reply) => {
    const created = (await limits.take('games', site.addressOf(raw))) ?? (await games.create(body));
    if (created.ok) metrics.gamesCreated.inc();
    return sendOutcome(reply, created, 201);
  });

  api.post('/games/:id/join', { schema: SCHEMAS.join }, async ({ params, body }, reply) =>
    sendOutcome(reply, await games.join(params.id, body)),
  );

  api.post('/games/:id/rematch', { schema: SCHEMAS.rematch }, async ({ params, headers }, reply) =>
    sendOutcome(reply, await games.rematchSeat(params.id, tokenIn(headers))),
  );

  api.get('/games/:id', { schema: SCHEMAS.view }, async ({ params, headers }, reply) => {
    const visited = await games.visit(params.id, tokenIn(headers));
    if (!visited.ok) return sendRefusal(reply, visited);
    const { room, viewer } = visited.value;
    const json = await writer.json(room.viewFor(viewer, serviceTime.time));
    return reply.type('application/json; charset=utf-8').send(json);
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
