import { expect, test } from 'vitest';
import { replay } from '../../shared/rules/index.js';
import { connect, request } from '../support/client.js';
import { script, scriptedThrows } from '../support/scripts.js';
import { startServer } from '../support/server.js';
import { openPage } from './support/browser.js';
import { announced, atPly, marks, square, standing, startGame } from './support/table.js';

const focused = (page) => page.evaluate(() => globalThis.document.activeElement.dataset.square);

async function tabTo(page, selector) {
  await page.locator(selector).first().waitFor();
  for (let presses = 0; presses < 40; presses++) {
    if (await page.evaluate((wanted) => globalThis.document.activeElement.matches(wanted), selector)) return;
    await page.keyboard.press('Tab');
  }
  throw new Error(`Tab never reaches ${selector}`);
}

/** Walks there with the arrow keys, on a board seen from White's side. */
async function enterSquare(page, target) {
  for (let at = await focused(page); at !== target; at = await focused(page)) {
    const across = at[0] < target[0] ? 'ArrowRight' : 'ArrowLeft';
    await page.keyboard.press(at[0] !== target[0] ? across : at[1] < target[1] ? 'ArrowUp' : 'ArrowDown');
  }
  await page.keyboard.press('Enter');
}

test('a game is created, its card chosen and its moves played by keyboard alone', async () => {
  const game = script('crowned P');
  const { url } = await startServer({ throws: scriptedThrows(game.turns) });
  const page = await openPage(url);
  await tabTo(page, '.way.primary');
  await page.keyboard.press('Enter');
  await tabTo(page, '.more-options summary');
  await page.keyboard.press('Enter');
  await tabTo(page, 'input[value="random"]');
  await page.keyboard.press('ArrowLeft');
  await tabTo(page, '.new-game .primary');
  await page.keyboard.press('Enter');

  await tabTo(page, `input[value="${game.cards.white}"]`);
  await page.keyboard.press('Space');
  await tabTo(page, '.deck-buttons .primary');
  await page.keyboard.press('Enter');
  const id = page.url().split('/').at(-1);
  const black = await connect(url, id, (await request(url, `/api/games/${id}/join`, { body: {} })).body.token);
  await black.must('choose', { card: game.cards.black });
  await page.locator('[data-phase="playing"]').waitFor();
  await expect.poll(() => focused(page)).toBe('e2');

  for (const [ply, move] of game.moves.entries()) {
    if (move === 'pass') continue;
    await atPly(page, ply);
    if (ply % 2 === 1) await black.must('move', { ply, move });
    else for (const target of [move.slice(0, 2), move.slice(2, 4)]) await enterSquare(page, target);
  }
  await page.getByRole('heading', { name: 'Black wins' }).waitFor();
  expect(black.turns.map(({ move }) => move)).toEqual(game.moves);
});

test('N visits the pieces that may move and then a piece’s destinations, which say what they are', async () => {
  const { open } = await startGame({ dice: 'pieces', turns: [{ throw: ['Pa', 'Ke', 'Ph'] }] });
  const page = await open('white');
  await tabTo(page, '.square');
  await page.keyboard.press('n');
  expect(await square(page, await focused(page)).getAttribute('aria-label')).toBe('h2, white pawn h, can move');
  for (const key of ['n', 'Space', 'Escape']) await page.keyboard.press(key);
  expect([await focused(page), await marks(page)]).toEqual(['a2', {}]);
  for (const key of ['Space', 'n']) await page.keyboard.press(key);
  expect(await square(page, await focused(page)).getAttribute('aria-label')).toBe('a4, move here');
  await page.keyboard.press('Enter');
  await standing(page, 'white Pa', 'a4');
});

const SPEECH = {
  en: [/ from \w\d to \w\d\./, / throws: /, / passes: /, /^Check\.$/, / is crowned /, /^(Draw|\w+ wins)\./],
  es: [/ de \w\d a \w\d\./, / sacan: /, / pasan: /, /^Jaque\.$/, / es coronado /, /^(Tablas|Ganan las \w+)\./],
  fr: [
    / de \w\d à \w\d\./,
    / obtiennent\s: /,
    / passent\s: /,
    /^Échec\.$/,
    / est couronné /,
    /^(Partie nulle|Les \w+ gagnent)\./,
  ],
  de: [/ von \w\d nach \w\d\./, / würfelt: /, / setzt aus: /, /^Schach\.$/, / wird gekrönt/, /^(Remis|\S+ gewinnt)\./],
};

test.each(Object.keys(SPEECH))(
  'each move, throw, pass, check, crowning and result is said once in %s',
  async (locale) => {
    const game = script('crowned Q');
    const steps = replay(game.turns, game.cards);
    const { table, open } = await startGame({ ...game, cards: null });
    const page = await open('black', { locale });
    await page.evaluate(() => {
      globalThis.said = [];
      const note = (records) =>
        globalThis.said.push(...records.flatMap((r) => [...r.addedNodes].map((n) => n.textContent)));
      new globalThis.MutationObserver(note).observe(globalThis.document.getElementById('announcer'), {
        childList: true,
      });
    });

    await table.choose(game.cards);
    await table.play(...game.moves.slice(0, 10));
    // Neither a reconnection, nor stepping through history, nor a change that is no turn repeats anything.
    await page.context().setOffline(true);
    await page.locator('.link-state.lost').waitFor();
    await page.context().setOffline(false);
    await page.locator('.link-state').waitFor({ state: 'detached' });
    await atPly(page, table.view.ply);
    for (const key of ['ArrowLeft', 'End']) await page.keyboard.press(key);
    await table.act(table.black, 'draw', { action: 'offer' });
    // The page keeps only its latest sentences, so it must not fall far behind.
    for (let from = 10; from < game.moves.length; from += 10) {
      await table.play(...game.moves.slice(from, from + 10));
      await atPly(page, table.view.ply);
    }
    await page.locator('.result').waitFor();

    const said = await page.evaluate(() => globalThis.said);
    const count = (holds) => steps.filter(holds).length;
    const expected = [
      count((step) => step.piece && !step.castling),
      count((step) => step.throw),
      count((step) => !step.piece),
      count(({ after }) => after.inCheck && after.canMove),
      count((step) => step.crowned),
      1,
    ];
    expect(expected).not.toContain(0);
    expect(SPEECH[locale].map((pattern) => said.filter((text) => pattern.test(text)).length)).toEqual(expected);
  },
);

test('a turn is told in the order in which it happened', async () => {
  const turns = [{ throw: ['Nb', 'Pe', 'Ph'] }, { throw: ['Ra', 'Qd', 'Rh'] }, { throw: ['J', 'Bc', 'Pf'] }];
  const { table, open } = await startGame({ dice: 'pieces', turns });
  const page = await open('white');
  await table.play('b1c3');
  await atPly(page, 2);
  expect(await announced(page)).toEqual([
    'White throws: knight b, pawn e, pawn h.',
    'Your turn.',
    'White knight b from b1 to c3.',
    'Black throws: rook a, queen d, rook h.',
    'Black passes: no named piece can move.',
    'White throws: joker, bishop c, pawn f.',
    'Your turn.',
  ]);
});

test('the arrow keys go round the promotion chooser, and leave the history alone', async () => {
  const { table, open } = await startGame();
  await table.play('a2a4', 'h7h6', 'a4a5', 'h6h5', 'a5a6', 'h5h4', 'a6b7', 'h4h3');
  const page = await open('white');
  for (const name of ['b7', 'a8']) await square(page, name).click();
  const visited = [];
  for (const key of ['ArrowLeft', 'ArrowUp', 'Home', 'End', 'ArrowRight', 'ArrowDown']) {
    await page.keyboard.press(key);
    visited.push(await page.locator('.promotion :focus').getAttribute('aria-label'));
  }
  expect(visited).toEqual(['Cancel', 'knight', 'queen', 'Cancel', 'queen', 'rook']);
  await page.keyboard.press('Enter');
  await table.spectator.until(({ ply }) => ply === 9);
  expect(table.spectator.turns[8].move).toBe('b7a8r');
});

test('N, F and H work with Caps Lock', async () => {
  const page = await (await startGame()).open('white');
  await square(page, 'e2').press('N');
  expect(await focused(page)).toBe('f2');
  for (const key of ['F', 'H']) await page.keyboard.press(key);
  expect(await page.locator('.board').getAttribute('data-orientation')).toBe('black');
  expect(await page.locator('.seal').count()).toBe(0);
});

test('Escape lets go of a piece that the mouse picked up, also in mid-drag', async () => {
  const page = await (await startGame()).open('white');
  await square(page, 'e2').click();
  expect(await marks(page)).toHaveProperty('e4');
  await page.keyboard.press('Escape');
  expect(await marks(page)).toEqual({});

  await page.mouse.down();
  await square(page, 'e4').hover();
  await page.locator('.carried').waitFor();
  await page.keyboard.press('Escape');
  await square(page, 'e3').hover();
  expect(await page.locator('.carried').count()).toBe(0);
  await page.mouse.up();
  expect(await page.locator('[data-piece="white Pe"]').getAttribute('data-on')).toBe('e2');
});
