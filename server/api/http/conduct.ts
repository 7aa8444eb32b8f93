/** What any visitor can do about others' conduct: read who runs the site, block, and report. */
import type { FastifyPluginCallbackZod } from 'fastify-type-provider-zod';
import { z } from 'zod';
import { accept, refuse } from '../../../shared/common/outcome.js';
import {
  blockParamsSchema,
  blocksSchema,
  newReportSchema,
  siteSchema,
  type SiteInfo,
} from '../../../shared/protocol/index.js';
import { publicName } from '../../conduct/names.js';
import type { Reporting } from '../../host/reporting.js';
import type { Matchmaking } from '../../people/matchmaking.js';
import type { Config } from '../../platform/settings/config.js';
import type { Players } from '../../players/players.js';
import { MAX_BLOCKS, type BlockTable } from '../../store/blocks.js';
import type { Guards } from '../guards/guards.js';
import { answeringPlayers } from './credentials.js';
import { acceptJson } from './json.js';
import { operation, ownOperation } from './openapi.js';

interface Services {
  readonly players: Players;
  readonly blocks: BlockTable;
  readonly matchmaking: Matchmaking;
  readonly reporting: Reporting;
  readonly siteInfo: () => Promise<SiteInfo>;
  readonly now: () => number;
  readonly guards: Guards;
}

const SCHEMAS = {
  site: operation('getSite', 'Read who runs the server, its notice and its settings', siteSchema),
  blocks: ownOperation('getMyBlocks', 'List the players whom you have blocked', blocksSchema),
  block: { ...ownOperation('block', 'Block a player', z.object({})), params: blockParamsSchema },
  unblock: { ...ownOperation('unblock', 'Unblock a player', z.object({})), params: blockParamsSchema },
  report: {
    ...ownOperation('report', 'Report a player to the moderators', z.object({ id: z.string() }), 201),
    body: newReportSchema,
  },
};

const BLOCKED = {
  added: accept({}),
  full: refuse('too-many-blocks', `a player may block ${MAX_BLOCKS} others`),
  unknown: refuse('not-found', 'there is no such player'),
};

export const siteInfoOf = (config: Config, notice: string | null): SiteInfo => ({
  operator: config.operator ?? null,
  contact: config.contact ?? null,
  notice,
  lobby: config.lobby,
  chat: config.chat,
  notifications: config.pushOrigins.length > 0,
  addressLimits: config.rateLimits,
});

export const conductRoutes: FastifyPluginCallbackZod<Services> = (api, services, done) => {
  const { players, blocks, matchmaking, reporting, siteInfo, now, guards } = services;
  const asPlayer = answeringPlayers(players, guards);
  /** A page may still show the id of a player who has since been merged. */
  const presentId = async (id: string) => (await players.heirOf(id))?.id ?? id;
  acceptJson(api);

  api.get('/site', { schema: SCHEMAS.site }, async (request) => {
    const networkUrl = guards.site.networkUrlFor(request);
    return { ...(await siteInfo()), ...(networkUrl && { networkUrl }) };
  });

  api.get('/me/blocks', { schema: SCHEMAS.blocks }, (request, reply) =>
    asPlayer(request, reply, null, async ({ row }) =>
      accept({ players: (await blocks.of(row.id)).map(({ id, name }) => ({ id, name: publicName(name) })) }),
    ),
  );

  api.put('/me/blocks/:player', { schema: SCHEMAS.block }, (request, reply) =>
    asPlayer(request, reply, 'accounts', async ({ row }) => {
      const other = await presentId(request.params.player);
      if (other === row.id) return refuse('bad-request', "player: you can't block yourself");
      const added = await blocks.add(row.id, other, now());
      if (added === 'added') await matchmaking.part(row.id, other);
      return BLOCKED[added];
    }),
  );

  api.delete('/me/blocks/:player', { schema: SCHEMAS.unblock }, (request, reply) =>
    asPlayer(request, reply, 'accounts', async ({ row }) => {
      await blocks.remove(row.id, await presentId(request.params.player));
      return accept({});
    }),
  );

  api.post('/reports', { schema: SCHEMAS.report }, (request, reply) =>
    asPlayer(request, reply, 'reports', ({ row }) => reporting.add(row.id, request.body), 201),
  );
  done();
};
