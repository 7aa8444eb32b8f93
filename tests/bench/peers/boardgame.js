/** boardgame.io, in memory, with a game that only remembers the last move. */
import { Server } from 'boardgame.io/dist/cjs/server.js';

const game = {
  name: 'bench',
  setup: () => ({ last: null }),
  moves: { play: ({ G }, move) => void (G.last = move) },
  turn: { minMoves: 1, maxMoves: 1 },
};

// Its `port` goes straight to Node's `listen`, which is the only way to keep it on loopback.
const { appServer } = await Server({ games: [game], origins: false }).run({ port: { port: 0, host: '127.0.0.1' } });
console.log(`ready at http://127.0.0.1:${appServer.address().port}/`);
