import { Readable } from 'node:stream';
import type { FastifyReply } from 'fastify';
import type { FastifyPluginCallbackZod } from 'fastify-type-provider-zod';
import { z } from 'zod';
import { accept, refuse } from '../../../shared/common/outcome.js';
import * as protocol from '../../../shared/protocol/index.js';
import { attachment, slug } from '../../../shared/record/file-name.js';
import type { PlainAction } from '../../../shared/tournament/decide.js';
import type { Games } from '../../games/games.js';
import type { Player, Players } from '../../players/players.js';
import { calendarFile } from '../../tournaments/calendar-file.js';
import { gamesIn, standingsCsv } from '../../tournaments/downloads.js';
import type { Tournaments } from '../../tournaments/tournaments.js';
import type { Guards } from '../guards/guards.js';
import { answeringPlayers } from './credentials.js';
import { sendOutcome, sendRefusal } from './errors.js';
import type { GameWriter } from './game-writer.js';
import { acceptJson } from './json.js';
import { operation, ownOperation } from './openapi.js';

interface Services {
  readonly tournaments: Tournaments;
  readonly games: Games;
  readonly players: Players;
  readonly writer: GameWriter;
  readonly guards: Guards;
}

const params = z.object({ id: z.string() });

const post = <Body extends z.ZodType>(operationId: string, summary: string, body: Body, status = 200) => ({
  ...ownOperation(operationId, summary, protocol.tournamentReceiptSchema, status),
  body,
});

const SCHEMAS = {
  create: post('createTournament', 'Create a tournament, as its organiser', protocol.createTournamentSchema, 201),
  round: { ...post('startRound', 'Pair a round and seat its games', protocol.tournamentActions.rounds), params },
  mine: ownOperation('getMyTournaments', 'List your tournaments', protocol.myTournamentsSchema),
  listed: operation('getTournaments', 'List the events that anyone may find', protocol.tournamentListSchema),
  series: { ...operation('getSeries', "List an event's weeks or seasons", protocol.tournamentListSchema), params },
  applicants: {
    ...ownOperation('getApplicants', 'Read the names that wait for your approval', protocol.applicantsSchema),
    params,
  },
  calendar: { ...operation('getCalendarFile', "Download an event's start for a calendar", 'text/calendar'), params },
  byCode: {
    ...operation('findClass', 'Find a class by its code', protocol.tournamentReceiptSchema),
    body: protocol.classCodeSchema,
  },
  view: { ...operation('getTournament', 'Read a tournament', protocol.tournamentSchema), params },
  records: { ...operation('getTournamentRecords', "Download a tournament's games", 'application/x-chess-pgn'), params },
  standings: {
    ...operation('getStandings', "Download a tournament's standings", 'text/csv'),
    params,
    querystring: protocol.standingsQuerySchema,
  },
};

const ACTIONS: Record<PlainAction, [operationId: string, summary: string]> = {
  join: ['joinTournament', 'Enter a tournament'],
  leave: ['leaveTournament', 'Leave a tournament'],
  settings: ['configureTournament', 'Change the rounds, the door, the description or the repeat'],
  count: ['callCount', 'End the unfinished games by the count'],
  clocks: ['pauseClocks', 'Pause or resume every clock'],
  code: ['renewCode', 'Give a class a new code'],
  remove: ['removeEntrant', 'Remove a player, who forfeits any open game'],
  readmit: ['readmitEntrant', 'Let a removed or paused player back in, or approve a name'],
  rename: ['renameEntrant', "Change a player's name in the tournament"],
  results: ['setResult', 'Forfeit a game, or correct its result'],
  end: ['endTournament', 'End a tournament early'],
};

const download = (reply: FastifyReply, type: string, { name, id }: protocol.TournamentView, extension: string) =>
  reply
    .type(`${type}; charset=utf-8`)
    .header('content-disposition', attachment(`rey-oculto_${slug(name) || id}.${extension}`));

export const tournamentRoutes: FastifyPluginCallbackZod<Services> = (api, services, done) => {
  const { tournaments, games, players, writer } = services;
  const { site, limits } = services.guards;
  const asPlayer = answeringPlayers(players, services.guards);
  acceptJson(api);

  api.post('/tournaments', { schema: SCHEMAS.create }, (request, reply) => {
    const create = async (player: Player) => tournaments.create(request.body, player, await request.randomSource());
    return asPlayer(request, reply, 'games', create, 201);
  });

  api.get('/tournaments', { schema: SCHEMAS.listed }, async (request, reply) => {
    const limited = await limits.take('profiles', site.addressOf(request.raw));
    return limited ? sendRefusal(reply, limited) : tournaments.listed();
  });

  // Every try counts, and for all addresses together too, so that many can't search the codes between them.
  api.post('/tournaments/by-code', { schema: SCHEMAS.byCode }, async (request, reply) => {
    const limited = (await limits.take('codes', site.addressOf(request.raw))) ?? (await limits.take('allCodes', 'all'));
    return sendOutcome(reply, limited ?? (await tournaments.withCode(request.body.code)));
  });

  api.get('/me/tournaments', { schema: SCHEMAS.mine }, (request, reply) =>
    asPlayer(request, reply, null, (player) => tournaments.of(player).then(accept)),
  );

  api.post('/tournaments/:id/rounds', { schema: SCHEMAS.round }, (request, reply) => {
    const start = (player: Player) => tournaments.startRound(request.params.id, request.body.round, player);
    return asPlayer(request, reply, 'tournaments', start);
  });

  for (const action of Object.keys(ACTIONS) as PlainAction[]) {
    const schema = { ...post(...ACTIONS[action], protocol.tournamentActions[action]), params };
    api.post(`/tournaments/:id/${action}`, { schema }, (request, reply) => {
      const act = (player: Player) => tournaments.act(request.params.id, action, request.body, player);
      return asPlayer(request, reply, 'tournaments', act);
    });
  }

  api.get('/tournaments/:id', { schema: SCHEMAS.view }, async (request, reply) =>
    sendOutcome(reply, await tournaments.view(request.params.id)),
  );

  api.get('/tournaments/:id/series', { schema: SCHEMAS.series }, async (request, reply) =>
    sendOutcome(reply, await tournaments.seriesOf(request.params.id)),
  );

  api.get('/tournaments/:id/applicants', { schema: SCHEMAS.applicants }, (request, reply) =>
    asPlayer(request, reply, null, (player) => tournaments.applicants(request.params.id, player)),
  );

  api.get('/tournaments/:id/calendar.ics', { schema: SCHEMAS.calendar }, async (request, reply) => {
    const found = await tournaments.view(request.params.id);
    if (!found.ok) return sendRefusal(reply, found);
    const { id, startsAt } = found.value;
    if (startsAt === null) return sendRefusal(reply, refuse('not-found', 'this tournament has no start time'));
    const file = calendarFile(found.value, startsAt, `${site.urlFor(request)}t/${id}`);
    return download(reply, 'text/calendar', found.value, 'ics').send(file);
  });

  api.get('/tournaments/:id/standings.csv', { schema: SCHEMAS.standings }, async (request, reply) => {
    const found = await tournaments.view(request.params.id);
    if (!found.ok) return sendRefusal(reply, found);
    return download(reply, 'text/csv', found.value, 'csv').send(standingsCsv(found.value, request.query.language));
  });

  api.get('/tournaments/:id/pgn', { schema: SCHEMAS.records }, async (request, reply) => {
    const limited = await limits.take('histories', site.addressOf(request.raw));
    const found = limited ?? (await tournaments.view(request.params.id));
    if (!found.ok) return sendRefusal(reply, found);

    async function* records(tournament: protocol.TournamentView) {
      for await (const [view, tags] of gamesIn(tournament, games)) {
        yield await writer.pgn(view, `${site.urlFor(request)}g/${view.id}`, tags);
      }
    }
    const file = Readable.from(records(found.value), { objectMode: false });
    return download(reply, 'application/x-chess-pgn', found.value, 'pgn').send(file);
  });
  done();
};
