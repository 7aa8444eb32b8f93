import { readFileSync } from 'node:fs';
import { AxeBuilder } from '@axe-core/playwright';
import { expect, test } from 'vitest';
import { exported, provenGame } from '../records/support.js';
import { request } from '../support/client.js';
import { script } from '../support/scripts.js';
import { startServer } from '../support/server.js';
import { openTable } from '../support/table.js';
import { LAN_HOST, openPage, PHONE } from './support/browser.js';
import { atPly, button, chooseCard, enter, move, standing, startGame, TABLE } from './support/table.js';

const proof = (page) => page.locator('[data-proof]').getAttribute('data-proof');
const showing = (page, ply) => page.locator(`.reviewed[data-ply="${ply}"]`).waitFor();
const faces = (page) => page.$$eval('.thrown .die', (dice) => dice.map(({ dataset }) => dataset.face));
const seals = (page) => page.locator('.table-board .seal').count();
const verdict = (page, state) => page.locator(`[data-verdict="${state}"]`).innerText();
const violations = async (page) => (await new AxeBuilder({ page }).analyze()).violations.map(({ id }) => id);

const drop = (page, text) =>
  page.getByLabel('Record (PGN)').evaluate((box, content) => {
    const dataTransfer = new globalThis.DataTransfer();
    dataTransfer.items.add(new File([content], 'games.pgn'));
    box.dispatchEvent(new globalThis.DragEvent('drop', { dataTransfer, bubbles: true, cancelable: true }));
  }, text);

/** A game with the server's real dice, in which a browser on plain http has chosen White's card. */
async function seatBrowser() {
  const server = await startServer();
  const table = await openTable(server.url, { cards: null, name: 'A "B"\n[C]\\' });
  const page = await enter(await openPage(), server.url.replace('127.0.0.1', LAN_HOST), table.id, table.tokens.white);
  await table.act(table.black, 'choose', { card: 'Pe' });
  await chooseCard(page, 'Nb');
  await table.black.until(({ phase }) => phase === 'playing');
  await table.spectator.until(({ phase }) => phase === 'playing');
  await page.locator(`${TABLE}[data-phase="playing"]`).waitFor();
  return { server, table, page };
}

test('a player finishes a game, sees the proof pass, downloads the record, imports it and steps through it', async () => {
  const { server, table, page } = await seatBrowser();
  while (table.view.ply < 4) {
    const { ply, moves } = table.view;
    await atPly(page, ply);
    await (ply % 2 === 0 ? move(page, moves[0]) : table.play(moves[0]));
    await table.spectator.until((view) => view.ply > ply);
  }
  await page.reload();
  await atPly(page, table.view.ply);
  await table.act(table.black, 'resign');

  expect(await proof(page)).toBe('all');
  await button(page, 'What this proves').click();
  expect(await page.getByRole('dialog').innerText()).toMatch(/your salt are the ones[^]*Not proven[^]*read both cards/);
  await page.keyboard.press('Escape');
  expect(await violations(page)).toEqual([]);

  const [download] = await Promise.all([
    page.waitForEvent('download'),
    page.getByRole('link', { name: 'Download the record' }).click(),
  ]);
  expect(download.suggestedFilename()).toBe(`rey-oculto_${table.view.date}_A-B-C_vs_Black_${table.id}.pgn`);
  const route = await request(server.url, `/api/games/${table.id}/pgn`);
  expect(readFileSync(await download.path(), 'utf8')).toBe(route.body.replace('127.0.0.1', LAN_HOST));

  await page.getByRole('link', { name: 'El rey oculto' }).click();
  await page.getByRole('link', { name: 'Analyse or check a game' }).click();
  await button(page, 'Open').click();
  await page.getByLabel('Open a file').setInputFiles(await download.path());
  expect(await verdict(page, 'proven')).toContain('A legal game, with a valid proof');
  expect(await page.locator('.on-board bdi').first().innerText()).toBe('A "B" [C]\\');
  await atPly(page, table.spectator.turns.length);
  await button(page, 'Starting position').click();
  for (const [ply, turn] of table.spectator.turns.entries()) {
    await (ply % 2 === 0 ? page.keyboard.press('ArrowRight') : button(page, 'Next turn').click());
    await atPly(page, ply + 1);
    expect(await faces(page)).toEqual(table.spectator.turns[ply + 1]?.throw ?? []);
    if (turn.move !== 'pass')
      await page
        .locator(`[data-on="${turn.move.slice(2, 4)}"]`)
        .first()
        .waitFor();
  }
  expect(await violations(page)).toEqual([]);
  expect(page.errors).toEqual([]);
});

test('a link opens any turn, both hidden kings are marked until switched off, and a latecomer is told what is unproven', async () => {
  const { server, table } = await startGame(script('both sides are crowned'));
  await table.play(...script('both sides are crowned').moves);
  const page = await openPage(`${server.url}/g/${table.id}#turn=3`, PHONE);
  await showing(page, 3);
  expect(await proof(page)).toBe('none');
  await page.getByText('only after the end').waitFor();

  await button(page, 'Starting position').tap();
  await standing(page, 'white Bc', 'c1');
  expect(await seals(page)).toBe(2);
  await page.getByLabel('Mark both hidden kings').uncheck();
  await expect.poll(() => seals(page)).toBe(0);

  await page.keyboard.press('ArrowRight');
  await showing(page, 1);

  await page.locator('.move-list .turn').nth(6).tap();
  await expect.poll(() => page.url()).toBe(`${server.url}/g/${table.id}#turn=7`);
  await button(page, 'Link to this turn').tap();
  expect(await page.getByRole('textbox', { name: 'Link to this turn' }).inputValue()).toBe(page.url());
});

test('a server that loads the dice is called out', async () => {
  const game = script('crowned P');
  const { table, open } = await startGame(game);
  const page = await open('spectator');
  await table.play(...game.moves);
  expect(await page.getByRole('dialog').innerText()).toMatch(/The proof failed[^]*is not the one that the seed gives/);
  expect(await proof(page)).toBe('failed');
});

test('the proof is held against the hashes that the browser saw before a reload', async () => {
  const { table, page } = await seatBrowser();
  // To the browser this is the same as a server that showed one hash during play and another at the end.
  await page.evaluate(() => {
    const [seen] = JSON.parse(localStorage['rey-oculto:seen']);
    localStorage['rey-oculto:seen'] = JSON.stringify([{ ...seen, seedHash: '0'.repeat(64) }]);
  });
  await page.reload();
  await atPly(page, table.view.ply);
  await table.act(table.black, 'resign');
  expect(await page.getByRole('dialog').innerText()).toContain('The seed shown at the end doesn’t fit');
});

test('a refusal is given in the page’s language, and leads to its line', async () => {
  const { url } = await startServer();
  const page = await openPage(`${url}/import`, { locale: 'es-ES' });
  const box = page.getByLabel('Registro (PGN)');
  await box.fill('[Dice "pieces"]\n\n1. Cb1–c3 {[%dice Ra Qd Ph]} *');
  await button(page, 'Comprobar').click();
  expect(await verdict(page, 'refused')).toContain(
    'Línea 3, jugada 1, Cb1-c3: la tirada Ra Qd Ph no nombra esa pieza (caballo).',
  );
  await button(page, 'Ir a esa línea').click();
  expect(await box.evaluate(({ value, selectionStart }) => value.slice(selectionStart, selectionStart + 6))).toBe(
    '1. Cb1',
  );
});

test('a pasted record is checked at once, and the arrow keys step through it', async () => {
  const { url } = await startServer();
  const page = await openPage(`${url}/import`, { permissions: ['clipboard-write'] });
  await page.evaluate(() => navigator.clipboard.writeText('1. e2–e4 — 2. Cb1–c3'));
  await page.getByLabel('Record (PGN)').press('ControlOrMeta+v');
  expect(await verdict(page, 'unproven')).toContain('read as Spanish or French');
  expect(await page.getByLabel('Record (PGN)').inputValue()).toBe('1. e2–e4 — 2. Cb1–c3');
  await atPly(page, 3);
  await page.locator('.results:focus').press('ArrowLeft');
  await atPly(page, 2);
});

test('each game of a dropped file gets its verdict, and a file past the limit is refused', async () => {
  const { url } = await startServer();
  const page = await openPage(`${url}/import`);
  await drop(page, `${exported(provenGame(1, 'kinds'))}\n${'1. e4 *\n'.repeat(500)}[White "<b>Bad</b>"]\n1. e5 *`);
  await page.getByRole('heading', { name: 'Games: 502 · Refused: 1' }).waitFor();
  await verdict(page, 'proven');
  await button(page, 'Later games').click();
  await page.getByRole('button', { name: /^21 / }).click();
  expect(await verdict(page, 'unproven')).toContain('There is no Variant tag');
  await button(page, 'Show only the refused').click();
  await page.getByRole('button', { name: /^502 <b>Bad<\/b>/ }).click();
  expect(await verdict(page, 'refused')).toContain('move 1, e5: this is not a legal move for White');
  expect(await violations(page)).toEqual([]);

  await page
    .getByLabel('Open a file')
    .setInputFiles({ name: 'a.pgn', mimeType: 'text/plain', buffer: Buffer.alloc(11 << 20) });
  await page.getByText('the file is larger than 10 MB').waitFor();
});
