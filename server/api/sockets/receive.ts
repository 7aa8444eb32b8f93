/** The one wrapper around every command: limits before it, metrics after, and no exception past it. */
import type { Ack } from '../../../shared/protocol/index.js';
import { STOPPING } from '../../platform/drain.js';
import type { Guards } from '../guards/guards.js';
import type { Limited, Limits } from '../limits/limits.js';
import { refund, spend } from '../limits/token-bucket.js';
import { SOCKET_RATES } from '../limits/values.js';
import { refusalFor } from '../../platform/refusals.js';
import { addressOf } from './admission.js';
import { answer, isCommandName, type Sender } from './commands.js';
import type { SocketData } from '../../live/sockets.js';

export async function receive(name: unknown, args: unknown[], sender: Sender, guards: Guards): Promise<void> {
  // Without a callback the sender could never learn what became of the command, so it is not carried out.
  if (typeof args.at(-1) !== 'function') return;
  const acknowledge = args.pop() as (ack: Ack) => void;
  const { limits, metrics, drain, logger } = guards;
  const data = sender.socket.data;
  const receivedAt = performance.now();
  const turnsBefore = sender.audience.room.ply;

  drain.inFlight++;
  let ack: Ack | null = drain.phase === 'closing' ? STOPPING : pace(name, data, limits);
  try {
    if (!ack && limits.on && (name === 'chat' || name === 'rematch')) ack = await paceAddress(name, sender, limits);
    ack ??= await answer(name, args[0], sender);
  } catch (error) {
    ack = refusalFor(error, logger);
  }
  acknowledge(ack);
  drain.inFlight--;

  if (!ack.ok) {
    metrics.refusals.inc({ code: ack.error.code });
  } else if (name === 'move') {
    metrics.moveSeconds.observe((performance.now() - receivedAt) / 1000);
    // Taking turns paces a game by itself, so no player is ever too fast.
    const played = sender.audience.room.ply > turnsBefore;
    if (played && limits.on) data.commandsFullAt = refund(SOCKET_RATES.commands, data.commandsFullAt);
  }
  if (name === 'ping') return;
  const command = isCommandName(name) ? name : 'unknown';
  logger.debug({ game: data.gameId, command, answer: ack.ok ? 'ok' : ack.error.code }, 'command');
}

/** Chat has a bucket of its own, so that talking never costs a player a move. */
function pace(name: unknown, data: SocketData, limits: Limits): Limited | null {
  if (!limits.on) return null;
  const limit = name === 'chat' ? 'chat' : 'commands';
  const bucket = name === 'chat' ? 'chatFullAt' : 'commandsFullAt';
  const fullAt = spend(SOCKET_RATES[limit], data[bucket], limits.now());
  if (fullAt === null) return limits.refusal(limit);
  data[bucket] = fullAt;
  return null;
}

/** A new socket brings new buckets, and a rematch is a new game, so these two also count against the address. */
async function paceAddress(name: 'chat' | 'rematch', { socket }: Sender, limits: Limits): Promise<Limited | null> {
  if (name === 'rematch' && socket.data.viewer === 'spectator') return null;
  return limits.take(name === 'chat' ? 'remarks' : 'games', addressOf(socket));
}
