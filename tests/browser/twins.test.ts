import { expect, test, vi } from 'vitest';
import { script, twinsOf } from '../support/scripts.js';
import { EVENTFUL } from './support/positions.js';
import { listen } from './support/sounds.js';
import { announced, atPly, button, startGame, TABLE } from './support/table.js';

/** Waits out what only time changes: a reconnection, and the moment for which a new button ignores taps. */
const settled = (page) => page.locator('[data-arming], .link-state').first().waitFor({ state: 'detached' });

/** All that each viewer's page shows, sounds and says after every move of a game. */
async function witness(game, moves, cards) {
  const { server, table, open } = await startGame({ ...game, cards });
  const viewers = {};
  for (const viewer of ['spectator', 'white', 'black']) {
    const page = await open(viewer);
    await page.getByText('2 spectators').waitFor();
    viewers[viewer] = { page, tones: await listen(page), record: [] };
  }
  for (const move of moves) {
    await table.play(move);
    for (const { page, tones, record } of Object.values(viewers)) {
      await atPly(page, table.view.ply);
      await settled(page);
      const markup = (await page.content()).replaceAll(table.id, 'ID').replaceAll(server.url, 'URL');
      record.push({ markup, sounds: await tones(), said: await announced(page) });
    }
  }
  for (const { page } of Object.values(viewers)) await page.close();
  return Object.fromEntries(Object.entries(viewers).map(([viewer, { record }]) => [viewer, record]));
}

// Each of these plays two games before three browsers.
vi.setConfig({ testTimeout: 400_000 });

test.each([
  ['both-kings-dead, dice pieces', 'white', 'black'],
  ['checkmate, dice off', 'black', 'white'],
])(
  'in twins of "%s", %s’s card shows in no markup, sound or announcement of the others',
  async (about, owner, other) => {
    const game = script(about);
    const twins = twinsOf(game, owner);
    const captured = await witness(game, twins.moves, twins.captured);
    const alive = await witness(game, twins.moves, twins.alive);

    expect(captured[other]).toEqual(alive[other]);
    expect(captured.spectator).toEqual(alive.spectator);
    expect(captured[other].at(-1).sounds.length).toBeGreaterThanOrEqual(twins.moves.length / 2);

    // The owner alone is told, and not by a sound, which others in the room would hear.
    const told = (record) => record.some(({ said }) => said.join().includes('Your hidden king has been captured'));
    expect([told(captured[owner]), told(alive[owner])]).toEqual([true, false]);
    expect(captured[owner].at(-1).sounds).toEqual(alive[owner].at(-1).sounds);
  },
);

test('with the card hidden, the owner’s own screen is the same in both twins', async () => {
  const game = script('checkmate, dice off');
  const twins = twinsOf(game, 'black');
  const screens = [];
  for (const cards of [twins.captured, twins.alive]) {
    const { server, table, open } = await startGame({ ...game, cards });
    const page = await open('black');
    expect(await page.locator('.seal, .card-face').count()).toBe(2);
    await page.getByRole('button', { name: 'Hide my card' }).click();
    await page.reload();
    await page.getByText('1 spectator').waitFor();
    await table.play(...twins.moves);
    await atPly(page, table.view.ply);
    await settled(page);
    screens.push((await page.content()).replaceAll(table.id, 'ID').replaceAll(server.url, 'URL'));
  }
  expect(screens[0]).toBe(screens[1]);
});

test('notes, offers, the move list and earlier turns give no card away, to others or with the card hidden', async () => {
  const twins = [];
  for (const card of [EVENTFUL.cards.white, 'Qd']) {
    const { server, table, open } = await startGame({ ...EVENTFUL, cards: { ...EVENTFUL.cards, white: card } });
    const pages = [await open('white'), await open('black'), await open('spectator')];
    await pages[0].getByRole('button', { name: 'Hide my card' }).click();
    await pages[0].reload();
    const screens = [];
    const look = async (page) => {
      await page.getByText('2 spectators').waitFor();
      await settled(page);
      screens.push((await page.content()).replaceAll(table.id, 'ID').replaceAll(server.url, 'URL'));
    };

    await pages[0].locator(TABLE).waitFor();
    await table.play(...EVENTFUL.moves);
    await table.act(table.black, 'draw', { action: 'offer' });
    await button(pages[0], 'Accept').waitFor();
    await button(pages[1], 'Withdraw').waitFor();
    await atPly(pages[2], table.view.ply);
    for (const page of pages) await look(page);

    await table.act(table.white, 'draw', { action: 'decline' });
    await pages[0].locator('.offer').waitFor({ state: 'detached' });
    await pages[1].locator('.declined').waitFor();
    for (const page of pages) {
      await look(page);
      await page.locator('.turn', { hasText: 'e4xf3' }).click();
      await button(page, 'Back to the game').waitFor();
      await look(page);
    }
    for (const page of pages) await page.close();
    twins.push(screens);
  }
  expect(twins[0]).toEqual(twins[1]);
});
