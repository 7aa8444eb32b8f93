/** A cookie works only at the address where it was set. A handover takes a player to another, with no key in any link. */
import type { FastifyPluginCallbackZod } from 'fastify-type-provider-zod';
import { accept, refuse } from '../../../shared/common/outcome.js';
import { handoverSchema, playerKeySchema } from '../../../shared/protocol/index.js';
import type { Players } from '../../players/players.js';
import type { RequestTable } from '../../store/requests.js';
import type { Guards } from '../guards/guards.js';
import { answeringPlayers, keyOf } from './credentials.js';
import { decrypt, derive, encrypt } from './encryption.js';
import { sendRefusal } from './errors.js';
import { acceptJson } from './json.js';
import { operation, ownOperation } from './openapi.js';

export const HANDOVER_MS = 60_000;

const SPENT = refuse('bad-key', 'this handover has been used, or has expired');

interface Services {
  readonly players: Players;
  readonly table: RequestTable;
  readonly now: () => number;
  readonly guards: Guards;
}

const SCHEMAS = {
  make: ownOperation('makeHandover', 'Make a token that gives your key once, within a minute', handoverSchema),
  take: {
    ...operation('takeHandover', "Exchange a handover's token for its player's key", playerKeySchema),
    body: handoverSchema,
  },
};

const idOf = (token: string): string => derive(token, '', 'handover').toString('hex');

export const handoverRoutes: FastifyPluginCallbackZod<Services> = (api, { players, table, now, guards }, done) => {
  const asPlayer = answeringPlayers(players, guards);
  acceptJson(api);

  api.post('/me/handover', { schema: SCHEMAS.make }, (request, reply) =>
    asPlayer(request, reply, 'accounts', async ({ row, key }) => {
      const token = (await request.randomSource())('handover').toString('base64url');
      await table.finish({
        id: idOf(token),
        salt: '',
        created_at: now(),
        player_id: row.id,
        answer: encrypt(key, token),
      });
      return accept({ token });
    }),
  );

  api.post('/handover', { schema: SCHEMAS.take }, async (request, reply) => {
    const limited = await guards.limits.take('accounts', guards.site.addressOf(request.raw));
    if (limited) return sendRefusal(reply, limited);
    const { token } = request.body;
    const stored = await table.take(idOf(token));
    const isFresh = stored?.answer && now() - stored.created_at < HANDOVER_MS;
    const player = await players.recognize(isFresh ? [String(decrypt(stored.answer ?? '', token))] : []);
    if (!player) return sendRefusal(reply, SPENT);
    request.playerId = player.row.id;
    return keyOf(player);
  });
  done();
};
