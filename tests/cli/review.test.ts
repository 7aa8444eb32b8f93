import { expect, test } from 'vitest';
import { command } from '../support/command.js';

const RECORD = `[Variant "El rey oculto"]
[Dice "pieces"]
[FEN "1k1r4/ppp2ppp/8/8/3P4/8/PP3PPP/1K5R w - - 0 1"]
[WhiteCard "Pd"]

1. h2-h3 {[%dice J Ke J]} Rd8xd4 {[%dice Ra Qd Rh]} 2. -- {[%dice Nb Qd Ng]} *
`;
const BAD = '[Event "?"]\n\n1. e2-e5 *\n';

const review = (input, ...options) => command(['review', ...options, '-'], { input });

test('--json gives an entry for every turn, the same each time, and the same fields with --quick', async () => {
  const { status, stdout } = await review(RECORD, '--json');
  const numbers = {
    loss: expect.any(Number),
    luck: expect.any(Number),
    unseen: expect.any(Number),
    chance: expect.any(Number),
  };
  const { turns } = JSON.parse(stdout);
  expect([status, turns]).toEqual([
    0,
    [
      { ...numbers, move: 'h2h3', best: expect.stringMatching(/^d4/) },
      { ...numbers, move: 'd8d4', best: expect.any(String) },
      { ...numbers, move: 'pass', best: 'pass', loss: 0 },
    ],
  ]);
  expect((await review(RECORD, '--json')).stdout).toBe(stdout);
  expect(JSON.parse((await review(RECORD, '--quick', '--json')).stdout)).toMatchObject({
    turns: turns.map(({ move }) => ({ ...numbers, move })),
  });
});

test('without --json it gives the verdict, the moments and the hidden kings in words', async () => {
  const { stdout } = await review(RECORD);
  expect(stdout).toMatch(
    /^White: the dice (gave|took) \d+ points? in a hundred; the moves gave away \d+, with 1 mistake$/m,
  );
  expect(stdout).toMatch(
    /^ {2}1\. h2-h3 +White gave away \d+; d4-\w+ was better; it left the pawn on d4 to be taken, on 96 throws in 216$/m,
  );
  expect(stdout).toContain("White's hidden king, Pd, stood in danger on 1 turn, had 56 chances in a hundred");
  expect(stdout).toContain("Black's card is not in the record");
});

test('a bad game is refused as verify refuses it, and keeps its line among others', async () => {
  expect(await review(BAD, '--json')).toEqual(await command(['verify', '-'], { input: BAD }));
  const { status, stdout, stderr } = await review(`${BAD}\n${RECORD}`, '--json', '--quick');
  expect(
    stdout
      .trim()
      .split('\n')
      .map((line) => Object.keys(JSON.parse(line))),
  ).toEqual([['error'], ['turns']]);
  expect([status, stderr]).toEqual([1, expect.stringMatching(/game 1, .*e2-e5/)]);
});

test('a wrong command line exits 2, and a missing file 1', async () => {
  expect(await command(['review', '--json'])).toMatchObject({ status: 2, stderr: expect.stringContaining('one FILE') });
  expect(await review('', '--deep')).toMatchObject({ status: 2, stderr: expect.stringContaining('--deep') });
  expect(await command(['review', 'missing.pgn'])).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('no such file'),
  });
});
