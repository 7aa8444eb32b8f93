import type { FastifyPluginCallbackZod } from 'fastify-type-provider-zod';
import { z } from 'zod';
import { accept, refuse } from '../../../shared/common/outcome.js';
import { factsSchema, progressQuerySchema, progressSchema, puzzleSchema } from '../../../shared/protocol/index.js';
import { dailyPuzzle } from '../../../shared/puzzles/daily.js';
import type { MovePuzzle } from '../../../shared/puzzles/puzzle.js';
import { BAD_KEY, type Players } from '../../players/players.js';
import { catalogue, publicPuzzle, puzzleWith } from '../../puzzles/shipped.js';
import { MAX_FACTS, type ProgressTable } from '../../store/progress.js';
import type { Guards } from '../guards/guards.js';
import { answeringPlayers } from './credentials.js';
import { acceptJson } from './json.js';
import { answers, NEEDS_KEY } from './openapi.js';

interface Services {
  readonly players: Players;
  readonly progress: ProgressTable;
  readonly now: () => number;
  readonly guards: Guards;
}

const SCHEMAS = {
  daily: {
    operationId: 'getDailyPuzzle',
    summary: 'Read the puzzle of the day',
    response: answers(200, 'The same for everyone through a day in UTC', puzzleSchema),
  },
  read: {
    operationId: 'getMyProgress',
    summary: 'Read the facts of your progress',
    security: NEEDS_KEY,
    querystring: progressQuerySchema,
    response: answers(200, 'A page of them', progressSchema),
  },
  add: {
    operationId: 'addToMyProgress',
    summary: 'Add facts to your progress',
    security: NEEDS_KEY,
    body: factsSchema,
    response: answers(200, 'Done', z.object({})),
  },
};

const OUTCOMES = {
  added: accept({}),
  full: refuse('too-large', `a player's progress holds at most ${MAX_FACTS} facts`),
  retired: BAD_KEY,
};

export const trainingRoutes: FastifyPluginCallbackZod<Services> = (api, { players, progress, now, guards }, done) => {
  const asPlayer = answeringPlayers(players, guards);
  acceptJson(api);

  api.get('/puzzles/daily', { schema: SCHEMAS.daily }, () =>
    publicPuzzle(puzzleWith(dailyPuzzle(catalogue(), now())) as MovePuzzle),
  );

  api.get('/me/progress', { schema: SCHEMAS.read }, (request, reply) =>
    asPlayer(request, reply, 'progress', async ({ row }) => accept(await progress.page(row.id, request.query.after))),
  );

  api.post('/me/progress', { schema: SCHEMAS.add }, (request, reply) =>
    asPlayer(
      request,
      reply,
      'progress',
      async ({ row }) => OUTCOMES[await progress.add(row.id, request.body.facts, now())],
    ),
  );
  done();
};
