import { expect, onTestFinished, test } from 'vitest';
import { MAX_WAITING, Painter } from '../../server/pictures/painter.js';
import { movePuzzles } from '../../server/puzzles/shipped.js';
import { Position } from '../../shared/rules/index.js';
import { request } from '../support/client.js';
import { script, scriptedThrows, twinsOf } from '../support/scripts.js';
import { startServer } from '../support/server.js';
import { openTable } from '../support/table.js';

async function previewOf(url, path, headers) {
  const [, image] = /og:image" content="(.*?)"/.exec((await request(url, path)).body);
  let answer;
  // The painter has a low priority, and other tests may be using every core.
  const typeOf = async () => (answer = await fetch(image, { headers })).headers.get('content-type');
  await expect.poll(typeOf, { timeout: 60_000 }).toBe('image/png');
  return Buffer.from(await answer.arrayBuffer());
}

test("twins' previews are the same to the byte, also for the card's owner, and differ once the cards are shown", async () => {
  const game = script('both sides are crowned');
  const { moves, captured, alive } = twinsOf(game, 'white');
  const pictures = [];
  for (const cards of [captured, alive]) {
    const { url } = await startServer({ throws: scriptedThrows(game.turns) });
    const table = await openTable(url, { dice: game.dice, cards });
    const read = () => previewOf(url, `/g/${table.id}`, { authorization: `Bearer ${table.tokens.white}` });
    const start = await read();
    await table.play(...moves);
    const during = await read();
    await table.act(table.black, 'resign');
    pictures.push({ start, during, end: await read() });
  }
  const [one, two] = pictures;
  expect([one.during.equals(two.during), one.during.equals(one.start), one.end.equals(two.end)]).toEqual([
    true,
    false,
    false,
  ]);
  expect([one.end.readUInt32BE(16), one.end.readUInt32BE(20)]).toEqual([1200, 630]);
});

test("a puzzle's link has its own picture", async () => {
  const { url } = await startServer();
  const [one, two] = await Promise.all(
    movePuzzles()
      .slice(0, 2)
      .map(({ id }) => previewOf(url, `/puzzles/${id}`)),
  );
  expect(one.equals(two)).toBe(false);
});

test('a scene is painted once, and too many at once are refused', async () => {
  const painter = new Painter();
  onTestFinished(() => painter.close());
  const scenes = movePuzzles()
    .slice(0, MAX_WAITING + 1)
    .map(({ fen }) => ({ position: Position.fromFen(fen).value, cards: {} }));
  const paintings = scenes.map((scene) => painter.paint(scene));
  expect([paintings.indexOf(null), painter.paint(scenes[0]) === paintings[0]]).toEqual([MAX_WAITING, true]);
  const [png] = await Promise.all(paintings);
  expect(painter.paint(scenes[0])).toBe(png);
});

test('the embed alone may be framed', async () => {
  const { url } = await startServer();
  const { id } = await openTable(url);
  const framing = async (path) => {
    const { headers } = await request(url, path);
    return [headers['x-frame-options'], /frame-ancestors (.*)/.exec(headers['content-security-policy'])[1]];
  };
  expect(await framing(`/embed/${id}`)).toEqual([undefined, '*']);
  for (const path of [`/g/${id}`, '/me', '/shell.html', `/embed/${id}/x`])
    expect(await framing(path)).toEqual(['DENY', "'none'"]);
});
