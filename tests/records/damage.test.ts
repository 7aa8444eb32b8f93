import fc from 'fast-check';
import { expect, test } from 'vitest';
import { describeFault, describeNote } from '../../shared/record/index.js';
import { DICE_SETTINGS, replay, win } from '../../shared/rules/index.js';
import { script } from '../support/scripts.js';
import { exported, provenGame, verdicts, withoutTags } from './support.js';

const PROVEN = DICE_SETTINGS.map((dice) => ({ ...provenGame(5, dice, 24), result: win('white', 'resignation') }));
const RECORDS = [
  ...PROVEN.map(exported),
  exported(script('crowned P')),
  withoutTags(exported(script('both-kings-dead, dice off')), 'WhiteCard', 'BlackCard', 'Dice'),
  '1. e4 e5 2. Cf3 -- 3. Ac4 a5 4. 0-0 h5 5. Rh1 *',
];

const SCRAPS = [
  ...'[]{}()"\\;%$*.-–\n\r\0 x=+#019abRNO…½\ufeff\ud83d',
  '1-0',
  '[%dice ',
  '[Dice "',
  '\n\n1. ',
  '--',
  'O-O',
];
const edit = fc.record({
  at: fc.nat(4000),
  drop: fc.oneof(fc.nat(2), fc.nat(200)),
  add: fc.oneof(fc.constant(''), fc.constantFrom(...SCRAPS), fc.string({ unit: 'binary', maxLength: 4 }), fc.nat(4000)),
});

/** A number to add stands for a copy of the text from that place. */
const damage = (record, edits) =>
  edits.reduce((text, { at, drop, add }) => {
    const [start, from] = [at % (text.length + 1), add % (text.length + 1)];
    return (
      text.slice(0, start) + (typeof add === 'number' ? text.slice(from, from + 60) : add) + text.slice(start + drop)
    );
  }, record);

function expectVerdicts(file, lines) {
  const all = verdicts(file);
  expect(all.length).toBeGreaterThan(0);
  for (const { ok, game, fault } of all) {
    if (ok) {
      expect(replay(game.turns, game.cards).at(-1)?.after.fen ?? game.fen).toBe(game.fen);
      expect(game.notes.map(describeNote).join()).not.toContain('undefined');
    } else {
      expect(describeFault(fault)).toMatch(/^line [1-9]\d*[,:] (?!.*undefined)\P{Cc}+$/u);
      expect(fault.line).toBeLessThanOrEqual(lines);
    }
  }
  return all;
}

test('a damaged record yields only games and located refusals', () => {
  const property = fc.property(
    fc.constantFrom(...RECORDS),
    fc.array(edit, { minLength: 1, maxLength: 5 }),
    (record, edits) => {
      const text = damage(record, edits);
      expectVerdicts(text, text.split(/[\n\r\v\f\x85\u2028\u2029]/).length);
    },
  );
  fc.assert(property, { seed: 5, numRuns: 3000 });
});

test('so do scraps of notation, and any bytes', () => {
  const scraps = fc
    .array(fc.constantFrom(...SCRAPS, 'e4', 'e5', '1.', '2.'), { size: 'medium' })
    .map((all) => all.join(''));
  const files = fc.oneof(scraps, fc.uint8Array({ size: 'medium' }));
  fc.assert(
    fc.property(files, (file) => void expectVerdicts(file, file.length + 1)),
    { seed: 5, numRuns: 3000 },
  );
});

test('a damaged record that still passes as proven has the cards and throws of the real game', () => {
  let proven = 0;
  const property = fc.property(fc.constantFrom(...PROVEN), edit, (real, one) => {
    for (const { game } of verdicts(damage(exported(real), [one]))) {
      if (game?.proof !== 'proven') continue;
      proven++;
      expect(game.cards).toEqual(real.cards);
      expect(game.turns.map((turn) => turn.throw)).toEqual(
        real.turns.slice(0, game.turns.length).map((turn) => turn.throw),
      );
    }
  });
  fc.assert(property, { seed: 5, numRuns: 2000 });
  expect(proven).toBeGreaterThan(50);
});
