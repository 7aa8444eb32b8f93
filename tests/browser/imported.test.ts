import { expect, test } from 'vitest';
import { win } from '../../shared/rules/index.js';
import { exported, provenGame } from '../records/support.js';
import { request } from '../support/client.js';
import { startServer } from '../support/server.js';
import { openPage } from './support/browser.js';

async function importInSpanish(url, text) {
  const page = await openPage(`${url}/import`, { locale: 'es-ES' });
  const file = { name: 'a.pgn', mimeType: 'text/plain', buffer: Buffer.from(text) };
  await page.locator('input[type="file"]').setInputFiles(file);
  return page;
}

test("an imported game names the computer and its level in the reader's language", async () => {
  const { url } = await startServer();
  const { id } = (await request(url, '/api/games', { body: { side: 'white', bot: 2 } })).body;
  const page = await importInSpanish(url, (await request(url, `/api/games/${id}/pgn`)).body);
  expect(await page.locator('.on-board .who').innerText()).toContain('Ordenador (Club)');
});

test("an export that has lost its last lines is refused in the reader's language", async () => {
  const { url } = await startServer();
  const lines = exported({ ...provenGame(1, 'pieces', 30), result: win('black', 'resignation') }).split('\n');
  const page = await importInSpanish(url, lines.slice(0, 24).join('\n'));
  expect(await page.locator('[data-verdict="refused"]').innerText()).toMatch(/Línea 24: .* está cortado/);
});

test('a verdict goes as soon as the text under it is pasted into or edited', async () => {
  const { url } = await startServer();
  const page = await openPage(`${url}/import`, { permissions: ['clipboard-read', 'clipboard-write'] });
  const [box, verdict] = [page.locator('textarea'), page.locator('[data-verdict]')];
  await page.evaluate(() => globalThis.navigator.clipboard.writeText('1. e2-e9'));
  for (const key of ['ControlOrMeta+v', 'Backspace']) {
    await box.fill(exported({ ...provenGame(1, 'pieces', 30), result: win('black', 'resignation') }));
    await page.locator('form .primary').click();
    expect(await verdict.getAttribute('data-verdict')).toBe('proven');
    await page.locator('.results:focus').waitFor();
    await box.press(key);
    await expect.poll(() => verdict.count()).toBe(0);
  }
});
