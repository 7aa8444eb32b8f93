/** Whatever needs reading or an answer is on the screen without scrolling, in German, whose words are the longest. */
import { expect, test } from 'vitest';
import { GONE_MS, MAX_NAME_LENGTH } from '../../shared/protocol/constants.js';
import { replay } from '../../shared/rules/index.js';
import { script } from '../support/scripts.js';
import { manualTime } from '../support/server.js';
import { dismissFailedProof, EVENTFUL } from './support/positions.js';
import { atPly, button, move, startGame } from './support/table.js';

const SCREENS = [
  { width: 360, height: 640 },
  { width: 640, height: 360 },
  { width: 768, height: 1024 },
  { width: 1280, height: 720 },
];
const GERMAN = { locale: 'de' };
const ROOM = { clock: { initial: 10_800, increment: 180 }, name: 'W'.repeat(MAX_NAME_LENGTH) };
const IN_PLAY = ['.board', '.clock', '.table-controls button'];
const REVEALED = ['.reveal h2', '.reveal figure', '.explanation', '.ending :is(button, .button)'];

/** The selectors that match nothing, or something that is off the screen, cut off or covered. */
const unseen = (page, selectors) =>
  page.evaluate((all) => {
    const { document, innerWidth } = globalThis;
    const isSeen = (part) => {
      const { left, top, right, bottom } = part.getBoundingClientRect();
      const x = (left + right) / 2;
      const uncovered = [top + 2, bottom - 2].every((y) => part.contains(document.elementFromPoint(x, y)));
      return uncovered && left >= 0 && right <= innerWidth;
    };
    const hidden = all.filter((selector) => {
      const parts = [...document.querySelectorAll(selector)];
      return parts.length === 0 || !parts.every(isSeen);
    });
    return document.documentElement.scrollWidth > innerWidth ? [...hidden, 'the page’s right edge'] : hidden;
  }, selectors);

async function expectInSight(page, state, selectors, prepare = () => page.evaluate(() => globalThis.scrollTo(0, 0))) {
  await page.locator(selectors.at(-1)).first().waitFor();
  await page.evaluate(() => Promise.allSettled(globalThis.document.getAnimations().map(({ finished }) => finished)));
  for (const screen of SCREENS) {
    await page.setViewportSize(screen);
    await prepare();
    expect.soft(await unseen(page, selectors), `${state} at ${screen.width} × ${screen.height}`).toEqual([]);
  }
}

const toChat = (page) => () => page.locator('.chat form').evaluate((box) => box.scrollIntoView({ block: 'end' }));

test('in play: notes, offers, a confirmation, a claim, an earlier turn and a lost link', async () => {
  const { server, table, open } = await startGame({ ...EVENTFUL, ...ROOM }, { time: manualTime() });
  const page = await open('white', GERMAN);
  await page.evaluate(() => (localStorage['rey-oculto:confirm-moves'] = 'true'));
  await page.reload();
  await table.play(...EVENTFUL.moves.slice(0, 8));
  await expectInSight(page, 'two notes', [...IN_PLAY, '.tray h2', '.note.secret', '.note.passes']);
  await table.play(...EVENTFUL.moves.slice(8));
  await atPly(page, 12);
  await expectInSight(page, 'three notes', [...IN_PLAY, '.tray h2', '.note']);

  await table.act(table.black, 'draw', { action: 'offer' });
  await expectInSight(page, 'an offer while chatting', ['.chat form', '.offer > *'], toChat(page));
  await move(page, 'e1h1');
  await expectInSight(page, 'a confirmation and an offer', [...IN_PLAY, '.offer > *', '.confirmation > *']);
  await button(page, 'Bestätigen').click();
  await atPly(page, 13);

  table.black.socket.close();
  await page.locator('.presence.away').waitFor();
  await server.elapse(GONE_MS + 5000);
  await expectInSight(page, 'a claim', [...IN_PLAY, '.claim > *']);
  await button(page, 'Sieg beanspruchen').click();
  await expectInSight(page, 'the claim’s question', ['dialog .button']);
  await button(page, 'Weiter warten').click();

  await page.context().setOffline(true);
  await page.locator('.link-state.lost').waitFor();
  await page.keyboard.press('ArrowLeft');
  await expectInSight(page, 'an earlier turn with no link', [...IN_PLAY, '.tray h2', '.tray-notes .button']);
});

test('a check and a crowning, and then the ending, for a spectator', async () => {
  const game = script('crowned Q');
  const steps = replay(game.turns, game.cards);
  const { table, open } = await startGame({ ...game, ...ROOM });
  const page = await open('spectator', { ...GERMAN, colorScheme: 'dark' });
  const stops = [steps.findIndex((step) => step.check), steps.findIndex((step) => step.crowned)];
  for (const stop of stops) {
    await table.play(...game.moves.slice(table.view.ply, stop + 1));
    await atPly(page, table.view.ply);
    await expectInSight(page, `turn ${stop}`, [...IN_PLAY, '.tray h2', '.note']);
  }
  await table.play(...game.moves.slice(table.view.ply));
  await dismissFailedProof(page);
  await expectInSight(page, 'a watched draw', REVEALED);
  await page.keyboard.press('ArrowLeft');
  await expectInSight(page, 'a watched review', [...IN_PLAY, '.player .card', '.reviewed .dice']);
});

test('after play: the reveal, a rematch offered and declined, the review, the proof and the chat', async () => {
  const game = script('checkmate, dice off');
  const { table, open } = await startGame({ ...game, ...ROOM });
  const page = await open('black', GERMAN);
  await table.play(...game.moves);
  await expectInSight(page, 'a win', REVEALED);
  await table.act(table.white, 'rematch', { action: 'offer' });
  await expectInSight(page, 'a rematch offer', [...REVEALED, '.offer > *']);
  await expectInSight(page, 'a rematch offer while chatting', ['.chat form', '.offer > *'], toChat(page));
  await button(page, 'Ablehnen').click();
  await page.locator('.offer').waitFor({ state: 'detached' });
  await button(page, 'Revanche').click();
  await button(page, 'Zurückziehen').waitFor();
  await table.act(table.white, 'rematch', { action: 'decline' });
  await button(page, 'Revanche').waitFor();
  await button(page, 'Zum Brett').click();
  await expectInSight(page, 'the review', [...IN_PLAY, '.player .card', '.reviewed span', '.ending .news']);
  const toProof = () => page.locator('[data-proof]').evaluate((proof) => proof.scrollIntoView({ block: 'center' }));
  await expectInSight(page, 'the proof', ['[data-proof] > *'], toProof);
});

test('the longest lines of a player’s ending fit on the board', async () => {
  const drawn = script('both-kings-dead, dice off');
  const saved = await startGame(drawn);
  await saved.table.play(...drawn.moves);
  await expectInSight(await saved.open('white', GERMAN), 'a draw by checkmate', REVEALED);

  const bluffed = await startGame({ cards: EVENTFUL.cards });
  await bluffed.table.play(...EVENTFUL.moves.slice(0, 8));
  await bluffed.table.act(bluffed.table.black, 'resign');
  await expectInSight(await bluffed.open('black', GERMAN), 'a loss to a bluff', REVEALED);
});
