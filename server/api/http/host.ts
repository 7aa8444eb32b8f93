/** The moderators' routes. One hook guards them all, before a request's body is even read. */
import type { FastifyReply, FastifyRequest } from 'fastify';
import type { FastifyPluginCallbackZod } from 'fastify-type-provider-zod';
import { z } from 'zod';
import * as protocol from '../../../shared/protocol/index.js';
import type { Doors } from '../../conduct/doors.js';
import type { Players } from '../../players/players.js';
import type { Act, Done, Moderation } from '../../store/moderation.js';
import type { PlayerTable } from '../../store/players.js';
import type { ReportTable } from '../../store/reports.js';
import type { UsageTable } from '../../store/usage.js';
import type { Guards } from '../guards/guards.js';
import { playerIn } from './credentials.js';
import { sendOutcome, sendRefusal } from './errors.js';
import { acceptJson } from './json.js';
import { answers, NEEDS_KEY } from './openapi.js';

interface Services {
  readonly players: Players;
  readonly doors: Doors;
  readonly moderation: Moderation;
  readonly table: PlayerTable;
  readonly reports: ReportTable;
  readonly usage: UsageTable;
  /** Does the work that waits in the outbox, so that an act finds all results counted and leaves all seats renamed. */
  readonly catchUp: () => Promise<void>;
  /** Has the traces of what was erased removed from the store's files. */
  readonly purge: () => Promise<void>;
  readonly now: () => number;
  readonly guards: Guards;
}

const route = (operationId: string, summary: string, answer: z.ZodType) => ({
  operationId,
  summary,
  security: NEEDS_KEY,
  response: answers(200, 'Done', answer),
});
const DONE = z.object({ changed: z.boolean().describe('false if it was so already') });
const on = (operationId: string, summary: string) => ({
  ...route(operationId, summary, DONE),
  params: protocol.hostParamsSchema,
});

const SCHEMAS = {
  reports: route('getReports', 'Read the open reports', protocol.reportsSchema),
  players: {
    ...route('findPlayers', 'Search players', protocol.hostPlayersSchema),
    querystring: protocol.playerSearchSchema,
  },
  log: route('getHostLog', 'Read what moderators have done', protocol.hostLogSchema),
  usage: route('getUsage', 'Read the counts for each day', protocol.usageSchema),
  close: on('closeReport', 'Close a report, which erases its evidence'),
  ban: on('ban', 'Ban a player'),
  unban: on('unban', 'Lift a ban'),
  rename: { ...on('renamePlayer', "Change a player's name, also in their games"), body: protocol.hostRenameSchema },
  void: on('void', "Take back a player's rated results"),
  delete: on('deleteGame', 'Delete a game, or a tournament with all its games'),
  undo: on('undo', 'Undo an entry of the log'),
  notice: { ...route('postNotice', 'Post a notice for every page', DONE), body: protocol.noticeSchema },
};

export const hostRoutes: FastifyPluginCallbackZod<Services> = (api, services, done) => {
  const { players, doors, moderation, table, reports, usage, catchUp, purge, now, guards } = services;
  acceptJson(api);

  api.addHook('onRequest', async (request, reply) => {
    const found = await playerIn(request, players, guards.site);
    const refusal = found.ok ? await doors.refusal('moderate', found.value?.row.id) : found;
    return refusal ? sendRefusal(reply, refusal) : undefined;
  });

  async function act(
    { playerId }: FastifyRequest,
    reply: FastifyReply,
    work: (act: Act) => Promise<Done>,
    erases = false,
  ) {
    await catchUp();
    const outcome = await work({ moderator: playerId, at: now() });
    players.forgetLeaders();
    // The act has taken effect, and the sweep finishes what fails here.
    await (erases ? purge() : catchUp()).catch(() => undefined);
    return sendOutcome(reply, outcome);
  }

  api.get('/reports', { schema: SCHEMAS.reports }, () => reports.open());
  api.get('/players', { schema: SCHEMAS.players }, async ({ query }) => ({ players: await table.search(query.name) }));
  api.get('/log', { schema: SCHEMAS.log }, async () => ({ entries: await moderation.log() }));
  api.get('/usage', { schema: SCHEMAS.usage }, () => catchUp().then(() => usage.read(now())));

  api.post('/reports/:id/close', { schema: SCHEMAS.close }, (request, reply) =>
    act(request, reply, (by) => moderation.closeReport(request.params.id, by), true),
  );
  api.post('/players/:id/ban', { schema: SCHEMAS.ban }, (request, reply) =>
    act(request, reply, (by) => moderation.setBanned(request.params.id, true, by)),
  );
  api.post('/players/:id/unban', { schema: SCHEMAS.unban }, (request, reply) =>
    act(request, reply, (by) => moderation.setBanned(request.params.id, false, by)),
  );
  api.post('/players/:id/rename', { schema: SCHEMAS.rename }, (request, reply) =>
    act(request, reply, (by) => moderation.rename(request.params.id, request.body.name || null, by)),
  );
  api.post('/players/:id/void', { schema: SCHEMAS.void }, (request, reply) =>
    act(request, reply, (by) => moderation.void(request.params.id, by)),
  );
  api.post('/games/:id/delete', { schema: SCHEMAS.delete }, (request, reply) =>
    act(request, reply, (by) => moderation.delete(request.params.id, by), true),
  );
  api.post('/log/:id/undo', { schema: SCHEMAS.undo }, (request, reply) =>
    act(request, reply, (by) => moderation.undo(request.params.id, by)),
  );
  api.post('/notice', { schema: SCHEMAS.notice }, (request, reply) =>
    act(request, reply, (by) => moderation.setNotice(request.body.text || null, by)),
  );
  done();
};
