import { expect, test } from 'vitest';
import { script } from '../support/scripts.js';
import { startServer } from '../support/server.js';
import { fixThrows, handOver, playMoves, startFromForm } from './support/device.js';
import { goOffline, visitOnce } from './support/offline.js';
import { announced, atPly, button, move, standing } from './support/table.js';

test(
  'with no server and no network, two play through a crowning and a reload, review the game, and practise from it',
  { timeout: 300_000 },
  async () => {
    const game = script('crowned P');
    const server = await startServer();
    const page = await visitOnce(server.url);
    await goOffline(page, server);

    await page.goto(`${server.url}/local`);
    await button(page, 'Start the game').waitFor();
    await fixThrows(page, game.turns);
    await startFromForm(page);
    await handOver(page, game.cards);
    await playMoves(page, game.moves, { to: 6 });
    await page.reload();
    await atPly(page, 6);
    // The open turn's throw was stored.
    await fixThrows(page, game.turns.slice(7));
    await playMoves(page, game.moves, { from: 6 });
    await page.getByRole('heading', { name: 'Black wins' }).waitFor();
    expect((await announced(page)).join()).toContain('the hidden king, pawn a');

    await page.getByRole('link', { name: 'Review', exact: true }).click();
    await page.locator('.review[data-state="done"]').waitFor({ timeout: 120_000 });
    await page.keyboard.press('Home');
    await page.getByRole('link', { name: 'Play from here' }).click();

    await startFromForm(page, 'No dice');
    await button(page, 'Hint').click();
    await move(page, await page.locator('[data-shape]').getAttribute('data-shape'));
    await atPly(page, 2);
    await button(page, 'Take back').click();
    await atPly(page, 0);
    await standing(page, 'white Pa', 'a2');
    expect(await page.getByRole('button', { name: 'Hide my card: pawn a' }).count()).toBe(1);
  },
);
