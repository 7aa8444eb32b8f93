import { Readable } from 'node:stream';
import type { FastifyReply, FastifyRequest } from 'fastify';
import type { FastifyPluginCallbackZod } from 'fastify-type-provider-zod';
import { z } from 'zod';
import { accept, refuse } from '../../../shared/common/outcome.js';
import * as protocol from '../../../shared/protocol/index.js';
import { attachment } from '../../../shared/record/file-name.js';
import type { Games } from '../../games/games.js';
import { newPlayerKey } from '../../games/keys.js';
import type { Push } from '../../notifications/push.js';
import type { Forgetting } from '../../players/forgetting.js';
import type { History } from '../../players/history.js';
import { BAD_KEY, type Players } from '../../players/players.js';
import { cookieFor, cookiesWithout, keysInCookies } from '../guards/cookie.js';
import type { Guards } from '../guards/guards.js';
import type { AddressRate } from '../limits/values.js';
import { answeringPlayers, keyOf, NO_KEY, playerIn } from './credentials.js';
import { sendRefusal } from './errors.js';
import type { GameWriter } from './game-writer.js';
import { acceptJson } from './json.js';
import { operation, ownOperation } from './openapi.js';
import { languageFor } from './preview.js';

interface Services {
  readonly players: Players;
  readonly history: History;
  readonly forgetting: Forgetting;
  readonly games: Games;
  readonly push: Push;
  readonly writer: GameWriter;
  /** Closes this node's sockets that were opened with a key that has since been replaced. */
  readonly closeLapsedSockets: () => Promise<void>;
  readonly hasLobby: boolean;
  readonly guards: Guards;
}

const EMPTY = z.object({});

const SCHEMAS = {
  create: { ...operation('createPlayer', 'Make a player', protocol.playerKeySchema, 201), body: protocol.nameSchema },
  leaders: operation('getLeaders', 'Read the leading active players', protocol.leadersSchema),
  pushKey: operation('getPushKey', "Read the server's VAPID key", protocol.pushKeySchema),
  signIn: {
    ...operation('signIn', 'Make this browser the player with a key', protocol.meSchema),
    body: protocol.signInSchema,
  },
  me: ownOperation('getMe', 'Read your player', protocol.meSchema),
  rename: {
    ...ownOperation('rename', 'Change your name for later games', protocol.meSchema),
    body: protocol.nameSchema,
  },
  forget: ownOperation('forgetMe', 'Forget your player, and resign its open games', EMPTY),
  key: ownOperation('getKey', "Read the key in this browser's cookie", protocol.playerKeySchema),
  replaceKey: ownOperation('replaceKey', 'Replace your key, which shuts other devices out', protocol.playerKeySchema),
  games: {
    ...ownOperation('getMyGames', 'List your games', protocol.myGamesSchema),
    querystring: protocol.pageQuerySchema,
  },
  stats: ownOperation('getMyStats', 'Read your scores and ratings', protocol.statsSchema),
  records: ownOperation('getMyRecords', 'Download all your games', 'application/x-chess-pgn'),
  adopt: {
    ...ownOperation('adoptSeat', 'Make a seat with no player yours', protocol.seatSchema),
    body: protocol.adoptSchema,
  },
  subscribe: {
    ...ownOperation('subscribe', 'Have notifications pushed to a browser', EMPTY),
    body: protocol.subscriptionSchema,
  },
  unsubscribe: { ...ownOperation('unsubscribe', 'Stop pushing to a browser', EMPTY), body: protocol.endpointSchema },
};

const FOREIGN = refuse('bad-request', 'Origin: the pages of other sites may not set the player of a browser');

export const playerRoutes: FastifyPluginCallbackZod<Services> = (api, services, done) => {
  const { players, history, forgetting, games, push, writer, closeLapsedSockets } = services;
  const { site, limits } = services.guards;
  const asPlayer = answeringPlayers(players, services.guards);
  acceptJson(api);

  const limited = ({ raw }: FastifyRequest, rate: AddressRate) => limits.take(rate, site.addressOf(raw));

  /** Programs send the key in a header and no `Origin`, and get no cookie. */
  function setCookie(
    request: FastifyRequest,
    reply: FastifyReply,
    write: typeof cookiesWithout | typeof cookieFor,
    key: string,
  ) {
    const { origin, cookie, 'player-key': header } = request.headers;
    if (header !== undefined || !(origin ?? cookie)) return;
    reply.header('set-cookie', write(key, request.raw, site, (origin ?? site.urlFor(request)).startsWith('https:')));
  }

  api.post('/players', { schema: SCHEMAS.create }, async (request, reply) => {
    if (!site.isOwnOrigin(request.raw)) return sendRefusal(reply, FOREIGN, 403);
    const present =
      (await limited(request, 'accounts')) ?? accept(await players.recognize(keysInCookies(request.raw, site)));
    if (!present.ok) return sendRefusal(reply, present);
    // Two tabs may ask at once, and the second must not make the browser lose the first player's games.
    const player = present.value
      ? keyOf(present.value)
      : await players.create(request.body.name, await request.randomSource());
    request.playerId = player.id;
    setCookie(request, reply, cookieFor, player.key);
    return reply.code(201).send(player);
  });

  api.post('/me/sign-in', { schema: SCHEMAS.signIn }, async (request, reply) => {
    if (!site.isOwnOrigin(request.raw)) return sendRefusal(reply, FOREIGN, 403);
    const wanted = (await limited(request, 'accounts')) ?? (await players.identify(request.body.key));
    if (!wanted.ok) return sendRefusal(reply, wanted);
    const present = await playerIn(request, players, site);
    // A repeat of a merge carries the key that the merge ended.
    if (!present.ok && !(await players.wasMerged(String(request.headers['player-key']), wanted.value)))
      return sendRefusal(reply, present);
    if (present.ok && present.value && present.value.row.id !== wanted.value.row.id) {
      if (!request.body.merge)
        return sendRefusal(reply, refuse('has-player', 'this browser has another player; ask again with merge'));
      const merged = await forgetting.forget(present.value, wanted.value);
      await closeLapsedSockets();
      if (!merged.ok && !(await players.wasMerged(present.value.key, wanted.value))) return sendRefusal(reply, merged);
    }
    // Read again, for the rating that a merge may have brought.
    const { row, key } = (await players.recognize([wanted.value.key])) ?? wanted.value;
    request.playerId = row.id;
    setCookie(request, reply, cookieFor, key);
    return players.describe(row);
  });

  api.get('/leaders', { schema: SCHEMAS.leaders }, () => (services.hasLobby ? players.leading() : { players: [] }));

  api.get('/push', { schema: SCHEMAS.pushKey }, async () => ({ key: await push.publicKey() }));

  api.get('/me', { schema: SCHEMAS.me }, (request, reply) =>
    asPlayer(request, reply, null, ({ row, key }) => {
      setCookie(request, reply, cookieFor, key);
      return accept(players.describe(row));
    }),
  );

  api.post('/me', { schema: SCHEMAS.rename }, (request, reply) =>
    asPlayer(request, reply, 'accounts', (player) => players.rename(player, request.body.name ?? player.name ?? '')),
  );

  api.delete('/me', { schema: SCHEMAS.forget }, (request, reply) =>
    asPlayer(request, reply, 'accounts', async (player) => {
      const forgotten = await forgetting.forget(player);
      await closeLapsedSockets();
      if (forgotten.ok) setCookie(request, reply, cookiesWithout, player.key);
      return forgotten;
    }),
  );

  api.get('/me/key', { schema: SCHEMAS.key }, (request, reply) =>
    asPlayer(request, reply, null, (player) => accept(keyOf(player))),
  );

  api.post('/me/key', { schema: SCHEMAS.replaceKey }, async (request, reply) => {
    const found = (await limited(request, 'accounts')) ?? (await playerIn(request, players, site));
    if (!found.ok && found.error.code !== 'bad-key') return sendRefusal(reply, found);
    const key = newPlayerKey(await request.randomSource());
    if (found.ok && found.value) await players.replaceKey(found.value, key);
    // A repeat comes with the old key, and finds its player by the new one.
    const player = await players.recognize([key]);
    if (!player) return sendRefusal(reply, found.ok && !found.value ? NO_KEY : BAD_KEY);
    request.playerId = player.row.id;
    setCookie(request, reply, cookieFor, key);
    // If this fails, the sweep tries again.
    await closeLapsedSockets().catch(() => undefined);
    return keyOf(player);
  });

  api.get('/me/games', { schema: SCHEMAS.games }, (request, reply) =>
    asPlayer(request, reply, null, async ({ row }) => accept(await history.page(row.id, request.query.after))),
  );

  api.get('/me/stats', { schema: SCHEMAS.stats }, (request, reply) =>
    asPlayer(request, reply, 'histories', async ({ row }) => accept(await history.stats(row.id))),
  );

  api.get('/me/games.pgn', { schema: SCHEMAS.records }, (request, reply) =>
    asPlayer(request, reply, 'histories', ({ row }) => {
      async function* records() {
        for await (const view of history.views(row.id))
          yield await writer.pgn(view, `${site.urlFor(request)}g/${view.id}`);
      }
      reply
        .type('application/x-chess-pgn; charset=utf-8')
        .header('content-disposition', attachment('el-rey-oculto.pgn'));
      return accept(Readable.from(records(), { objectMode: false }));
    }),
  );

  api.post('/me/seats', { schema: SCHEMAS.adopt }, (request, reply) =>
    asPlayer(request, reply, null, (player) => games.adopt(request.body.id, request.body.token, player)),
  );

  api.post('/me/push', { schema: SCHEMAS.subscribe }, (request, reply) =>
    asPlayer(request, reply, 'accounts', async ({ row, key }) => {
      const language = request.body.language ?? languageFor(request.headers['accept-language']);
      const subscribed = await push.subscribe(row.id, request.body, language);
      if (!subscribed.ok) return subscribed;
      if (await players.recognize([key])) return accept({});
      // The key has ended meanwhile, and the player's other subscriptions with it.
      await push.unsubscribe(row.id, request.body.endpoint);
      return BAD_KEY;
    }),
  );

  api.delete('/me/push', { schema: SCHEMAS.unsubscribe }, (request, reply) =>
    asPlayer(request, reply, null, async ({ row }) => {
      await push.unsubscribe(row.id, request.body.endpoint);
      return accept({});
    }),
  );
  done();
};
