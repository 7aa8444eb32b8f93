import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { describeFault } from '../../shared/record/index.js';
import { DICE_SETTINGS, draw, win } from '../../shared/rules/index.js';
import { command } from '../support/command.js';
import { script } from '../support/scripts.js';
import { exported, notesOf, provenGame, read, refusal, verdicts, withoutTags } from './support.js';

const resigned = exported({ ...provenGame(1, 'pieces', 30), result: win('black', 'resignation') });
const lines = resigned.trimEnd().split('\n');

/** Downloaded from version 0.1.0, which wrote no PlyCount. */
const released = readFileSync(new URL('first-release.pgn', import.meta.url), 'utf8');

test('an export of the first release is read whole', () => {
  expect(read(released)).toMatchObject({
    fen: 'rnbqkb2/ppp1p1pr/5npp/3p4/4P3/P1P5/RPP1QPPP/1NB1KBNR w Kq - 14 8',
    score: '0-1',
    proof: 'proven',
  });
});

test.each([1, 2, 5])(
  'verify refuses a resigned game without its last %i lines, at the line where it stops',
  async (lost) => {
    const input = `${lines.slice(0, -lost).join('\n')}\n`;
    expect(await command(['verify', '-'], { input })).toMatchObject({
      status: 1,
      stdout: '',
      stderr: expect.stringMatching(`^rey-oculto: line ${lines.length - lost}: .* cut short\n$`),
    });
  },
);

describe.each([
  ...DICE_SETTINGS.map((dice) => [
    `a resigned game with dice ${dice}`,
    exported({ ...provenGame(2, dice, 16), result: win('white', 'resignation') }),
  ]),
  ['a resigned game from the first release', released],
  ['a game lost on time', exported({ ...provenGame(3, 'pieces', 9), result: win('black', 'timeout') })],
  ['an aborted game', exported({ ...provenGame(3, 'pieces', 1), result: { score: '*', reason: 'aborted' } })],
  ['a game in progress', exported({ ...provenGame(4, 'pieces', 12), cards: { white: null, black: null } })],
])('the export of %s', (_, text) => {
  test('is refused as cut short wherever it stops, at that line', () => {
    const whole = text.trimEnd();
    for (let length = '[Event "'.length; length < whole.length; length++) {
      const part = whole.slice(0, length);
      const line = part.trimEnd().split('\n').length;
      expect(refusal(part), part).toMatch(new RegExp(`^line ${line}: .* cut short$`));
    }
  });
});

test.each(['checkmate, dice off', 'a promoted pawn is crowned'])(
  'a part of "%s" holds only with every turn',
  (about) => {
    const game = script(about);
    const text = withoutTags(exported(game), 'PlyCount');
    for (let length = text.indexOf('\n\n'); length <= text.length; length += 1 + (length % 3)) {
      const [verdict] = verdicts(text.slice(0, length));
      if (verdict.ok) expect(verdict.game.turns).toEqual(game.turns);
      else expect(describeFault(verdict.fault)).toContain('cut short');
    }
  },
);

test('half of a drawn result is no result', () => {
  const drawn = exported({ ...provenGame(3, 'off', 6), result: draw('agreement') });
  for (const rest of ['1', '1/', '1/2-', '1/2-1', '1/2-1/']) {
    expect(refusal(drawn.replace(/1\/2-1\/2\n\n$/, rest))).toContain('cut short');
  }
});

test.each([
  ['a signature', '\n\nSent from my phone'],
  ['a note that the mail was clipped', '\n[Message clipped]'],
  ['the zeros that a crash leaves', '\0'.repeat(100)],
])('a cut is found before %s', (_, after) => {
  expect(refusal(lines.slice(0, -2).join('\n') + after)).toContain('cut short');
});

test('a cut is found when the next game follows, and that game still holds', () => {
  for (const kept of [3, lines.length - 2]) {
    const [first, second] = verdicts(`${lines.slice(0, kept).join('\n')}\n${resigned}`);
    expect(first.fault).toMatchObject({ line: kept, code: kept === 3 ? 'no-moves' : 'cut-short' });
    expect(second.game.proof).toBe('proven');
  }
});

test('lost last moves are found even if the result is still there', () => {
  expect(refusal(resigned.replace(/15\. [^]*/, '0-1'))).toMatch(/after turn 28, but the PlyCount tag says 30/);
});

test('an earlier fault is named before the cut', () => {
  expect(refusal(lines.slice(0, -1).join('\n').replace('\n\n1. ', '\n\n1. oops '))).toContain('oops');
});

test('a record written by hand still needs no result after its moves', () => {
  const text = '[Site "Toulouse"]\n[Result "1-0"]\n[Reason "resignation"]\n\n1. e4 e5';
  expect(read(text).score).toBe('1-0');
  expect(notesOf(text)).toContain('no-end');
});
