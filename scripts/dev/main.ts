/**
 * `npm run dev`. The browser talks to Vite, which serves the client's source with hot reload and passes all else on to
 * the real server. It doesn't load vite.config.ts: that imports much of the client, and each edit would restart Vite.
 */
import { realpathSync } from 'node:fs';
import { resolve, sep } from 'node:path';
import prefresh from '@prefresh/vite';
import { createServer, type Plugin } from 'vite';
import { Backend } from './backend.js';
import { forwardTo, servePdfs, serveServiceWorker } from './middleware.js';

const SERVER_SOURCES = ['server', 'shared', 'client/index.html'].map((path) => resolve(path));

const backend = await Backend.create();

const withBackend: Plugin = {
  name: 'backend',
  configureServer(vite) {
    vite.middlewares.use(servePdfs(vite)).use(serveServiceWorker);
    // Runs after Vite's own middleware, so the server gets whatever is not a file of the client.
    return () => void vite.middlewares.use(forwardTo(backend, vite));
  },
  closeBundle: () => backend.close(),
};

const vite = await createServer({
  configFile: false,
  root: 'client',
  appType: 'custom',
  clearScreen: false,
  // Prefresh is held at 2: later versions have a dependency that needs Node 22.
  plugins: [prefresh(), withBackend],
  // A package that Vite finds only when a page or a worker first needs it would reload the page.
  optimizeDeps: { entries: ['**/*.{ts,tsx}', '!print/**'], include: ['@prefresh/core', '@prefresh/utils'] },
  server: {
    host: process.env.HOST?.trim() || '127.0.0.1',
    port: Number(process.env.PORT?.trim() || 3000),
    strictPort: true,
    proxy: { '/socket.io/': { target: backend.url, ws: true } },
    // Not the whole project, whose data folder holds the games' secrets.
    fs: { allow: ['client', 'shared', 'node_modules'].map((path) => realpathSync(path)) },
  },
});

try {
  await vite.listen();
} catch (error) {
  console.error(`${(error as Error).message}. Set PORT or HOST to another.`);
  process.exit(1);
}

const siteUrl = vite.resolvedUrls?.local[0] ?? vite.resolvedUrls?.network[0] ?? '';
backend.restart(siteUrl);
vite.watcher.add(SERVER_SOURCES).on('all', (_, file) => {
  const isServerSource = SERVER_SOURCES.some((source) => (file + sep).startsWith(source + sep));
  if (isServerSource && /\.(ts|html)$/.test(file)) backend.restart(siteUrl);
});

// Vite closes itself on SIGTERM. Under npm, one Ctrl-C arrives more than once.
let closing: Promise<void> | undefined;
process.on('SIGINT', () => (closing ??= vite.close().then(() => process.exit())));
process.on('exit', () => void backend.close());
