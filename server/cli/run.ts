import { printable } from '../../shared/common/text.js';
import { version } from '../platform/package.js';
import { StartupError } from '../platform/errors.js';
import { UsageError, type CliCommand } from './command.js';

type Loader = () => Promise<CliCommand>;

/** Loaded on demand, so that `moves` doesn't wait for the whole server. */
const COMMANDS: Record<string, { usage: string; about: string; load: (loadServe: Loader) => Promise<CliCommand> }> = {
  serve: {
    usage: 'serve',
    about: 'run the service (the default)',
    load: (loadServe) => loadServe(),
  },
  moves: {
    usage: 'moves [FEN]',
    about: 'print the legal moves, dice aside; with no FEN, one line for each FEN on standard input',
    load: async () => (await import('./rules.js')).moves,
  },
  perft: {
    usage: 'perft DEPTH [FEN]',
    about: 'count the leaves of the move tree',
    load: async () => (await import('./rules.js')).countLeaves,
  },
  verify: {
    usage: 'verify FILE',
    about: 'replay a game record and check its fairness proof; - reads standard input',
    load: async () => (await import('./verify.js')).verify,
  },
  review: {
    usage: 'review [--json] [--quick] FILE',
    about: "tell a record's luck from its skill; --quick stops after a first, shallow pass",
    load: async () => (await import('./review.js')).review,
  },
  puzzles: {
    usage: 'puzzles',
    about: 'print every puzzle that is solved by a move, a line of JSON each',
    load: async () => (await import('./puzzles.js')).puzzles,
  },
  backup: {
    usage: 'backup [--salvage] FILE',
    about: 'write a snapshot of the store to a new file; --salvage skips and lists what is damaged',
    load: async () => (await import('./store.js')).backupCommand,
  },
  restore: {
    usage: 'restore [--salvage] FILE',
    about: 'fill an empty store from a backup; --salvage takes what can be read of one that is not whole',
    load: async () => (await import('./store.js')).restoreCommand,
  },
  export: {
    usage: 'export [--since DATE] [FILE]',
    about: 'write the stored games as one PGN, as a spectator knows them',
    load: async () => (await import('./export.js')).exportCommand,
  },
  delete: {
    usage: 'delete GAME',
    about: 'remove a room and its chat, or a tournament, by id or link',
    load: async () => (await import('./store.js')).deleteCommand,
  },
  moderator: {
    usage: 'moderator add|remove PLAYER_ID',
    about: 'let a player use /host, or no longer; moderator list shows who can',
    load: async () => (await import('./host.js')).moderator,
  },
  players: {
    usage: 'players [NAME]',
    about: 'find players by a part of their name',
    load: async () => (await import('./host.js')).players,
  },
  reports: { usage: 'reports', about: 'print the open reports', load: async () => (await import('./host.js')).reports },
  'close-report': {
    usage: 'close-report REPORT_ID',
    about: 'close a report, which erases its evidence',
    load: async () => (await import('./host.js')).closeReport,
  },
  ban: {
    usage: 'ban PLAYER_ID',
    about: 'keep a player from strangers and from chat',
    load: async () => (await import('./host.js')).ban,
  },
  unban: { usage: 'unban PLAYER_ID', about: 'lift a ban', load: async () => (await import('./host.js')).unban },
  rename: {
    usage: 'rename PLAYER_ID NAME',
    about: "change a player's name, also in their games",
    load: async () => (await import('./host.js')).rename,
  },
  void: {
    usage: 'void PLAYER_ID',
    about: "take back a player's rated results",
    load: async () => (await import('./host.js')).voidResults,
  },
  notice: {
    usage: 'notice TEXT',
    about: 'post a notice on every page; "" takes it down',
    load: async () => (await import('./host.js')).notice,
  },
  log: { usage: 'log', about: 'print what moderators have done', load: async () => (await import('./host.js')).log },
  undo: {
    usage: 'undo ENTRY_ID',
    about: 'undo an entry of that log',
    load: async () => (await import('./host.js')).undo,
  },
  usage: {
    usage: 'usage',
    about: 'print the counts for each of the last 30 days',
    load: async () => (await import('./host.js')).usage,
  },
  'forget-idle': {
    usage: 'forget-idle [--dry-run] DAYS',
    about: 'forget the players who have not been here for that long',
    load: async () => (await import('./host.js')).forgetIdle,
  },
};

const HELP = `El rey oculto online ${version}

Usage: rey-oculto [COMMAND]

${Object.values(COMMANDS)
  .map(({ usage, about }) => `  ${usage.padEnd(32)}${about}`)
  .join('\n')}
  --help, --version

Settings, from the environment:
  PORT, HOST         where to listen (3000, 127.0.0.1); HOST=0.0.0.0 lets other machines in
  DATA_DIR           the folder of the embedded database (./data)
  DATABASE_URL       PostgreSQL instead of the embedded database
  REDIS_URL          Redis, to join several nodes
  PUBLIC_URL         the address in links, path prefix included
  TRUST_PROXY        the proxies to believe: addresses and ranges, loopback, uniquelocal, or a number of hops
  PUSH_ORIGINS       the https origins that notifications may go to, or off (the browsers' push services)
  CHAT               off turns chat off in every game (on)
  LOBBY              off leaves out all that lets strangers find each other (on)
  OPERATOR, CONTACT  who runs the server, and how to reach them, for /about
  RATE_LIMITS        off lifts the limits on rates and counts, for load tests (on)
  BOT_THREADS        threads for the computer opponent (half the cores, 4 at most)
  LOG_LEVEL          fatal, error, warn, info, debug, trace or silent (info)
`;

/** Returns the exit code: 1 for input or settings that are refused, 2 for a wrong command line. */
export async function run(argv: readonly string[], loadServe: Loader): Promise<number> {
  const [name = 'serve', ...args] = argv;
  if (argv.includes('--help') || argv.includes('-h') || name === 'help') {
    process.stdout.write(HELP);
    return 0;
  }
  if (name === '--version' || name === '-v') {
    console.log(version);
    return 0;
  }
  const command = Object.hasOwn(COMMANDS, name) ? COMMANDS[name] : undefined;
  try {
    if (!command) throw new UsageError(`unknown command "${name}"`);
    return await (
      await command.load(loadServe)
    )(args);
  } catch (error) {
    const message = error instanceof Error ? error.message : String(error);
    for (const line of message.split('\n')) console.error(`rey-oculto: ${printable(line)}`);
    const expected = error instanceof UsageError || error instanceof StartupError;
    if (!expected && error instanceof Error && /^(debug|trace)$/i.test(process.env.LOG_LEVEL ?? ''))
      console.error(error.stack);
    if (!(error instanceof UsageError)) return 1;
    console.error(command ? `Usage: rey-oculto ${command.usage}` : 'See rey-oculto --help.');
    return 2;
  }
}
