/** Finding an opponent, and finding one again. */
import type { FastifyRequest } from 'fastify';
import type { FastifyPluginCallbackZod } from 'fastify-type-provider-zod';
import { z } from 'zod';
import { accept, refuse } from '../../../shared/common/outcome.js';
import * as protocol from '../../../shared/protocol/index.js';
import type { Games } from '../../games/games.js';
import type { Matchmaking } from '../../people/matchmaking.js';
import type { Profiles } from '../../people/profiles.js';
import { BAD_KEY, type Players } from '../../players/players.js';
import type { PeopleTable } from '../../store/people.js';
import type { Guards } from '../guards/guards.js';
import { answeringPlayers, isSurplus, playerIn } from './credentials.js';
import { sendOutcome, sendRefusal } from './errors.js';
import { acceptJson } from './json.js';
import { operation, ownOperation, TAKES_KEY } from './openapi.js';

interface Services {
  readonly players: Players;
  readonly games: Games;
  readonly matchmaking: Matchmaking;
  readonly profiles: Profiles;
  readonly table: PeopleTable;
  readonly hasLobby: boolean;
  readonly guards: Guards;
}

const params = z.object({ id: z.string().regex(/^\w{1,64}$/, 'must be an id') });

const SCHEMAS = {
  seek: {
    ...ownOperation('seek', 'Take a fitting listed game, or list one', protocol.seatSchema),
    body: protocol.seekSchema,
  },
  preferences: {
    ...ownOperation('setPreferences', 'Say how others may find you', protocol.meSchema),
    body: protocol.preferencesSchema,
  },
  opponents: ownOperation('getMyOpponents', 'List your last opponents', protocol.opponentsSchema),
  decline: { ...ownOperation('decline', 'Decline a challenge', z.object({})), params },
  profile: {
    ...operation('getProfile', "Read a player's profile", protocol.profileSchema),
    security: TAKES_KEY,
    params,
  },
  people: { ...operation('getPeople', 'Read how many players are here', protocol.peopleSchema), security: TAKES_KEY },
};

const NO_LOBBY = refuse('not-found', 'this server does not bring strangers together');

export const peopleRoutes: FastifyPluginCallbackZod<Services> = (api, services, done) => {
  const { players, games, matchmaking, profiles, table, hasLobby, guards } = services;
  const asPlayer = answeringPlayers(players, guards);
  acceptJson(api);

  api.post('/me/seek', { schema: SCHEMAS.seek }, (request, reply) =>
    asPlayer(request, reply, 'games', (player) =>
      hasLobby ? matchmaking.seek(player, request.body.pace, () => isSurplus(request, player, guards)) : NO_LOBBY,
    ),
  );

  api.post('/me/preferences', { schema: SCHEMAS.preferences }, (request, reply) =>
    asPlayer(request, reply, 'accounts', async ({ row }) => {
      const changed = await table.setPreferences(row.id, request.body);
      return changed ? accept(players.describe(changed)) : BAD_KEY;
    }),
  );

  api.get('/me/opponents', { schema: SCHEMAS.opponents }, (request, reply) =>
    asPlayer(request, reply, 'profiles', async ({ row }) => accept(await profiles.opponents(row.id))),
  );

  api.post('/games/:id/decline', { schema: SCHEMAS.decline }, (request, reply) =>
    asPlayer(request, reply, null, ({ row }) => games.decline(request.params.id, row.id)),
  );

  const askerOf = async (request: FastifyRequest) =>
    (await guards.limits.take('profiles', guards.site.addressOf(request.raw))) ??
    playerIn(request, players, guards.site);

  api.get('/players/:id', { schema: SCHEMAS.profile }, async (request, reply) => {
    const asker = hasLobby ? await askerOf(request) : NO_LOBBY;
    if (!asker.ok) return sendRefusal(reply, asker);
    const { id } = (await players.heirOf(request.params.id)) ?? request.params;
    return sendOutcome(reply, await profiles.read(id, asker.value?.row.id));
  });

  api.get('/people', { schema: SCHEMAS.people }, async (request, reply) => {
    const asker = hasLobby ? await askerOf(request) : NO_LOBBY;
    return asker.ok ? profiles.people(asker.value?.row.id) : sendRefusal(reply, asker);
  });
  done();
};
