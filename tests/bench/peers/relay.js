/** The floor: it acknowledges a move and forwards it to both players, and does nothing else. */
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { Server } from 'socket.io';

// With VIEWS set it forwards the views in that file instead, to send a crowd the same bytes as the product does.
const views = process.env.VIEWS && JSON.parse(readFileSync(process.env.VIEWS, 'utf8'));

const http = createServer();
const io = new Server(http);
io.on('connection', (socket) => {
  const { gameId } = socket.handshake.auth;
  socket.join(gameId);
  socket.on('move', (move, acknowledge) => {
    io.to(gameId).emit('view', views ? views[move.ply] : move);
    acknowledge({ ok: true });
  });
});
http.listen(0, '127.0.0.1', () => console.log(`ready at http://127.0.0.1:${http.address().port}/`));
