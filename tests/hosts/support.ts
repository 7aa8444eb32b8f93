import { expect } from 'vitest';
import { REAL_GAME_TURNS } from '../../shared/conduct/trust.js';
import { newPlayer, playersTable, twoPlayers } from '../players/support.js';
import { request } from '../support/client.js';
import { command } from '../support/command.js';

/** Gives a player `host(path, body?)`, which asks a host's route and must be accepted. */
export function asModerator(player) {
  player.host = async (path, body) => {
    const answer = await player.ask(`/api/host/${path}`, { body });
    expect(answer.status, JSON.stringify(answer.body)).toBe(200);
    return answer.body;
  };
  return player;
}

export async function newModerator(server) {
  const player = await newPlayer(server.url, 'Mar');
  expect(await command(['moderator', 'add', player.id], server)).toMatchObject({ status: 0 });
  return asModerator(player);
}

/** A game long enough to earn trust, which Black resigns. */
export async function playRealGame(url, white, black, options) {
  const table = await playersTable(url, white, black, options);
  while (table.view.ply < REAL_GAME_TURNS) {
    const { moves, ply } = table.view;
    await table.play(moves[(5 * ply) % moves.length]);
  }
  await table.act(table.black, 'resign');
  for (const { socket } of table.clients) socket.close();
  return table;
}

/** A server on manual time with Ana, Pere and a moderator. */
export async function publicServer(env = {}) {
  const site = await twoPlayers({ env: { CONTACT: 'host@example.org', ...env } });
  const fresh = async (path) => (await site.wait(60_000), (await request(site.url, path)).body);
  return {
    ...site,
    moderator: await newModerator(site.server),
    lobby: async () => (await fresh('/api/lobby')).games,
    leaders: async () => (await fresh('/api/leaders')).players.map(({ name }) => name),
  };
}

export const codeOf = async (asking) => {
  const answer = await asking;
  return (answer.body ?? answer).error?.code;
};

export const ratingOf = async ({ ask }) => (await ask('/api/me')).body.rating;
export const merge = (player, heir) => player.ask('/api/me/sign-in', { body: { key: heir.key, merge: true } });
export const challenge = (player, body) => player.ask('/api/games', { body: { listed: true, days: 14, ...body } });
export const block = (player, other, method = 'PUT') => player.ask(`/api/me/blocks/${other.id}`, { method, body: {} });
export const report = (player, other, body) =>
  player.ask('/api/reports', { body: { player: other.id, reason: 'chat', ...body } });
