/** What Vite's development server answers besides the client's modules. */
import { once } from 'node:events';
import { request as httpRequest, type IncomingMessage } from 'node:http';
import { text } from 'node:stream/consumers';
import { pipeline } from 'node:stream/promises';
import type { Connect, ViteDevServer } from 'vite';
import { buildServiceWorker, SERVICE_WORKER } from '../service-worker.js';
import type { Backend } from './backend.js';

const PDF = /^\/el-rey-oculto-(\w+)\.pdf(?:\?|$)/;

/** Builds a PDF from the current source whenever it is asked for. */
export const servePdfs =
  (vite: ViteDevServer): Connect.NextHandleFunction =>
  (request, response, next) => {
    const language = PDF.exec(request.url ?? '')?.[1];
    if (!language) return next();
    const answer = async () => {
      const { LANGUAGES } = (await vite.ssrLoadModule('/platform/translation.ts')) as { LANGUAGES: string[] };
      if (!LANGUAGES.includes(language)) return next();
      const print = (await vite.ssrLoadModule('/print/index.ts')) as { buildPdf(language: string): Promise<Buffer> };
      const pdf = await print.buildPdf(language);
      response.writeHead(200, { 'content-type': 'application/pdf', 'cache-control': 'no-store' }).end(pdf);
    };
    answer().catch(next);
  };

/** Builds the service worker likewise, with no files to keep. */
export const serveServiceWorker: Connect.NextHandleFunction = (request, response, next) => {
  if (request.url !== `/${SERVICE_WORKER}`) return next();
  buildServiceWorker(null).then(
    (code) => response.writeHead(200, { 'content-type': 'text/javascript', 'cache-control': 'no-store' }).end(code),
    next,
  );
};

/** Passes a request on to the server, waiting out a restart, and adds hot reload to a page that comes back. */
export const forwardTo =
  (backend: Backend, vite: ViteDevServer): Connect.NextHandleFunction =>
  (request, response, next) => {
    const forward = async () => {
      await backend.started;
      const { method, headers, originalUrl: path = '/' } = request;
      const outgoing = request.pipe(httpRequest(backend.url, { method, headers, path, agent: false }));
      const [answer] = (await once(outgoing, 'response')) as [IncomingMessage];
      const status = answer.statusCode ?? 502;
      if (!answer.headers['content-type']?.startsWith('text/html')) {
        // These are about the connection to the server, which stays open much longer than Vite keeps its own.
        delete answer.headers.connection;
        delete answer.headers['keep-alive'];
        return pipeline(answer, response.writeHead(status, answer.headers));
      }
      const page = await vite.transformIndexHtml('/index.html', await text(answer), path);
      // Without the server's content security policy, which forbids the inline styles that Vite injects.
      response.writeHead(status, { 'content-type': 'text/html; charset=utf-8', 'cache-control': 'no-store' }).end(page);
    };
    forward().catch((error: unknown) => (response.headersSent ? response.destroy() : next(error)));
  };
