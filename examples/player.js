/**
 * A program that plays one game over the protocol.
 *
 *     npm install rey-oculto socket.io-client
 *     node player.js http://127.0.0.1:3000 [LEVEL]        opens a room, and prints its link
 *     node player.js http://127.0.0.1:3000/g/ID [LEVEL]   joins that room
 */
import { randomBytes, randomInt } from 'node:crypto';
import { BOT_LEVELS, pickCard, reviewGame, think } from 'rey-oculto/engine';
import { io } from 'socket.io-client';

/** After these refusals, and after no answer, the same command is sent again. That is always safe. */
const TRANSIENT = ['rate-limited', 'unavailable'];

function fail(message) {
  console.error(message);
  process.exit(1);
}

const [address = '', levelText = '2'] = process.argv.slice(2);
const level = Number(levelText);
const [, server, roomId] = /^(https?:\/\/.+?)(?:\/g\/([^/?#]+).*|\/?)$/.exec(address) ?? [];
if (!server || !BOT_LEVELS.includes(level)) fail(`Usage: node player.js ADDRESS [${BOT_LEVELS.join('|')}]`);

const response = await fetch(`${server}/api/games${roomId ? `/${roomId}/join` : ''}`, {
  method: 'POST',
  headers: { 'content-type': 'application/json' },
  body: JSON.stringify({ name: `Example, level ${level}` }),
}).catch(() => fail(`${server} doesn't answer`));
const seat = await response.json().catch(() => fail(`${server} is not a server of this game`));
if (!response.ok) fail(seat.error?.message ?? response.statusText);
console.log(`Playing ${seat.side} at ${server}/g/${seat.id}`);

const { origin, pathname } = new URL(`${server}/socket.io`);
const socket = io(origin, { path: pathname, transports: ['websocket'], auth: { gameId: seat.id, token: seat.token } });

async function send(command, payload) {
  const answer = await socket
    .timeout(10_000)
    .emitWithAck(command, payload)
    .catch(() => null);
  if (!answer || TRANSIENT.includes(answer.error?.code)) setTimeout(send, 1000, command, payload).unref();
  // The game may have ended meanwhile, and then its last view is on the way.
  else if (!answer.ok && answer.error.code !== 'wrong-phase') fail(answer.error.message);
}

function finish({ result, start, dice, cards, log }) {
  socket.close();
  const { luck, loss } = reviewGame({ start, dice, cards, turns: log.turns }, { quick: true }).totals[seat.side];
  console.log(`${result.score} ${result.reason}, luck ${luck.toFixed(2)}, loss ${loss.toFixed(2)}`);
}

let turns = [];
let answeredPly = -1;

socket.once('view', () => {
  // A salt of its own keeps the server from picking the throws.
  const card = pickCard(() => randomInt(2 ** 32) / 2 ** 32);
  void send('choose', { card, salt: randomBytes(32).toString('hex') });
});

socket.on('view', (update) => {
  // A view brings only the new turns, and the engine needs them all.
  turns = [...turns.slice(0, update.log.from), ...update.log.turns];
  const view = { ...update, log: { from: 0, turns } };
  const myTurn = view.phase === 'playing' && view.fen.split(' ')[1] === seat.side[0];
  if (view.result) finish(view);
  else if (myTurn && view.ply > answeredPly) {
    answeredPly = view.ply;
    void send('move', { ply: view.ply, move: think(view, { level, seed: randomInt(2 ** 32) }) });
  }
});

// Socket.IO reconnects by itself, unless the server has refused or closed the connection.
const reconnect = () => setTimeout(() => socket.connect(), 1000);
socket.on('disconnect', (reason) => reason === 'io server disconnect' && reconnect());
socket.on('connect_error', ({ data }) => data && (TRANSIENT.includes(data.code) ? reconnect() : fail(data.message)));
