/**
 * How the client is cut into files. Left to itself the bundler makes one for each set of importers, and a room would wait
 * for dozens of small ones, six at a time.
 */
import { fileURLToPath } from 'node:url';
import { normalizePath, type Plugin, type Rolldown } from 'vite';
import { LANGUAGES, ROOM_FILES } from '../shared/protocol/constants.js';

const source = (path: string) => normalizePath(fileURLToPath(new URL(`../client/${path}`, import.meta.url)));

const ROOM_PAGE = source('pages/room/RoomPage.tsx');
const HOME_PAGE = source('pages/home/HomePage.tsx');
const BOARD = /client\/(board\/|content\/(art\/|words|labels)|ui\/(Safe|Confirm))/;

/** A browser fetches six files at a time over HTTP/1.1, and the page itself names three. */
const SPARE_CONNECTIONS = 3;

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
  { name: 'board', test: (id) => isNeededBy(ROOM_PAGE, id) && (BOARD.test(id) || isNeededBy(HOME_PAGE, id)) },
  { name: 'table', test: (id) => isNeededBy(ROOM_PAGE, id) },
];

/** Groups the modules, and lists a room's files in each language, for the server to name in the room's page. */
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
    handler(_, bundle) {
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
      const lists = LANGUAGES.map((language) => {
        const catalogues = [...(needs.get(ROOM_PAGE) ?? [])].flatMap((id) =>
          /\/locales\/\w+\/index\.ts$/.test(id) ? id.replace(/index\.ts$/, `${language}.ts`) : [],
        );
        const wanted = all.filter(({ facadeModuleId }) => [ROOM_PAGE, ...catalogues].includes(facadeModuleId ?? ''));
        const files = [...new Set(wanted.flatMap(withImports))].filter((file) => !inPage.includes(file));
        files.sort((a, b) => sizeOf(a) - sizeOf(b));
        // The shell opens the socket, so only the smallest share the link with it. The largest come next.
        return [language, [...files.splice(0, SPARE_CONNECTIONS), ...files.reverse()]];
      });
      this.emitFile({ type: 'asset', fileName: ROOM_FILES, source: JSON.stringify(Object.fromEntries(lists)) });
    },
  },
};
