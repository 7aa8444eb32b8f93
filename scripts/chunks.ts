/**
 * How the client is cut into files. Left to itself the bundler makes one for each set of importers, and a room would wait
 * for dozens of small ones, six at a time.
 */
import { fileURLToPath } from 'node:url';
import { normalizePath, type Plugin, type Rolldown } from 'vite';
import { LANGUAGES } from '../shared/protocol/constants.js';
import { bundleScript, pageOf } from './bundle.js';

const source = (path: string) => normalizePath(fileURLToPath(new URL(`../client/${path}`, import.meta.url)));

const ROOM_PAGE = source('pages/room/RoomPage.tsx');
const CONNECTION = source('session/connection.ts');
const HOME_PAGE = source('pages/home/HomePage.tsx');
const BOARD = /client\/(board\/|content\/(art\/|words|labels)|ui\/(Safe|Confirm))/;
const SOCKET = /node_modules\/@?(socket|engine)\.io|client\/session\/(connection|wake)/;

/** All that is reached from `start`, itself included. */
function reachedFrom(start: string, next: (name: string) => readonly string[]): Set<string> {
  const reached = new Set([start]);
  for (const name of reached) for (const other of next(name)) reached.add(other);
  return reached;
}

const needs = new Map<string, Set<string>>();

function isNeededBy(entry: string, id: string): boolean {
  return needs.get(entry)?.has(id) ?? false;
}

/** The earlier a group, the sooner it takes a module. */
const GROUPS: Rolldown.CodeSplittingGroup[] = [
  // The entry awaits the first page, so no page may have to wait for the entry's chunk.
  { name: 'shell', tags: ['$initial'], test: (id) => !/(main\.tsx|index\.html)$/.test(id) },
  { name: 'socket', test: SOCKET },
  { name: 'board', test: (id) => isNeededBy(ROOM_PAGE, id) && (BOARD.test(id) || isNeededBy(HOME_PAGE, id)) },
  { name: 'table', test: (id) => isNeededBy(ROOM_PAGE, id) },
];

/** Groups the modules, and puts the inline script in the page, with the list of a room's files. */
export const chunks: Plugin = {
  name: 'chunks',
  outputOptions: (options) => ({
    ...options,
    codeSplitting: { groups: GROUPS.map((group, index) => ({ ...group, priority: GROUPS.length - index })) },
  }),
  buildEnd() {
    const importsOf = (id: string) => this.getModuleInfo(id)?.importedIds ?? [];
    for (const entry of [ROOM_PAGE, HOME_PAGE]) needs.set(entry, reachedFrom(entry, importsOf));
  },
  generateBundle: {
    order: 'post',
    async handler(_, bundle) {
      const all = Object.values(bundle).filter((file) => file.type === 'chunk');
      const named = (name: string) => all.find(({ fileName }) => fileName === name);
      const withImports = (chunk: Rolldown.OutputChunk) =>
        [...reachedFrom(chunk.fileName, (name) => named(name)?.imports ?? [])].flatMap((name) => [
          name,
          ...(named(name)?.viteMetadata?.importedCss ?? []),
        ]);
      const sizeOf = (name: string) => {
        const file = bundle[name];
        return (file?.type === 'chunk' ? file.code : file?.source)?.length ?? 0;
      };
      const inPage = all.filter(({ isEntry }) => isEntry).flatMap(withImports);
      const filesFor = (modules: readonly string[], loaded: readonly string[]) => {
        const wanted = all.filter(({ facadeModuleId }) => modules.includes(facadeModuleId ?? ''));
        const files = [...new Set(wanted.flatMap(withImports))].filter((file) => !loaded.includes(file));
        return files.sort((a, b) => sizeOf(b) - sizeOf(a));
      };
      const room = filesFor([ROOM_PAGE, CONNECTION], inPage);
      const catalogues = [...(needs.get(ROOM_PAGE) ?? [])].filter((id) => /\/locales\/\w+\/index\.ts$/.test(id));
      const words = LANGUAGES.map((language) => {
        const modules = catalogues.map((id) => id.replace(/index\.ts$/, `${language}.ts`));
        return [language, filesFor(modules, [...inPage, ...room])];
      });
      const script = await bundleScript('head-start.ts');
      // Filled in after minifying, since the service worker looks for the page's files in double quotes.
      const filled = script.replace('ROOM_FILES', JSON.stringify({ all: room, ...Object.fromEntries(words) }));
      const page = pageOf(bundle);
      page.source = String(page.source).replace('<!--head-start-->', () => `<script>${filled.trim()}</script>`);
    },
  },
};
