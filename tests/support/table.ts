import { connect, request } from './client.js';

/** Creates a game and takes both seats. `options` is the body of the creation. */
export async function takeSeats(url, options = {}) {
  const host = await request(url, '/api/games', { body: { side: 'white', ...options } });
  if (host.status !== 201) throw new Error(`creating a game failed: ${JSON.stringify(host.body)}`);
  const { id } = host.body;
  const guest = await request(url, `/api/games/${id}/join`, { body: {} });
  return { id, tokens: { [host.body.side]: host.body.token, [guest.body.side]: guest.body.token } };
}

/** Two players and a spectator of one game, on real sockets. */
export class Table {
  static async connect(url, { id, tokens }) {
    const white = await connect(url, id, tokens.white);
    const black = await connect(url, id, tokens.black);
    return new Table({ id, tokens, white, black, spectator: await connect(url, id) });
  }

  constructor(parts) {
    Object.assign(this, parts);
    this.clients = [this.white, this.black, this.spectator];
  }

  get view() {
    return this.spectator.view;
  }

  get mover() {
    return this.view.ply % 2 === 0 ? this.white : this.black;
  }

  /** Sends a command that must be accepted, and waits until all three have seen what it did. */
  async act(client, name, payload) {
    await client.must(name, payload);
    await Promise.all(this.clients.map((other) => other.until(({ version }) => version >= client.view.version)));
  }

  async choose(cards) {
    await this.act(this.white, 'choose', { card: cards.white });
    await this.act(this.black, 'choose', { card: cards.black });
  }

  /** Plays moves in turn. Passes are left to the server. */
  async play(...moves) {
    for (const move of moves) {
      if (move !== 'pass') await this.act(this.mover, 'move', { ply: this.view.ply, move });
    }
  }
}

/** A table with both seats taken and, unless `cards` is null, both cards chosen. */
export async function openTable(url, { cards = { white: 'Nb', black: 'Pe' }, ...options } = {}) {
  const table = await Table.connect(url, await takeSeats(url, options));
  if (cards) await table.choose(cards);
  return table;
}
