/** Any file within the limit on size gets its verdict from a process with a heap of 256 MB. */
import { expect, test } from 'vitest';
import { MAX_RECORD_BYTES } from '../../shared/record/index.js';
import { MAX_TURNS } from '../../shared/record/limits.js';
import { SQUARES } from '../../shared/rules/index.js';
import { runCli } from '../support/process.js';
import { read, refusal } from './support.js';

const env = { NODE_OPTIONS: '--max-old-space-size=256' };

const EVERY_MOVE = ['', '!', '?', '+', '#']
  .flatMap((mark) =>
    SQUARES.flatMap((from) =>
      SQUARES.flatMap((to) => [`${from}${to}${mark} `, `P${from}${to}${mark} `, `R${from}${to}${mark} `]),
    ),
  )
  .join('');

test.each([
  ['one move, repeated', '1. ', 'e4 ', 'line 1, move 1, e4: this is not a legal move'],
  ['moves that all differ', '1. ', EVERY_MOVE, 'line 1, move 1, a1a1: '],
  ['passes', '1. e4 ', '- ', `more than ${MAX_TURNS} turns`],
  ['old line ends', '1. e4 “', '\r', 'this is not a move'],
  ['quoted lines', '“', '>\n', 'no game was found'],
  ['invisible characters', '“', 'a\xad', 'no game was found'],
  ['accents', '', 'é', 'no game was found'],
  ['marks of en passant', '“', '3e.p', 'no game was found'],
])('10 MB of %s', (_, before, repeated, message) => {
  const input = before + repeated.repeat((MAX_RECORD_BYTES - 100) / Buffer.byteLength(repeated));
  expect(runCli(['verify', '-'], { input, env })).toMatchObject({
    status: 1,
    stderr: expect.stringContaining(message),
  });
});

test('a game of the most turns is read, and one more is refused', () => {
  const passes = `1. ${'-- '.repeat(MAX_TURNS)}`;
  expect(read(`${passes}*`).turns).toHaveLength(MAX_TURNS);
  expect(refusal(`${passes}-- *`)).toContain(`more than ${MAX_TURNS} turns`);
});
