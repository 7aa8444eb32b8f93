import { describe, expect, test } from 'vitest';
import { wordsIn } from '../../client/print/words.js';
import { LANGUAGES } from '../../shared/protocol/constants.js';
import { CARDS, DICE_SETTINGS, THROWS } from '../../shared/rules/index.js';
import { movesOf, notesOf, read, refusal, verdicts } from './support.js';

const KINDS = { P: 'pawn', N: 'knight', B: 'bishop', R: 'rook', Q: 'queen', K: 'king' };
const throwOf = (text) => read(text).turns[0].throw?.join(' ');

describe('messages use the record’s own letters', () => {
  test.each([
    ['1. e4 e5 2. Ac4 Ac5 3. Ce2 Cf6 4. Cc3 Cc6 *', 'write one of Cb1-c3, Ce2-c3'],
    ['1. e4 e5 2. Lc4 Lc5 3. Se2 Sf6 4. Sc3', 'write one of Sb1-c3, Se2-c3'],
    ['1. e2-e4 {Ta Ac Th}', "the throw Ta Ac Th doesn't name that pawn"],
    ['1. -- {Sb Lc Th}', 'the throw Sb Lc Th allows Sb1-'],
    ['1. e4 {Pa Pe Th} e5 2. Cf3 a5 3. -- {Ta Ff Th}', /allows [TF]/],
    ['1. e4 {Ta Cb Th}', 'can\'t show "Ta Cb Th": a throw is one face of each die, such as Pa Pe Th'],
    ['1. a4 h5 2. a4a5 h4 3. a5a6 h3 4. a6xb7 h3xg2 5. Cf3 a7a6 6. b7xa8', 'as in b7xa8=D'],
  ])('%s', (text, message) => expect(refusal(text)).toMatch(message));

  test('so a suggestion can be copied into it', () => {
    expect(movesOf('1. e4 e5 2. Ac4 Ac5 3. Ce2 Cf6 4. Cb1-c3 *').at(-1)).toBe('b1c3');
  });
});

describe('a throw', () => {
  const FORMS = [
    '{Ra Bc Rh}',
    '(Ra Bc Rh)',
    '[Ra Bc Rh]',
    '<Ra Bc Rh>',
    'Ra Bc Rh',
    '; Ra Bc Rh\n',
    '{RaBcRh}',
    '(rh, ra, bc)',
    '{Ra/Bc/Rh}',
    '{dice: Ra Bc Rh}',
    '(Würfel Ta Lc Th)',
    '{Ra Bc Rh, of all things}',
    '{Unlucky! Ra Bc Rh}',
    '{[%clk 0:03:00] Ra Bc Rh}',
    '{♖a ♗c ♖h}',
    '{White throws: rook a, bishop c and rook h.}',
    '(a-Turm, c-Laeufer, h-Turm)',
    '{1 1 2}',
    '(1, 1, 2)',
    '{[%dice 112]}',
  ];

  test.each(FORMS)('is read from %j', (form) => {
    expect(refusal(`1. e2-e4 ${form} *`)).toMatch(/move 1, e2-e4: the throw .* doesn't name that pawn/);
    expect(read(`1. -- ${form} 1... e7-e5 *`).turns.map((turn) => turn.throw)).toEqual([['Ra', 'Bc', 'Rh'], null]);
  });

  test.each([
    ['{* Ke *}', 'J Ke J'],
    ['(Ra Ke *)', 'Ra Ke J'],
    ['* Ke Rh', 'J Ke Rh'],
    ['{[%dice ★ Re Th]}', 'J Ke Rh'],
    ['{comodín, la pieza coronada, torre h}', 'J Ke Rh'],
    ['{pawn a, queen (pawn e), rook h}', 'Pa Pe Rh'],
    ['{Bc Be Bf}', 'Pc Pe Pf'],
    ['{Pa Pe Rh} {[%dice Pb Pe Rh]}', 'Pb Pe Rh'],
    ['{[%dice Pb Pe Rh]} {Pa Pe Rh}', 'Pb Pe Rh'],
  ])('%s is %s', (form, faces) => expect(throwOf(`1. e2-e4 ${form} 1-0`)).toBe(faces));

  test.each(['{Ra Bc}', '(Ra Nb Rh)', '{Ra Bx Rh}', '{Ra Bc Rh Pa}', '{1 2 7}', '{pawn a, pawn b, rook h}'])(
    'that the dice can’t show is refused, not dropped: %s',
    (form) => expect(refusal(`1. e2-e4 ${form} *`)).toContain("the dice can't show"),
  );

  test.each([
    '{king pawn}',
    '{rook takes pawn}',
    '{I had feared Ra Bc Rh here}',
    '{[%next Ra Bc Rh]}',
    '{1:23}',
    '{123}',
    '(1. a3 {Ra Bc Rh})',
    '(a3 Ra Bc Rh)',
  ])('is not seen in the remark %s', (form) => expect(throwOf(`1. e2-e4 ${form} *`)).toBeUndefined());

  test.each(['1. {Pa Pe Rh} e4 {Pa Pe Rh} e5', '1. (Pa Pe Rh) e4'])('before its move is refused: %s', (text) =>
    expect(refusal(text)).toContain('write each throw after its move'),
  );

  test('of kinds alone is enough for dice by kind, and only for those', () => {
    expect(movesOf('[Dice "kinds"] 1. Nb1-c3 {pawn, queen, knight} e5 (P B R)')).toEqual(['b1c3', 'e7e5']);
    expect(refusal('[Dice "kinds"] 1. e4 {rook queen knight}')).toContain("doesn't name that pawn");
    expect(refusal('1. e4 {pawn pawn rook}')).toMatch(/does not say which pieces.*add \[Dice "kinds"\]/);
    expect(refusal('[Dice "kinds"] 1. e4 {P R P}')).toContain('does not say which pieces');
  });
});

describe.each(LANGUAGES)('what the pages and sheets show in %s is read', (language) => {
  const { game } = wordsIn(language);
  const faceName = (face) => (face === 'J' ? game('face.joker') : `${game(`kind.${KINDS[face[0]]}`)} ${face[1]}`);

  test('the guide’s example', async () => {
    const { default: records } = await import(`../../client/content/locales/records/${language}.ts`);
    expect(read(records['guide.record'])).toMatchObject({
      cards: { white: 'Pf', black: 'Nb' },
      turns: [
        { move: 'e2e4', throw: ['Pa', 'Pe', 'Rh'] },
        { move: 'pass', throw: ['Ra', 'Bc', 'Rh'] },
        { move: 'b1c3', throw: ['Nb', 'Qd', 'Pf'] },
        { move: 'e7e5', throw: ['J', 'Ke', 'Ng'] },
      ],
    });
  });

  test('each throw', () => {
    for (const thrown of THROWS) {
      const said = game('say.throw.black', { faces: thrown.map(faceName).join(', ') });
      const [verdict] = verdicts(`1. e4 {${said}} *`);
      const allows = thrown.includes('J') || thrown.includes('Pe');
      expect(verdict.ok ? verdict.game.turns[0].throw : verdict.fault.code).toEqual(allows ? thrown : 'not-named');
    }
    expect(throwOf(`1. e4 {* ${game('face.crown')} *}`)).toBe('J Ke J');
  });

  test('each card', () => {
    for (const card of CARDS) {
      const onSheet = `${game(`black.${KINDS[card[0]]}`)} ${card[1]}`;
      const text = `${game('say.card.white', { card: faceName(card) })}\n[BlackCard "${onSheet}"]\n1. e4 *`;
      expect(read(text).cards).toEqual({ white: card, black: card });
    }
  });

  test('a pass, the dice settings and the results', () => {
    const [pass, sentence] = [game('history.pass'), game('say.pass.black').split(':')[0]];
    expect(movesOf(`1. ${pass} ${sentence} 2. e4 ${pass} {Ra Qd Rh}`)).toEqual(['pass', 'pass', 'e2e4', 'pass']);
    for (const dice of DICE_SETTINGS) expect(read(`[Dice "${game(`setting.${dice}`)}"] 1. e4`).dice).toBe(dice);
    for (const [key, score] of [
      ['wins.white', '1-0'],
      ['wins.black', '0-1'],
      ['result.draw', '1/2-1/2'],
    ]) {
      expect(read(`1. e4 e5 ${game(key)}`).score).toBe(score);
      expect(read(`[Result "${game(key)}"] 1. e4 e5`).score).toBe(score);
    }
  });
});

describe('cards', () => {
  test.each([
    '[WhiteCard "pawn f"] [BlackCard "b-Springer"] 1. e4 e5 *',
    'WhiteCard: Pf\nBlackCard: Nb\n1. e4 e5 *',
    'Club night\nWhite card = pawn f, Black card = knight b 1. e4 e5',
    '**WhiteCard:** Pf\n- BlackCard "Nb"\n\n1. e4 e5',
    '[Event "?"]\n[WhiteCard "?"]\nWhiteCard: Pf\nBlackCard: Nb\n\n1. e4 e5 *',
    'WhiteCard: Pf\nEvent: club night\nDice: wooden\nBlackCard: Nb\n1. e4 e5 *',
    '1. e4 e5 1-0\nWhiteCard: Pf\nBlackCard: Nb',
    '1. e4 e5\n\nWhiteCard: Pf\nBlackCard: Nb',
    '1. e4\n\nWhiteCard: Pf\n\n1... e5 BlackCard: Nb\n2. d2-d4 *',
    '1. e4 e5 *\n\n[WhiteCard "Pf"]\n[BlackCard "Nb"]',
  ])('are read from %j', (text) => expect(read(text).cards).toEqual({ white: 'Pf', black: 'Nb' }));

  test.each([
    'WhiteCard: Pa\n1. e4 e5 *\nWhiteCard: Pb\n1. d4 d5 *',
    'WhiteCard: Pa\n1. e4 e5\n\nWhiteCard: Pb\n1. d4 d5',
    '1. e4 e5 *\nWhiteCard: Pa\n\n1. d4 d5 *\nWhiteCard: Pb',
  ])('go to their own games in %j', (text) =>
    expect(verdicts(text).map(({ game }) => game.cards.white)).toEqual(['Pa', 'Pb']),
  );

  test('other tags may be typed as lines too', () => {
    const text = 'Weiß: Ana\nSchwarz: Pere\nWürfel: je Art\nErgebnis: 0:1\nGrund: Aufgabe\n\n1. e4 e5';
    expect(read(text)).toMatchObject({ names: { white: 'Ana', black: 'Pere' }, dice: 'kinds', score: '0-1' });
    expect(movesOf('FEN: 3k4/8/8/6N1/8/8/8/Q3K3 b - - 0 40\n40... Kd8-c8')).toEqual(['d8c8']);
  });

  test.each(['[WhiteCard "pawn"]', 'WhiteCard: the brave one\n', '[WhiteCard "king e"]'])(
    '%j is refused with an example',
    (tag) => expect(refusal(`${tag} 1. e4`)).toMatch(/which is no card: .* such as Pf or "pawn f"/),
  );
});

describe('the card Bc or Bf', () => {
  // The knight that mates also attacks the bishop on c1, so the last move holds only if the pawn is crowned.
  const CROWNING = '[WhiteCard "Bc"] 1. c2b3 b8a6 2. b2c3 e7e5 3. g2h3 e5d4 4. h1g2 a8b8 5. g1h1 a6d3 6. h3h4';

  test('is the pawn in a German record, with a note', () => {
    const { cards, notes } = read('[WhiteCard "Bf"] [BlackCard "Bc"] 1. Sf3 Sf6 *');
    expect(cards).toEqual({ white: 'Pf', black: 'Pc' });
    expect(notes).toContainEqual({ code: 'card-read', values: { side: 'white', kind: 'pawn', file: 'f' } });
    expect(read('[WhiteCard "Bf"] 1. e4 {Ba Be Th}').cards.white).toBe('Pf');
  });

  test('is the bishop in any other, and beside English throws', () => {
    expect(read('[WhiteCard "Bf"] 1. Nf3 *').cards.white).toBe('Bf');
    expect(notesOf('[WhiteCard "Bf"] 1. Nf3 *')).not.toContain('card-read');
    expect(read('[WhiteCard "Bf"] 1. Sf3 {Ra Qd Ng} *')).toMatchObject({ cards: { white: 'Bf' } });
    expect(notesOf('[WhiteCard "Bf"] 1. Sf3 {Ra Qd Ng} *')).toContain('card-read');
  });

  test('is read the way that the game holds, where the letters disagree', () => {
    expect(read(CROWNING.replace('b8a6', 'Sb8-a6 {Nb Qd Rh}')).cards.white).toBe('Pc');
  });

  test('has its doubt named when a move is blamed, if nothing tells the language', () => {
    expect(refusal(CROWNING)).toMatch(/move 6, h3h4: .* read as the bishop.*Pc or Lc leaves no doubt/);
  });
});
