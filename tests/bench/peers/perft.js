/** Prints the leaves per second of one library, from the starting position, with the last ply counted in bulk. */
const LIBRARIES = {
  async ours() {
    const { perft, Position } = await import('../../../dist/shared/rules/index.js');
    return () => perft(Position.initial, 4);
  },
  async chessops() {
    const [{ Chess }, { perft }] = await Promise.all([import('chessops/chess'), import('chessops/debug')]);
    return () => perft(Chess.default(), 5);
  },
  async 'chess.js'() {
    const { Chess } = await import('chess.js');
    return () => new Chess().perft(4);
  },
};

const [library, seconds] = process.argv.slice(2);
const count = await LIBRARIES[library]();
count();
const start = performance.now();
let leaves = 0;
do leaves += count();
while (performance.now() - start < seconds * 1000);
console.log((leaves / (performance.now() - start)) * 1000);
