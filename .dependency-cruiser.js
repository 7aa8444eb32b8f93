import { readdirSync } from 'node:fs';

/**
 * The layers of each folder, the lowest first. Each may import only from those before it, types included. Names are
 * subfolders, and `.` stands for the folder's own files. docs/architecture.md says what each holds.
 */
const LAYERS = {
  shared: [
    'common',
    'rules',
    '.',
    'protocol',
    'art',
    'conduct',
    'room',
    'record',
    'engine',
    'puzzles',
    'progress',
    'tournament',
  ],
  'shared/puzzles': ['data', '.'],
  'shared/engine': ['kernel', 'weights', '.'],
  server: [
    'platform',
    'store',
    'conduct',
    'games',
    'bot',
    'players',
    'puzzles',
    'notifications',
    'tournaments',
    'host',
    'people',
    'pictures',
    'live',
    'api',
    'cli',
    '.',
  ],
  'server/platform': ['.', 'settings'],
  'server/api': ['internals', 'limits', 'guards', 'sockets', 'http', '.'],
  client: [
    'platform',
    'content',
    'ui',
    'board',
    'session',
    'engine',
    'progress',
    'local',
    'game',
    'device',
    'pages',
    'app',
    'print',
    'worker',
    'public',
    '.',
  ],
  'client/content': ['locales', 'rulebook', '.'],
  'client/game': [
    'terms',
    'conduct',
    'snapshot',
    'list',
    'history',
    'state',
    'seek',
    'slow',
    'chat',
    'guess',
    'players',
    'sharing',
    'proof',
    'tournament',
    'preparation',
    'play',
    'ending',
    '.',
  ],
};

/** No subfolder of these imports another. */
const INDEPENDENT = ['client/pages', 'client/content/locales'];

/** The files that can read a card, a salt, a seed or a stored event. */
const HOLDS_SECRETS = [
  '^shared/room/(?!view\\.ts|summary\\.ts)',
  '^server/games/(rooms|seating|secrets|deadlines|hindrances)',
  '^server/store/(store|event-log|load|salvage)',
];

const forbid = (name, from, to) => ({ name, severity: 'error', from, to });

const subfoldersOf = (folder) =>
  readdirSync(new URL(folder, import.meta.url), { withFileTypes: true }).filter((entry) => entry.isDirectory());

function layerRules([folder, layers]) {
  for (const { name } of subfoldersOf(folder)) {
    const path = `${folder}/${name}`;
    if (!layers.includes(name)) throw new Error(`${path} needs a place in LAYERS`);
    if (subfoldersOf(path).length > 0 && !LAYERS[path] && !INDEPENDENT.includes(path))
      throw new Error(`${path} needs LAYERS of its own`);
  }
  const paths = layers.map((layer) => (layer === '.' ? `^${folder}/[^/]+$` : `^${folder}/${layer}/`));
  return paths
    .slice(0, -1)
    .map((path, index) => forbid(`layers-of-${folder}`, { path }, { path: paths.slice(index + 1) }));
}

export default {
  forbidden: [
    forbid('shared-stands-alone', { path: '^shared/' }, { path: '^(server|client|tests)/' }),
    forbid('server-without-client', { path: '^server/' }, { path: '^(client|tests)/' }),
    forbid('client-without-server', { path: '^client/' }, { path: '^(server|tests)/' }),
    ...Object.entries(LAYERS).flatMap(layerRules),
    ...INDEPENDENT.map((folder) =>
      forbid(
        `independent-${folder}`,
        { path: `^${folder}/([^/]+)/` },
        { path: `^${folder}/`, pathNot: `^${folder}/$1/` },
      ),
    ),
    forbid(
      'outlets-get-views-only',
      { path: '^server/(bot|players|notifications|tournaments|host|live|api)/' },
      { path: HOLDS_SECRETS },
    ),
    forbid(
      'only-sessions-know-sockets',
      { path: '^client/', pathNot: '^client/session/' },
      { path: 'socket\\.io-client' },
    ),
    forbid('board-is-told-its-labels', { path: '^client/board/' }, { path: '^client/content/(locales/|words)' }),
    forbid(
      'no-node-in-browsers',
      { path: '^(shared|client)/', pathNot: '^client/print/' },
      { dependencyTypes: ['core'] },
    ),
    forbid('no-dev-packages-at-run-time', { path: '^server/' }, { dependencyTypes: ['npm-dev'], pathNot: '@types/' }),
    forbid('no-cycles', {}, { circular: true }),
  ],
  options: {
    doNotFollow: { path: 'node_modules' },
    tsPreCompilationDeps: true,
    enhancedResolveOptions: { exportsFields: ['exports'], conditionNames: ['import', 'node', 'default', 'types'] },
  },
};
