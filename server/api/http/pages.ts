import { readFile } from 'node:fs/promises';
import { join, sep } from 'node:path';
import fastifyStatic from '@fastify/static';
import type { FastifyPluginAsync, FastifyReply, FastifyRequest } from 'fastify';
import { accept, refuse, type Outcome } from '../../../shared/common/outcome.js';
import { APP_SHELL_PATH, OWN_PUZZLE } from '../../../shared/protocol/constants.js';
import { PAGE_PATHS, type Language } from '../../../shared/protocol/index.js';
import { packageRoot } from '../../platform/package.js';
import { StartupError, StoreFailure } from '../../platform/errors.js';
import { NO_ROUTE, sendRefusal } from './errors.js';
import { pagePolicy } from './headers.js';
import { languageFor, previewOf, type Subject } from './preview.js';
import { keysInCookies } from '../guards/cookie.js';
import type { Site } from '../guards/site.js';
import type { Games } from '../../games/games.js';
import type { Players } from '../../players/players.js';
import { catalogue } from '../../puzzles/shipped.js';
import type { Tournaments } from '../../tournaments/tournaments.js';

interface Services {
  readonly games: Games;
  readonly players: Players;
  readonly tournaments: Tournaments;
  readonly site: Site;
  readonly hasLobby: boolean;
}

/** `npm run dev` points this at the client's source. */
const CLIENT = process.env.REY_OCULTO_DEV_CLIENT ?? join(packageRoot, 'dist', 'client');
const PREVIEW_IMAGE = 'preview.png';

const escapeHtml = (text: string): string => text.replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);

const meta = (attribute: string, name: string, content: string): string =>
  `<meta ${attribute}="${name}" content="${escapeHtml(content)}">`;

/** Tells the page whether to ask for its player. Browsers withhold the cookie when a link is followed from another site. */
function cookieState({ raw, headers }: FastifyRequest, site: Site): 'present' | 'withheld' | 'absent' {
  if (keysInCookies(raw, site).length > 0) return 'present';
  // Over plain http only the referrer says where a request comes from.
  const from = headers['sec-fetch-site'] ?? (headers.referer ? 'cross-site' : 'none');
  return from === 'none' || from === 'same-origin' ? 'absent' : 'withheld';
}

function readPuzzle(id: string): Outcome<null> {
  const known = id === 'daily' || id.startsWith(OWN_PUZZLE) || catalogue().some(([shipped]) => shipped === id);
  return known ? accept(null) : refuse('not-found', 'there is no such puzzle');
}

/** A game's address changes with its position, since chat apps keep a picture for days. */
function pictureFor(pattern: string, id: string, about: Subject | null): string | undefined {
  if (about && 'ply' in about) return `g/${about.id}/board.png?at=${about.ply}${about.result ? '-end' : ''}`;
  return pattern === '/puzzles/:id' && catalogue().some(([shipped]) => shipped === id)
    ? `puzzles/${id}/board.png`
    : undefined;
}

/** The client is one page; each of its addresses gets a head of its own, for link previews and the path prefix. */
export const pageRoutes: FastifyPluginAsync<Services> = async (
  app,
  { games, players, tournaments, site, hasLobby },
) => {
  const template = await readFile(join(CLIENT, 'index.html'), 'utf8').catch(() => {
    throw new StartupError(`the client is not built in ${CLIENT}: run "npm run build"`);
  });

  const [policy, embedPolicy] = [pagePolicy(template), pagePolicy(template, '*')];

  function send(reply: FastifyReply, language: Language, tags: readonly string[], rules = policy): FastifyReply {
    const base = `<base href="${escapeHtml(site.basePath)}">`;
    const settings = [
      site.publicUrl && meta('name', 'public-url', site.publicUrl),
      !hasLobby && meta('name', 'lobby', 'off'),
    ];
    const head = [base, ...tags, ...settings].filter(Boolean).join('');
    // A function, because a replacement string would read the $ in a nickname as a pattern.
    const page = template.replace('<html lang="en">', `<html lang="${language}">`).replace('<!--head-->', () => head);
    return reply
      .type('text/html; charset=utf-8')
      .headers({ 'cache-control': 'no-store', 'content-security-policy': rules })
      .send(page);
  }

  function sendPage(
    request: FastifyRequest,
    reply: FastifyReply,
    path: string,
    about: Subject | null,
    image = PREVIEW_IMAGE,
  ): FastifyReply {
    const language = languageFor(request.headers['accept-language']);
    const { title, description } = previewOf(about, language);
    const tags = [
      `<title>${escapeHtml(title)}</title>`,
      meta('name', 'description', description),
      meta('property', 'og:type', 'website'),
      meta('property', 'og:title', title),
      meta('property', 'og:description', description),
      meta('property', 'og:url', site.urlFor(request) + path.slice(1)),
      meta('property', 'og:image', site.urlFor(request) + image),
      meta('name', 'twitter:card', 'summary_large_image'),
      meta('name', 'player-cookie', cookieState(request, site)),
      path.startsWith('/p/') || (about && !('listed' in about && about.listed))
        ? meta('name', 'robots', 'noindex')
        : '',
    ];
    return send(reply, language, tags);
  }

  // The same for everyone, so it can't say whether a cookie came.
  app.get(APP_SHELL_PATH, (_, reply) =>
    send(reply, 'en', ['<title>El rey oculto</title>', meta('name', 'player-cookie', 'withheld')]),
  );

  for (const path of PAGE_PATHS) app.get(path, (request, reply) => sendPage(request, reply, path, null));

  async function readGame(id: string): Promise<Outcome<Subject>> {
    const found = await games.read(id);
    return found.ok ? accept(found.value.viewFor('spectator', 0, found.value.ply)) : found;
  }
  const readTournament = (id: string) => tournaments.view(id);
  const withSubject = {
    '/g/:id': readGame,
    '/t/:id': readTournament,
    '/t/:id/wall': readTournament,
    '/puzzles/:id': readPuzzle,
    '/p/:id': async (id: string) => (hasLobby && (await players.lookUp(id)) ? accept(null) : NO_ROUTE),
  };

  for (const [pattern, read] of Object.entries(withSubject)) {
    app.get<{ Params: { id: string } }>(pattern, async (request, reply) => {
      const path = pattern.replace(':id', () => encodeURIComponent(request.params.id));
      try {
        const found = await read(request.params.id);
        if (!found.ok) return await sendPage(request, reply.code(404), path, null);
        return await sendPage(request, reply, path, found.value, pictureFor(pattern, request.params.id, found.value));
      } catch (error) {
        // The page says that the service is away and keeps trying, which a bare error would not.
        if (error instanceof StoreFailure) return sendPage(request, reply.code(503), path, null);
        throw error;
      }
    });
  }

  // The one page that other sites may frame. It says nothing of the cookie, and never uses it.
  app.get<{ Params: { id: string } }>('/embed/:id', async (request, reply) => {
    const found = await readGame(request.params.id);
    const language = languageFor(request.headers['accept-language']);
    const title = `<title>${escapeHtml(previewOf(found.ok ? found.value : null, language).title)}</title>`;
    reply.removeHeader('x-frame-options').header('cross-origin-resource-policy', 'cross-origin');
    return send(reply.code(found.ok ? 200 : 404), language, [title, meta('name', 'robots', 'noindex')], embedPolicy);
  });

  // As a chat app or a person may leave a link.
  for (const path of [...PAGE_PATHS.filter((page) => page !== '/'), ...Object.keys(withSubject)]) {
    app.get<{ Params: { id?: string } }>(`${path}/`, ({ params: { id = '' } }, reply) =>
      reply.redirect(site.basePath + path.slice(1).replace(':id', () => encodeURIComponent(id)), 308),
    );
  }

  app.setNotFoundHandler((request, reply) => {
    const forPerson = request.method === 'GET' && request.headers.accept?.includes('text/html');
    if (forPerson && !request.url.startsWith('/api/')) return sendPage(request, reply.code(404), '/', null);
    return sendRefusal(reply, NO_ROUTE);
  });

  await app.register(fastifyStatic, {
    root: CLIENT,
    index: false,
    preCompressed: true,
    cacheControl: false,
    allowedPath: (path) => !path.startsWith('/index.html'),
    setHeaders(reply, path) {
      const hashed = path.startsWith(join(CLIENT, 'assets') + sep);
      reply.header('cache-control', hashed ? 'public, max-age=31536000, immutable' : 'no-cache');
      // Other sites show this one file, in their previews of a link.
      if (path === join(CLIENT, PREVIEW_IMAGE)) reply.header('cross-origin-resource-policy', 'cross-origin');
    },
  });
};
