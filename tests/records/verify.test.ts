import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { HEX_TAGS } from '../../shared/record/tags.js';
import { DICE } from '../../shared/rules/index.js';
import { command } from '../support/command.js';
import { tempDir } from '../support/server.js';
import { exported, provenGame, read, refusal, withoutTags, withTag } from './support.js';

const game = Array.from({ length: 40 }, (_, seed) => seed)
  .map((seed) => provenGame(seed, 'pieces', 150))
  .find(({ result }) => result?.reason === 'checkmate');
const { score } = game.result;
const record = exported(game);
const verify = (input) => command(['verify', '-'], { input });

const otherDigit = (hex) => (hex[0] === '0' ? '1' : '0') + hex.slice(1);
const otherCard = (card) => (card === 'Pa' ? 'Pb' : 'Pa');

test('verify prints the final FEN, the score with its reason, and the proof', async () => {
  const file = join(tempDir(), 'a game.pgn');
  writeFileSync(file, record);
  const run = await command(['verify', file]);
  expect(run).toMatchObject({ status: 0, stderr: '' });
  expect(run.stdout).toMatch(`FEN: ${game.fen}\nResult: ${score} checkmate\nProof: valid`);
  expect(await verify(record)).toEqual(run);
});

test('a record without a proof holds, and is reported as unproven', async () => {
  const run = await verify('1. e2-e4 {[%dice Pa Pe Rh]} 1... -- {[%dice Ra Bc Rh]} 2. Nb1-c3 {[%dice Nb Qd Pf]} *');
  expect(run).toMatchObject({ status: 0, stdout: expect.stringMatching(/Proof: unproven[^]*no Variant tag/) });
});

test.each([
  ['the seed', withTag(record, 'Seed', otherDigit(game.proof.seed)), /line \d+: the seed/],
  ["the seed's hash", withTag(record, 'SeedHash', otherDigit(game.proof.seedHash)), /SeedHash/],
  ["White's salt", withTag(record, 'WhiteSalt', otherDigit(game.proof.salts.white)), /salt in WhiteSalt/],
  ["Black's salt", withTag(record, 'BlackSalt', otherDigit(game.proof.salts.black)), /salt in BlackSalt/],
  ['a commitment', withTag(record, 'BlackCommitment', otherDigit(game.proof.commitments.black)), /BlackCommitment/],
  ["White's card", withTag(record, 'WhiteCard', otherCard(game.cards.white)), /WhiteCard tag gives the card/],
  ["Black's card", withTag(record, 'BlackCard', otherCard(game.cards.black)), /BlackCard tag gives the card/],
  [
    'a throw',
    record.replace(/dice \w+/, (face) => (face === 'dice J' ? 'dice Ra' : 'dice J')),
    /move 1, .*: the throw/,
  ],
  [
    'the result',
    record.replaceAll(new RegExp(`(?<=[" \n])${score}`, 'g'), '1/2-1/2'),
    /the result 1\/2-1\/2, but the board/,
  ],
  [
    'the result to none',
    record.replaceAll(new RegExp(`(?<=[" \n])${score}`, 'g'), '*'),
    /the result \*, but the board/,
  ],
  ['the Result tag alone', withTag(record, 'Result', '1/2-1/2'), /the Result tag says/],
  ['the reason', withTag(record, 'Reason', 'resignation'), /the Reason tag/],
])('changing %s makes verify exit 1 and name it', async (_, changed, named) => {
  expect(await verify(changed)).toMatchObject({ status: 1, stdout: '', stderr: expect.stringMatching(named) });
});

test('a change to any die of any throw is found at its move', () => {
  for (const [ply, turn] of game.turns.entries()) {
    if (!turn.throw) continue;
    const faces = turn.throw.with(
      ply % 3,
      DICE[ply % 3].find((face) => face !== turn.throw[ply % 3]),
    );
    const changed = exported({ ...game, turns: game.turns.with(ply, { ...turn, throw: faces }) });
    expect(refusal(changed)).toMatch(
      new RegExp(`move ${(ply >> 1) + 1}, .*the throw ${faces.join(' ')} is not the one`),
    );
  }
});

describe('a part of a proof is no proof', () => {
  test.each([...HEX_TAGS, 'GameId'])('without %s', (tag) => {
    expect(read(withoutTags(record, tag))).toMatchObject({
      proof: 'incomplete',
      notes: [{ code: 'proof-tags', values: { tags: tag } }],
    });
  });

  test.each([/\{.*?\}/, /\{.*?\}/g])('without the throws %s', async (throws) => {
    for (const text of [record, withoutTags(record, 'Dice')])
      expect(read(text.replace(throws, '')).proof).toBe('incomplete');
    expect((await verify(record.replace(throws, ''))).stdout).toMatch(
      /Proof: unproven[^]*needs the throw of every turn/,
    );
  });

  test('but what is left of it is still checked', () => {
    const changed = withTag(withoutTags(record, 'Seed'), 'WhiteCard', otherCard(game.cards.white));
    expect(refusal(changed)).toContain('WhiteCard');
  });
});

test('each game of a file is reported, and one refusal makes the exit code 1', async () => {
  const run = await verify(`[White "A\x1b[2J"]\n1. e4 *\n\n[White "B"]\n1. e5 *\n\n${record}`);
  expect(run).toMatchObject({ status: 1, stderr: expect.stringMatching(/^rey-oculto: game 2, line 5, move 1, e5: /) });
  expect(run.stdout).toMatch(
    /^Game 1, line 1: A\ufffd[^]*Game 2, line 4: B - \?\nRefused[^]*valid[^]*3 games, 1 refused\n$/,
  );
});

test('a missing file, a folder, too much input and a missing argument are each named', async () => {
  const dir = tempDir();
  expect(await command(['verify', join(dir, 'x')])).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('no such file'),
  });
  expect(await command(['verify', dir])).toMatchObject({ status: 1, stderr: expect.stringContaining('a folder') });
  expect(await verify(' '.repeat(11 << 20))).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('larger than 10 MB'),
  });
  expect(await command(['verify'])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('Usage: rey-oculto verify FILE'),
  });
});
