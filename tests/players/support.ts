import { createECDH, randomBytes } from 'node:crypto';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import ece from 'http_ece';
import { io } from 'socket.io-client';
import { onTestFinished, vi } from 'vitest';
import { LONG_OUTAGE_MS } from '../../server/games/clock-changes.js';
import { bothHaveMoved } from '../../shared/rules/index.js';
import { connect, request } from '../support/client.js';
import { scriptedThrows } from '../support/scripts.js';
import { manualTime, startServer } from '../support/server.js';
import { Table } from '../support/table.js';

/** A new player, with `ask(path, options)` for requests that carry their key. */
export async function newPlayer(url, name) {
  const player = (await request(url, '/api/players', { body: { name } })).body;
  player.ask = (path, options = {}) =>
    request(url, path, { ...options, headers: { 'player-key': player.key, ...options.headers } });
  player.games = async () => (await player.ask('/api/me/games')).body.games;
  player.connect = (gameId, at = url) => connect(at, gameId, undefined, { auth: { gameId, key: player.key } });
  return player;
}

/** A socket on `/me`, once it has its first list. `lists` keeps all that it is sent. Rejects with the `connect_error`. */
export async function followGames(url, options) {
  const socket = io(`${url}/me`, { transports: ['websocket'], forceNew: true, reconnection: false, ...options });
  onTestFinished(() => void socket.close());
  const lists = [];
  socket.onAny((name, payload) => lists.push(name === 'games' ? payload : [name, payload]));
  await new Promise((resolve, reject) => socket.once('games', resolve).once('connect_error', reject));
  return { socket, lists, drain: () => socket.emitWithAck('ping', {}) };
}

export async function seatPlayers(white, black, options = {}) {
  const host = await white.ask('/api/games', { body: { side: 'white', ...options } });
  if (host.status !== 201) throw new Error(JSON.stringify(host.body));
  const guest = await black.ask(`/api/games/${host.body.id}/join`, { body: {} });
  return { id: host.body.id, tokens: { white: host.body.token, black: guest.body.token } };
}

/** A table of two players, with both cards chosen. */
export async function playersTable(url, white, black, { cards = { white: 'Nb', black: 'Pe' }, ...options } = {}) {
  const table = await Table.connect(url, await seatPlayers(white, black, options));
  await table.choose(cards);
  return table;
}

/** A rated game in which both sides have moved, so that it will count. */
export async function ratedTable(url, white, black) {
  const table = await playersTable(url, white, black, { rated: true });
  while (!bothHaveMoved(table.spectator.turns)) {
    await table.play(table.view.moves[0]);
  }
  return table;
}

/** The bytes of all the files in a folder, to search for text in. */
export function textOfFolder(folder) {
  // A running server may remove a file meanwhile.
  const read = (name) => (existsSync(join(folder, name)) ? readFileSync(join(folder, name), 'latin1') : '');
  return readdirSync(folder).map(read).join();
}

export const PUSH_ORIGIN = 'https://push.test';

/** A server on manual time with two players. `wait(ms)` lets days pass with the service up. */
export async function twoPlayers(options = {}) {
  const time = manualTime();
  // Real dice would now and then pass a turn, and the game would wait for the other player.
  const throws = scriptedThrows([]);
  const server = await startServer({
    time,
    throws,
    env: { PUSH_ORIGINS: PUSH_ORIGIN, LOG_LEVEL: 'debug' },
    ...options,
  });
  // Only `wait` sweeps, so that no notification depends on when a real timer fires.
  await server.app.sweeper.stop();
  const [ana, pere] = [await newPlayer(server.url, 'Ana'), await newPlayer(server.url, 'Pere')];
  return { server, url: server.url, time, ana, pere, wait: (ms) => waitOn(server, time, ms) };
}

const STEP_MS = LONG_OUTAGE_MS - 60_000;

export async function waitOn({ app }, time, ms) {
  for (let left = ms; left > 0; left -= STEP_MS) {
    time.skip(Math.min(left, STEP_MS));
    await app.timeOfDay.sync();
  }
  // The first round acts on deadlines, and the second on what follows from them.
  for (let round = 0; round < 2; round++) await app.sweeper.sweep();
  await app.notifier.idle();
}

/** A browser's end of a push subscription. */
export function newDevice(endpoint) {
  const privateKey = createECDH('prime256v1');
  const keys = { p256dh: privateKey.generateKeys('base64url'), auth: randomBytes(16).toString('base64url') };
  const decrypt = (body) =>
    JSON.parse(ece.decrypt(Buffer.from(body), { version: 'aes128gcm', privateKey, authSecret: keys.auth }));
  return { subscription: { endpoint, expirationTime: null, keys }, decrypt };
}

/**
 * Stands in for the push service of a server in this process. `subscribe(player)` gives the list of what they are sent,
 * and `subscribe.addDevice()` a device for a browser to subscribe with. `subscribe.device(player)` gives the subscribed
 * device, with the `headers` of each message; set its `answer()` to give another `Response` than 201.
 */
export function fakePushService() {
  const devices = new Map();
  const realFetch = fetch;
  const spy = vi.spyOn(globalThis, 'fetch').mockImplementation(async (url, options) => {
    if (!String(url).startsWith('https:')) return realFetch(url, options);
    const { decrypt, received, headers, answer } = devices.get(url);
    received.push(decrypt(options.body));
    headers.push(options.headers);
    return answer?.() ?? new Response(null, { status: 201 });
  });
  onTestFinished(() => spy.mockRestore());
  function addDevice() {
    const device = { ...newDevice(`${PUSH_ORIGIN}/${devices.size}`), received: [], headers: [] };
    devices.set(device.subscription.endpoint, device);
    return device;
  }
  async function subscribeDevice(player, language = 'en') {
    const device = addDevice();
    const { status } = await player.ask('/api/me/push', { body: { ...device.subscription, language } });
    if (status !== 200) throw new Error(`subscribing gave ${status}`);
    return device;
  }
  const subscribe = async (player, language) => (await subscribeDevice(player, language)).received;
  return Object.assign(subscribe, { addDevice, device: subscribeDevice });
}

/** Closes a player's socket, and waits until the server knows. */
export async function leave(table, side) {
  table[side].socket.close();
  table.clients = table.clients.filter((client) => client !== table[side]);
  await table.spectator.until((_, { presence }) => !presence[side]);
}
