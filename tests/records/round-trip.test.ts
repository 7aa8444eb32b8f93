import { parseGame } from '@mliebelt/pgn-parser';
import { describe, expect, test } from 'vitest';
import { BOARD_REASONS, DICE_SETTINGS, draw, replay, win, writeMove } from '../../shared/rules/index.js';
import { request } from '../support/client.js';
import { SCRIPTS } from '../support/scripts.js';
import { startServer } from '../support/server.js';
import { openTable } from '../support/table.js';
import { exported, provenGame, read } from './support.js';

const OFF_BOARD = [
  win('white', 'resignation'),
  win('black', 'timeout'),
  win('white', 'abandonment'),
  draw('agreement'),
];

function expectSame(game, proof) {
  const { dice, cards, turns, fen, result } = game;
  const text = exported(game);
  expect(read(text)).toMatchObject({ dice, cards, turns, fen, ...result, proof });

  const parsed = parseGame(text);
  expect(parsed.tags).toMatchObject({ Result: result.score, Variant: 'El rey oculto', WhiteCard: cards.white });

  expect(parsed.moves.map(({ commentDiag }) => commentDiag?.dice ?? null)).toEqual(
    turns.map((turn) => turn.throw?.join(' ') ?? null),
  );
  // That parser writes a pass as Z0, and drops the hyphen of a long move.
  expect(parsed.moves.map(({ notation }) => notation.notation.replaceAll('-', ''))).toEqual(
    replay(turns, cards).map((step) => (step.piece ? writeMove(step).replaceAll('-', '') : 'Z0')),
  );
}

describe.each(DICE_SETTINGS)('with dice %s, import and another parser give back the export of', (dice) => {
  test('seeded games played to their end', () => {
    for (let seed = 1; seed <= 12; seed++) expectSame(provenGame(seed, dice), 'proven');
  });

  test.each(OFF_BOARD)('a seeded game that ends by $reason', (result) => {
    expectSame({ ...provenGame(result.reason.length, dice, 15), result }, 'proven');
  });

  test.each([0, 1])('a game aborted after %i turns', (plies) => {
    expectSame({ ...provenGame(3, dice, plies), result: { score: '*', reason: 'aborted' } }, 'proven');
  });
});

test('the reference games, which have every ending of the board, come back the same', () => {
  expect(new Set(SCRIPTS.map(({ result }) => result.reason))).toEqual(new Set(BOARD_REASONS));
  for (const game of SCRIPTS) expectSame(game, 'none');
});

describe('the route', () => {
  const download = (server, id) => request(server.url, `/api/games/${id}/pgn`);

  test('gives an unproven record during play, and a proven one after it', async () => {
    const server = await startServer();
    const table = await openTable(server.url);
    while (table.view.ply < 8) await table.play(table.view.moves[0]);
    const { fen } = table.view;
    expect(read((await download(server, table.id)).body)).toMatchObject({
      fen,
      turns: table.spectator.turns,
      cards: { white: null, black: null },
      score: '*',
      proof: 'none',
    });
    await table.act(table.white, 'resign');
    expect(read((await download(server, table.id)).body)).toMatchObject({ fen, score: '0-1', proof: 'proven' });
  });

  test('gives a record that holds for a game aborted with one card chosen', async () => {
    const server = await startServer();
    const table = await openTable(server.url, { cards: null });
    await table.act(table.white, 'choose', { card: 'Qd', salt: 'AB'.repeat(32) });
    await table.act(table.black, 'resign');
    expect(read((await download(server, table.id)).body)).toMatchObject({
      cards: { white: 'Qd', black: null },
      reason: 'aborted',
      proof: 'proven',
    });
  });

  test.each([
    ['A "B" [C] \\', 'A "B" [C] \\', 'A-B-C'],
    ['x"]\r\n[Result "0-1"]\n1. e4', 'x"] [Result "0-1"] 1. e4', 'x-Result-0-1-1-e4'],
    ['a”] [Dice “off”] {;(', 'a”] [Dice “off”] {;(', 'a-Dice-off'],
    ['../..\\x"; filename="y.exe', '../..\\x"; filename="y.exe', 'x-filename-y-exe'],
    ['Íñigo\u2028李 👩‍🚀', 'Íñigo 李 👩‍🚀', 'Íñigo-李'],
  ])('keeps the nickname %j as text', async (name, inTag, inFileName) => {
    const server = await startServer();
    const table = await openTable(server.url, { name, dice: 'off' });
    await table.play('e2e4', 'e7e5');
    await table.act(table.black, 'resign');
    const { body, headers } = await download(server, table.id);
    expect(read(body)).toMatchObject({ names: { white: inTag, black: null }, score: '1-0', proof: 'proven' });
    expect(parseGame(body).tags).toMatchObject({ White: inTag, Result: '1-0', Dice: 'off' });

    const [, ascii, exact] = /^attachment; filename="([\w.-]+)"(?:; filename\*=UTF-8''([\w.%-]+))?$/.exec(
      headers['content-disposition'],
    );
    expect(decodeURIComponent(exact ?? ascii)).toBe(
      `rey-oculto_${table.view.date}_${inFileName}_vs_Black_${table.id}.pgn`,
    );
  });
});
