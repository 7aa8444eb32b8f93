import { expect, test } from 'vitest';
import { parseMove } from '../../shared/rules/index.js';
import { request } from '../support/client.js';
import { script } from '../support/scripts.js';
import { startServer } from '../support/server.js';
import { openPage } from './support/browser.js';
import { atPly, button, enter, move, standing, startGame } from './support/table.js';
import { startWire } from './support/wire.js';

const lost = (page) => page.getByText('Connection lost').waitFor();
const restored = (page) => page.locator('.link-state').waitFor({ state: 'detached' });

/** White's page, behind a wire that can fail. */
async function wiredGame(game) {
  const { server, table } = await startGame(game);
  const wire = await startWire(server.url);
  const page = await enter(await openPage(), wire.url, table.id, table.tokens.white);
  const storedMoves = async () =>
    (await request(server.url, `/api/games/${table.id}`)).body.log.turns.map((turn) => turn.move);
  return { server, table, wire, page, storedMoves };
}

test('a move made as the link is cut shows at once, and is stored once when it returns', async () => {
  const { wire, page, storedMoves } = await wiredGame();
  wire.lose('up');
  await move(page, 'e2e4');
  await standing(page, 'white Pe', 'e4');
  await expect.poll(wire.dropped).toBeGreaterThan(0);
  wire.cut();
  await lost(page);
  await page.getByText('Sending…').waitFor();
  expect(await storedMoves()).toEqual([]);

  wire.mend();
  await atPly(page, 1);
  await restored(page);
  expect(await storedMoves()).toEqual(['e2e4']);
});

test('a move whose ack is lost is stored once, even if the reply has come since', async () => {
  const { table, wire, page, storedMoves } = await wiredGame();
  wire.lose('down');
  await move(page, 'e2e4');
  await table.spectator.until(({ ply }) => ply === 1);
  wire.cut();
  await table.play('e7e5');

  wire.mend();
  await atPly(page, 2);
  await move(page, 'd2d4');
  await atPly(page, 3);
  expect(await storedMoves()).toEqual(['e2e4', 'e7e5', 'd2d4']);
  expect(await page.getByRole('alert').textContent()).toBe('');
});

test('a move that never arrived in time is visibly taken back', async () => {
  const { table, wire, page, storedMoves } = await wiredGame();
  wire.cut();
  await move(page, 'e2e4');
  await standing(page, 'white Pe', 'e4');
  // The same seat moves otherwise from another device.
  await table.play('d2d4');

  wire.mend();
  await page.getByRole('alert').getByText('Your move was taken back').waitFor();
  await standing(page, 'white Pe', 'e2');
  expect(await storedMoves()).toEqual(['d2d4']);
});

test('a move that the server refuses is taken back, with the reason', async () => {
  const { server, table } = await startGame();
  const page = await openPage();
  await page.route(/transport=polling/, (route) => route.abort());
  await page.routeWebSocket(/socket\.io/, (socket) => {
    const upstream = socket.connectToServer();
    socket.onMessage((message) => upstream.send(message.replace('e2e4', 'e2e5')));
  });
  await enter(page, server.url, table.id, table.tokens.white);
  await move(page, 'e2e4');
  await page.getByRole('alert').getByText('Your move was taken back. That move is not allowed.').waitFor();
  await standing(page, 'white Pe', 'e2');
});

test.each([
  ['a move goes unanswered', (page) => move(page, 'e2e4')],
  ['nothing is being sent', () => {}],
])('a link that falls silent is shown as lost when %s', async (_, act) => {
  const { wire, page } = await wiredGame();
  wire.lose('up', 'down');
  await act(page);
  await page.getByText('Connection lost').waitFor({ timeout: 60_000 });
  wire.cut();
  wire.mend();
  await restored(page);
  expect(await page.locator('.presence.here').count()).toBe(1);
});

const SPELLS = {
  async offline(page) {
    await page.context().setOffline(true);
    await lost(page);
    return () => page.context().setOffline(false);
  },
  async frozen(page) {
    const session = await page.context().newCDPSession(page);
    await session.send('Debugger.enable');
    const paused = new Promise((resolve) => session.once('Debugger.paused', resolve));
    await session.send('Debugger.pause');
    await paused;
    return () => session.send('Debugger.resume');
  },
};

test.each(Object.keys(SPELLS))('after a spell %s, the board, dice, log and clocks are current', async (spell) => {
  const game = script('checkmate, dice kinds');
  const { server, table, open } = await startGame({ ...game, clock: { initial: 600, increment: 0 } });
  await table.play(...game.moves.slice(0, 4));
  const page = await open('white');
  const whiteSeconds = async () =>
    (await request(server.url, `/api/games/${table.id}`)).body.clock.remaining.white / 1000;

  const end = await SPELLS[spell](page);
  await table.play(...game.moves.slice(4, 8));
  // The last view is now old, and a clock that counted from its delivery would be this far out.
  const stale = (await whiteSeconds()) - 7;
  await expect.poll(whiteSeconds).toBeLessThan(stale);
  await end();

  await atPly(page, 8);
  await restored(page);
  const { from, to } = parseMove(game.moves[7]);
  expect(await page.locator(`[data-on="${to}"][data-piece^="black"]`).count()).toBe(1);
  expect(await page.locator(`[data-on="${from}"]`).count()).toBe(0);
  expect(await page.$$eval('.tray-throw .die', (dice) => dice.map((die) => die.dataset.face))).toEqual(
    table.view.throw,
  );
  expect(await page.locator('.turn').count()).toBe(8);
  const error = async () => {
    const [minutes, seconds] = (await page.locator('.clock.running').textContent()).split(':').map(Number);
    return Math.abs(minutes * 60 + seconds - (await whiteSeconds()));
  };
  await expect.poll(error).toBeLessThan(2);
});

test('the page outlasts a restart of the server', async () => {
  const { server, table, open } = await startGame();
  const page = await open('white');
  await server.close();
  await lost(page);
  await move(page, 'e2e4');
  const { url } = await startServer({ env: server.env });
  await atPly(page, 1);
  expect((await request(url, `/api/games/${table.id}`)).body.ply).toBe(1);
});

async function pollingGame() {
  const { server, table } = await startGame();
  const page = await openPage();
  await page.addInitScript(() => {
    globalThis.WebSocket = class extends globalThis.WebSocket {
      constructor(address) {
        super(address.replace('/socket.io/', '/blocked/'));
      }
    };
  });
  return { table, page: await enter(page, server.url, table.id, table.tokens.white) };
}

test('a game is played by polling where WebSockets are blocked', async () => {
  const { table, page } = await pollingGame();
  await move(page, 'e2e4');
  expect((await table.black.until(({ ply }) => ply === 1)).fen).toContain('4P3');
});

test('a page that polls leaves a game with one request at a time', async () => {
  const { page } = await pollingGame();
  const [LEAVE, CLOSE] = ['41', '1'];
  const steps = [];
  await page.route(/transport=polling/, async (route) => {
    const packet = route.request().postData();
    if (![LEAVE, CLOSE].includes(packet)) return route.continue();
    steps.push(`sent ${packet}`);
    await page.waitForTimeout(300);
    steps.push(`answered ${packet}`);
    return route.continue();
  });
  await page.getByRole('banner').getByRole('link', { name: 'Learn' }).click();
  await expect.poll(() => steps).toEqual(['sent 41', 'answered 41', 'sent 1', 'answered 1']);
});

test('a guest whose answer was lost gets the seat after a reload', async () => {
  const { url } = await startServer();
  const { body } = await request(url, '/api/games', { body: {} });
  const page = await openPage(`${url}/g/${body.id}`);
  await page.route('**/join', (route) => route.fetch().then(() => route.abort()));
  await button(page, 'Take the seat').click();
  await page.locator('[data-phase="choosing"]').waitFor();
  await page.goto('about:blank');
  await page.unrouteAll({ behavior: 'ignoreErrors' });

  await page.goto(`${url}/g/${body.id}`);
  await page.locator('.deck').waitFor();
  expect(await page.getByText('(you)').count()).toBe(1);
});
