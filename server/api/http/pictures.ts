/** The pictures that chat apps and other sites show beside a link. They are the same whoever asks. */
import { setTimeout as sleep } from 'node:timers/promises';
import type { FastifyPluginCallback } from 'fastify';
import { sceneOf, type Scene } from '../../../shared/art/picture.js';
import { accept, refuse, type Outcome } from '../../../shared/common/outcome.js';
import { required } from '../../../shared/common/required.js';
import type { ErrorCode } from '../../../shared/protocol/index.js';
import { Position } from '../../../shared/rules/index.js';
import type { Games } from '../../games/games.js';
import type { Painter } from '../../pictures/painter.js';
import { catalogue, puzzleWith } from '../../puzzles/shipped.js';
import type { Guards } from '../guards/guards.js';
import { sendRefusal } from './errors.js';

interface Services {
  readonly games: Games;
  readonly painter: Painter;
  readonly guards: Guards;
}

type Found = Outcome<Scene, ErrorCode>;

const BUSY = refuse('rate-limited', 'too many pictures are being drawn; try again in a moment');

/** On a busy machine the painter comes last. It finishes all the same, so a later request finds the picture. */
const PATIENCE_MS = 8000;

/** Passes are not drawn, so a few turns back is enough to find the last move. */
const TURNS_READ = 8;

/** Both cards lie face down, since one may be the answer. */
function puzzleScene(id: string): Found {
  const parsed = catalogue().some(([shipped]) => shipped === id) && Position.fromFen(puzzleWith(id).fen);
  if (!parsed || !parsed.ok) return refuse('not-found', 'there is no such puzzle');
  return accept({ position: parsed.value, cards: { white: null, black: null } });
}

export const pictureRoutes: FastifyPluginCallback<Services> = (app, { games, painter, guards }, done) => {
  async function gameScene(id: string): Promise<Found> {
    const found = await games.read(id);
    if (!found.ok) return found;
    return accept(required(sceneOf(found.value.viewFor('spectator', 0, Math.max(0, found.value.ply - TURNS_READ)))));
  }

  for (const [path, read] of Object.entries({ '/g/:id/board.png': gameScene, '/puzzles/:id/board.png': puzzleScene })) {
    app.get<{ Params: { id: string } }>(path, async (request, reply) => {
      // Also one from the cache counts, since sending it costs more than most answers.
      const found =
        (await guards.limits.take('pictures', guards.site.addressOf(request.raw))) ?? (await read(request.params.id));
      if (!found.ok) return sendRefusal(reply, found);
      const png = await Promise.race([painter.paint(found.value), sleep(PATIENCE_MS, null, { ref: false })]);
      if (!png) return sendRefusal(reply, BUSY);
      const headers = { 'cache-control': 'max-age=5', 'cross-origin-resource-policy': 'cross-origin' };
      return reply.type('image/png').headers(headers).send(png);
    });
  }
  done();
};
