import type { FastifyPluginCallbackZod } from 'fastify-type-provider-zod';
import { z } from 'zod';
import { writePgn } from '../../shared/notation/pgn.js';
import { createSchema, joinSchema, type Lobby } from '../../shared/protocol/index.js';
import { view } from '../room/view.js';
import type { Rooms } from '../rooms.js';
import { createGame, joinGame, rematchSeat, visit } from '../seating.js';
import type { ServiceTime } from '../service-time.js';
import { sendOutcome, sendRefusal } from './errors.js';
import type { Site } from './site.js';

interface Services {
  readonly rooms: Rooms;
  readonly clock: ServiceTime;
  readonly lobby: () => Promise<Lobby>;
  readonly site: Site;
}

const params = z.object({ id: z.string() });

/** A header in any other form counts as a wrong token rather than as none. */
const tokenIn = ({ authorization }: { authorization?: string | undefined }): string | undefined =>
  authorization === undefined ? undefined : (/^Bearer +(\S+)$/i.exec(authorization)?.[1] ?? '');

export const gameRoutes: FastifyPluginCallbackZod<Services> = (api, { rooms, clock, lobby, site }, done) => {
  // Every field of every body is optional, so the body is too.
  const parseJson = api.getDefaultJsonParser('error', 'error');
  api.removeAllContentTypeParsers();
  api.addContentTypeParser('application/json', { parseAs: 'string' }, (request, body: string, parsed) => {
    if (body === '') parsed(null, undefined);
    else void parseJson(request, body, parsed);
  });
  api.addHook('preValidation', (request, reply, next) => {
    if (request.body === undefined) request.body = {};
    reply.header('cache-control', 'no-store');
    next();
  });

  api.post('/games', { schema: { body: createSchema } }, async ({ body }, reply) =>
    sendOutcome(reply, await createGame(rooms, body), 201),
  );

  api.post('/games/:id/join', { schema: { params, body: joinSchema } }, async ({ params, body }, reply) =>
    sendOutcome(reply, await joinGame(rooms, params.id, body)),
  );

  api.post('/games/:id/rematch', { schema: { params } }, async ({ params, headers }, reply) =>
    sendOutcome(reply, await rematchSeat(rooms, params.id, tokenIn(headers))),
  );

  api.get('/games/:id', { schema: { params } }, async ({ params, headers }, reply) => {
    const visited = await visit(rooms, params.id, tokenIn(headers));
    return visited.ok ? view(visited.value.room, visited.value.viewer, clock.time) : sendRefusal(reply, visited);
  });

  api.get('/games/:id/pgn', { schema: { params } }, async (request, reply) => {
    const found = await rooms.read(request.params.id);
    if (!found.ok) return sendRefusal(reply, found);
    const open = view(found.value, 'spectator', clock.time);
    return reply
      .type('application/x-chess-pgn; charset=utf-8')
      .header('content-disposition', `attachment; filename="rey-oculto-${open.id}.pgn"`)
      .send(writePgn(open, `${site.urlFor(request)}g/${open.id}`));
  });

  api.get('/lobby', lobby);
  done();
};
