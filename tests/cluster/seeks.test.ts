import { expect, test } from 'vitest';
import { block } from '../hosts/support.js';
import { newPlayer } from '../players/support.js';
import { request } from '../support/client.js';
import { startCluster } from './support/cluster.js';

test('500 seeks at once on two nodes, with a kill in the middle, give each player one game, and none across a block', async () => {
  const { nodes } = await startCluster();
  const players = [];
  while (players.length < 500)
    players.push(...(await Promise.all(Array.from({ length: 20 }, () => newPlayer(nodes[0].url)))));
  const blocked = new Map(players.slice(0, 100).map((player, at) => [player.id, players[at ^ 1].id]));
  for (const player of players.slice(0, 100)) await block(player, { id: blocked.get(player.id) });

  let answered = 0;
  const seats = await Promise.all(
    players.map(async ({ key }, at) => {
      for (let node = at % 2; ; node = 0) {
        const options = { body: { pace: 'live' }, headers: { 'player-key': key } };
        const answer = await request(nodes[node].url, '/api/me/seek', options).catch(() => null);
        if (answer?.status !== 200) continue;
        if (++answered === 200) void nodes[1].kill();
        return answer.body;
      }
    }),
  );

  const waiting = [];
  for (const [at, player] of players.entries()) {
    const games = await player.games();
    expect(games).toMatchObject([{ id: seats[at].id, side: seats[at].side }]);
    if (games[0].opponent) expect(games[0].opponent.id).not.toBe(blocked.get(player.id));
    else waiting.push(player.id);
  }
  // Only two who have blocked each other can be left over.
  expect(waiting).toEqual(waiting.length > 0 ? [waiting[0], blocked.get(waiting[0])] : []);
}, 300_000);
