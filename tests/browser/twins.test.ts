import { expect, test, vi } from 'vitest';
import { script, twinsOf } from '../support/scripts.js';
import { listen } from './support/sounds.js';
import { announced, atPly, startGame } from './support/table.js';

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
      await page.locator('.link-state').waitFor({ state: 'detached' });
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
    screens.push((await page.content()).replaceAll(table.id, 'ID').replaceAll(server.url, 'URL'));
  }
  expect(screens[0]).toBe(screens[1]);
});
