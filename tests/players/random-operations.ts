/** A seeded run of players who act all at once, while servers are killed and answers are lost. */
import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { expect } from 'vitest';
import { connect, request } from '../support/client.js';
import { spawnServer } from '../support/process.js';
import { picker } from '../support/random.js';

const PLAYERS = 8;
const KILL_DELAYS = [2, 5, 10, 20, 40, 80];

class Run {
  /** Everyone who was ever made. One who has ended has an `heir`, or is `forgotten`. */
  players = [];
  /** Each game that a player was given a seat in, as `{ id, player }`. */
  seats = [];
  tournaments = [];

  constructor(nodes, seed) {
    this.nodes = nodes;
    this.pick = picker(seed);
  }

  get active() {
    return this.players.filter(({ heir, forgotten }) => !heir && !forgotten);
  }

  /** Repeats a request until it has a definite answer. Now and then that is lost, and the request is made again. */
  async ask(key, path, options) {
    const headers = { 'idempotency-key': randomUUID(), ...(key && { 'player-key': key }) };
    let turn = this.pick([0, 1]);
    for (let losses = this.pick([0, 0, 1]); ;) {
      const { url } = this.nodes[turn++ % this.nodes.length];
      const answer = await request(url, path, { ...options, headers }).catch(() => null);
      if (!answer || answer.status === 503) await sleep(50);
      else if (losses-- === 0) return answer;
    }
  }

  async addPlayer() {
    const player = { name: `Name${this.players.length}x`, unsure: 0 };
    this.players.push(player);
    const { body } = await this.ask(undefined, '/api/players', { body: { name: player.name } });
    Object.assign(player, body);
  }

  /** A refusal may follow a try that took effect, if the player's key ended between the two. */
  async takeSeat(player, path, body) {
    const answer = await this.ask(player.key, path, { body });
    if (answer.status < 300) this.seats.push({ id: answer.body.id, player });
    else player.unsure++;
  }

  /** What a player may do at any moment. Each is prepared first, so that all of a round can begin together. */
  activities(player) {
    const game = this.pick(this.seats);
    const tournament = this.pick(this.tournaments);
    const create = () => () => this.takeSeat(player, '/api/games', { days: 3 });
    return [
      create,
      create,
      () => () => game && this.takeSeat(player, `/api/games/${game.id}/join`, {}),
      () => () => this.ask(player.key, '/api/me', { body: { name: `${player.name} II` } }),
      () => () => tournament && this.ask(player.key, `/api/tournaments/${tournament}/join`, { body: {} }),
      () => async () => {
        const { body } = await this.ask(player.key, '/api/tournaments', { body: { name: 'Cup', system: 'swiss' } });
        if (body.id) this.tournaments.push(body.id);
      },
      async () => {
        const gameId = this.pick([game, this.seats.find((seat) => seat.player === player) ?? game])?.id;
        if (!gameId) return () => undefined;
        const { socket } = await connect(this.pick(this.nodes).url, gameId, undefined, {
          auth: { gameId, key: player.key },
        });
        return async () => {
          for (let count = 0; count < 5; count++) {
            socket.emit('chat', { text: `I am ${player.name}`, name: player.name }, () => undefined);
            await sleep(5);
          }
          socket.close();
        };
      },
    ];
  }

  /** The ways for a key to end. A player takes at most one in a round, so what became of them can be told from outside. */
  endings(player) {
    const heir = this.pick(this.active.filter((other) => other !== player));
    const merge = async () => {
      await this.ask(player.key, '/api/me/sign-in', { body: { key: heir.key, merge: true } });
      if ((await this.ask(player.key, '/api/me')).status === 401) player.heir = heir;
    };
    const forget = async () => {
      await this.ask(player.key, '/api/me', { method: 'DELETE' });
      player.forgotten = true;
    };
    const replaceKey = async () => {
      const answer = await this.ask(player.key, '/api/me/key', { body: {} });
      expect(answer).toMatchObject({ status: 200, body: { id: player.id } });
      player.key = answer.body.key;
    };
    return [merge, merge, merge, forget, replaceKey, replaceKey, null, null, null];
  }

  async restartOne() {
    const index = this.pick(this.nodes.map((_, index) => index));
    await sleep(this.pick(KILL_DELAYS));
    await this.nodes[index].kill();
    this.nodes[index] = await spawnServer(this.nodes[index].env);
  }

  async round(kills) {
    while (this.active.length < PLAYERS) await this.addPlayer();
    const actions = [];
    for (const player of this.active) {
      await Promise.all([1, 2, 3].map(() => this.takeSeat(player, '/api/games', {})));
      for (let count = 0; count < 3; count++) actions.push(await this.pick(this.activities(player))());
      actions.push(this.pick(this.endings(player)));
    }
    const delayed = actions.map((action) => sleep(this.pick([0, 2, 5, 10, 20])).then(action));
    await Promise.all([...delayed, kills && this.restartOne()]);
  }

  async listOf(player) {
    const ids = [];
    for (let query = ''; query !== null;) {
      const { body } = await this.ask(player.key, `/api/me/games${query}`);
      ids.push(...body.games.map(({ id }) => id));
      query = body.next && `?after=${body.next}`;
    }
    return ids;
  }

  /** What is wrong now. Work that a kill cut short may still put it right. */
  async faults(storedText) {
    const faults = [];
    for (const player of this.active) {
      const own = new Set(this.seats.filter((seat) => ownerOf(seat.player) === player).map(({ id }) => id));
      const listed = await this.listOf(player);
      const unsure = this.players.reduce((sum, other) => sum + (ownerOf(other) === player ? other.unsure : 0), 0);
      const lost = [...own].filter((id) => !listed.includes(id));
      if (lost.length > 0) faults.push(`${player.name} has lost ${lost.length} of ${own.size} games`);
      if (listed.length > own.size + unsure) faults.push(`${player.name} has games that nobody asked for`);
    }
    const text = await storedText();
    for (const player of this.players) {
      if (ownerOf(player).forgotten && text.includes(player.name)) faults.push(`${player.name} is not forgotten`);
      if (text.includes(player.key)) faults.push(`the key of ${player.name} is stored`);
    }
    if (!this.active.some(({ name }) => text.includes(name))) faults.push('the stored text has no names at all');
    return faults;
  }
}

const ownerOf = (player) => (player.heir ? ownerOf(player.heir) : player);

/** `storedText` gives all that the store holds. */
export async function runRandomOperations(nodes, { seed, rounds, storedText }) {
  const run = new Run(nodes, seed);
  // It goes on until it has had a chain of merges, and a merged player whose heir was forgotten.
  const isVaried = () =>
    run.players.some(({ heir }) => heir?.heir) &&
    run.players.some((player) => player.heir && ownerOf(player).forgotten);
  for (let round = 0; round < rounds || !isVaried(); round++) await run.round(round % 3 !== 0);
  await expect.poll(() => run.faults(storedText), { interval: 500 }).toEqual([]);
}
