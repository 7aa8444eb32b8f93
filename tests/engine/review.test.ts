import { describe, expect, test } from 'vitest';
import { allowedMoves, judgeMove, MISTAKE, reviewGame, reviewInSteps } from 'rey-oculto/engine';
import { DICE_SETTINGS, PASS, Position, replay, SIDES, THROWS, unwrap } from '../../shared/rules/index.js';
import { diagram } from '../support/diagram.js';
import { JOKERS, script, SCRIPTS, twinsOf } from '../support/scripts.js';

/** A game from a position, in which every throw is a joker unless a turn gives its own. */
function gameFrom(position, cards, moves, dice = 'pieces') {
  const turns = moves.map((turn) => (turn.move ? turn : { move: turn, throw: dice === 'off' ? null : JOKERS }));
  return { start: position.fenWithNames, dice, cards, turns };
}

const PAWN_IN_DANGER = diagram(`
  . k . r . . . .
  p p p . . p p p
  . . . . . . . .
  . . . . . . . .
  . . . P . . . .
  . . . . . . . .
  P P . . . P P P
  . K . . . . . R`);

describe.each(
  DICE_SETTINGS.flatMap((dice) => [
    [dice, 'quick'],
    [dice, 'full'],
  ]),
)('with dice %s, the %s pass', (dice, pass) => {
  const firstTurn = (...game) => reviewGame(gameFrom(...game, dice), { quick: pass === 'quick' }).turns[0];

  test('finds a missed mate', () => {
    const position = diagram(`
      . . . . . . r k
      . . . . . . p p
      . . . . . . . .
      . . . . . . N .
      . . . . . . . .
      . . . . . . . .
      . P P . . . . .
      . K . . . . . .`);
    const cards = { white: 'Pc', black: 'Pa' };
    const missed = firstTurn(position, cards, ['b2b3']);
    expect(missed).toMatchObject({ best: 'g5f7', reason: { type: 'misses-mate' } });
    expect(missed.loss).toBeGreaterThan(MISTAKE);
    expect(firstTurn(position, cards, ['g5f7'])).toMatchObject({ best: 'g5f7', loss: 0, chance: 1 });
  });

  test('blames leaving the hidden king to be taken, more than leaving the same piece when it is not the card', () => {
    const [hidden, plain] = ['Pd', 'Pa'].map((white) => firstTurn(PAWN_IN_DANGER, { white, black: 'Pa' }, ['h2h3']));
    // The pawn steps away, or gets a guard that makes taking it look bad.
    expect(hidden.best).toMatch(/^d4|h1d1|b2c3|f2e3/);
    expect(hidden.loss).toBeGreaterThan(Math.max(MISTAKE, plain.loss));
  });

  test('never blames a forced move, though it gives up the hidden king', () => {
    const position = diagram(`
      . . . . . . k .
      . . . . . p p p
      . . . . . . . .
      . . b . . . . .
      . . . . . . . .
      . . . . . . . .
      . Q . . . n P P
      . . . . . . R K`);
    expect(position.moves()).toEqual(['b2f2']);
    const turn = firstTurn(position, { white: 'Qd', black: 'Pg' }, [{ move: 'b2f2', throw: null }]);
    expect(turn).toMatchObject({ best: 'b2f2', loss: 0, luck: 0 });
  });
});

describe('a throw', () => {
  const cards = { white: 'Pd', black: 'Pa' };
  const reviewed = (move, thrown, dice) =>
    reviewGame(gameFrom(PAWN_IN_DANGER, cards, [{ move, throw: thrown }], dice), { quick: true }).turns[0];

  test.each(['pieces', 'kinds'])('has a luck that averages 0 over all 216, with dice %s', (dice) => {
    const lucks = THROWS.map((thrown) => reviewed(PAWN_IN_DANGER.moves(thrown, dice)[0] ?? PASS, thrown, dice).luck);
    expect(lucks.reduce((sum, luck) => sum + luck) / 216).toBeCloseTo(0, 3);
    expect(reviewed('h2h3', JOKERS, dice).luck).toBe(Math.max(...lucks));
    expect(Math.min(...lucks)).toBeLessThan(-0.01);
  });

  test('that names nothing is bad luck and no mistake', () => {
    const turn = reviewed(PASS, ['Nb', 'Qd', 'Ng']);
    expect(turn).toMatchObject({ best: PASS, loss: 0 });
    expect(turn.luck).toBeLessThan(0);
  });

  test('limits the best move to what it allowed', () => {
    expect(reviewed('a2a3', ['Pa', 'Qd', 'Ng']).best).toMatch(/^a2/);
  });

  test("that isn't recorded has no luck, and only the piece that moved is taken as named", () => {
    expect(reviewed('a2a3', null)).toMatchObject({ best: expect.stringMatching(/^a2/), luck: 0 });
  });

  test("that doesn't name the piece that moved is refused", () => {
    expect(() => reviewed('h2h3', ['Pa', 'Qd', 'Ng'])).toThrow('h2h3 is not allowed at ply 0');
  });
});

test("a hidden king's story has each danger with its odds, and its fall", () => {
  const misses = { move: 'h7h6', throw: ['Nb', 'Qd', 'Ph'] };
  const moves = ['h2h3', misses, 'g2g3', 'g7g6', 'f2f3', 'd8d4'];
  const review = reviewGame(gameFrom(PAWN_IN_DANGER, { white: 'Pd', black: null }, moves), { quick: true });
  const danger = { square: 'd4', attackers: ['d8'], risk: expect.closeTo(4 / 9, 6) };
  expect(review.hiddenKings).toEqual({
    white: {
      card: 'Pd',
      dangers: ['missed', 'spared', 'taken'].map((outcome, at) => ({ ...danger, outcome, ply: 2 * at + 1 })),
      survival: expect.closeTo((5 / 9) ** 3, 6),
      fellAt: 5,
      crownedAt: null,
    },
    black: null,
  });
  expect(review.moments).toContainEqual(expect.objectContaining({ type: 'fall', ply: 5, side: 'white' }));
  expect(review.moments).toContainEqual(expect.objectContaining({ type: 'mistake', ply: 0, side: 'white' }));
  expect(review.totals.white.mistakes).toEqual([0, 2, 4]);
  expect(review.totals.white.luck).toBeCloseTo(-review.totals.black.luck, 9);
});

describe('a move is judged only by what its player could know', () => {
  const game = script('both-kings-dead, dice pieces');
  const judged = ({ turns }, side) =>
    turns.filter((_, ply) => SIDES[ply % 2] === side).map(({ best, loss }) => ({ best, loss }));

  test.each(SIDES)("not by %s's card, whether it is captured, alive or missing", (side) => {
    const { moves, captured, alive } = twinsOf(game, side);
    const other = SIDES.find((one) => one !== side);
    const turns = game.turns.slice(0, moves.length);
    const twins = [captured, alive, { ...alive, [side]: null }].map((cards) => ({ ...game, turns, cards }));
    const quick = twins.map((twin) => reviewGame(twin, { quick: true }));
    expect(quick[0].turns.at(-1).chance).not.toBe(quick[1].turns.at(-1).chance);
    for (const twin of quick.slice(1)) expect(judged(twin, other)).toEqual(judged(quick[0], other));

    const plies = [...moves.keys()].filter((ply) => SIDES[ply % 2] === other).slice(-6);
    const full = twins.map((twin) => plies.map((ply) => judgeMove(twin, ply, moves[ply])));
    expect(full.slice(1)).toEqual([full[0], full[0]]);
  });

  test('nor by a later throw, where the later turns hold no surprise', () => {
    const [short, long] = [6, 10].map((count) => reviewGame({ ...game, turns: game.turns.slice(0, count) }));
    expect(long.turns.slice(0, 6)).toEqual(short.turns);
  });

  test('nor does the search let the opponent know the card, so a sound bluff is no mistake', () => {
    const moves = ['d2d3', 'd7d6', 'a2a3', 'd8d7', 'h2h3', 'd7c6', 'e2e4'];
    const lossWith = (white) =>
      judgeMove(gameFrom(Position.initial, { white, black: 'Pa' }, moves, 'off'), 6, 'e2e4').loss;
    expect(lossWith('Pe')).toBeLessThan(MISTAKE);
    expect(Math.abs(lossWith('Pe') - lossWith('Pa'))).toBeLessThan(0.05);
  });
});

describe('a review agrees with its graph', () => {
  const moves =
    `f2f4 g7g5 f4g5 c7d6 b2b4 b7c6 c1b2 h8g7 e2d3 a8b7 b4c3 a7b6 g5f4 d6e5 f1e2 c6c5 f4e5 b6c6 h2h3 d7d6 e5d6
    e7d6 c2b3 g7g2 d3c4 d8g5 c4b4 g5g3 e1f1 g3f2 e2g4 g8g5`.split(/\s+/);

  test('each turn adds up, the turn that lost the game is marked, and no moment is counted twice', () => {
    const game = gameFrom(Position.initial, { white: 'Ph', black: 'Pe' }, moves, 'off');
    const { turns, initialChance, moments, totals } = reviewGame(game);
    const changeAt = (ply) => turns[ply].chance - (turns[ply - 1]?.chance ?? initialChance);
    turns.forEach(({ luck, loss, unseen }, ply) => {
      expect(luck - loss + unseen).toBeCloseTo((ply % 2 === 0 ? 1 : -1) * changeAt(ply), 3);
    });
    const [worstFall] = [...turns.keys()].filter((ply) => ply % 2 === 0).sort((a, b) => changeAt(a) - changeAt(b));
    expect(totals.white.mistakes).toContain(worstFall);
    const crowning = moments.find(({ type }) => type === 'crowning');
    const gains = moments
      .filter(({ ply }) => ply === crowning.ply)
      .map(({ type, side, points }) => (side === 'white' ? 1 : -1) * (type === 'mistake' ? -points : points));
    expect(gains.reduce((sum, gain) => sum + gain)).toBeCloseTo(changeAt(crowning.ply), 6);
  });

  test.each(DICE_SETTINGS)('with dice %s and no card known, little is unseen', (dice) => {
    const game = SCRIPTS.find((one) => one.dice === dice && one.turns.length > 60);
    const { turns } = reviewGame({ ...game, cards: { white: null, black: null }, turns: game.turns.slice(0, 24) });
    expect(Math.max(...turns.map(({ unseen }) => Math.abs(unseen)))).toBeLessThan(0.05);
  });
});

test('taking the hidden king without knowing it is neither luck nor skill, and is put down to the cards', () => {
  const position = unwrap(Position.fromFen('3k4/2ppp3/8/1p3p2/3N4/8/2PPP3/3K4 w - - 0 1'));
  const turnWith = (black, move) => reviewGame(gameFrom(position, { white: 'Pd', black }, [move], 'off')).turns[0];
  const { best } = turnWith(null, 'd4b5');
  const other = best === 'd4b5' ? 'd4f5' : 'd4b5';
  const turn = turnWith(position.victim(other).name, other);
  expect(turn).toMatchObject({ luck: 0, byCards: true });
  expect(turn.unseen).toBeGreaterThan(MISTAKE);
  expect(turnWith(null, other).byCards).toBe(false);
});

describe('a mistake says why', () => {
  const reasonOf = (white, moves, dice) =>
    reviewGame(gameFrom(PAWN_IN_DANGER, { white, black: 'Pa' }, moves, dice)).turns.at(-1).reason;

  test('what it left to be taken, and on how many throws', () => {
    expect(reasonOf('Pd', ['h2h3'])).toEqual({ type: 'hangs', kind: 'pawn', square: 'd4', throws: 96 });
    expect(reasonOf('Pd', ['h2h3'], 'off')).toEqual({ type: 'hangs', kind: 'pawn', square: 'd4', throws: null });
  });

  test('what it failed to take', () => {
    expect(reasonOf('Pa', ['h1e1', 'd8e8', 'h2h3']).square).toMatch(/^e[18]$/);
  });

  test('and a move that is none has no reason', () => {
    expect(
      reasonOf('Pd', [judgeMove(gameFrom(PAWN_IN_DANGER, { white: 'Pd', black: 'Pa' }, ['h2h3']), 0, 'h2h3').best]),
    ).toBeUndefined();
  });
});

test('a review goes one turn at a step, and trying a move again agrees with it', () => {
  const game = gameFrom(PAWN_IN_DANGER, { white: 'Pd', black: 'Pa' }, ['h2h3', 'd8d4']);
  const steps = [...reviewInSteps(game)];
  expect(steps.map(({ pass, done, total, review }) => [pass, done, total, review?.full])).toEqual([
    ['quick', 0, 2, undefined],
    ['quick', 1, 2, undefined],
    ['quick', 2, 2, false],
    ['full', 0, 2, undefined],
    ['full', 1, 2, undefined],
    ['full', 2, 2, true],
  ]);
  const { best, loss } = steps.at(-1).review.turns[0];
  expect(allowedMoves(game, 0)).toEqual(PAWN_IN_DANGER.moves());
  expect(judgeMove(game, 0, 'h2h3')).toEqual({ best, loss });
  expect(judgeMove(game, 0, best)).toEqual({ best, loss: 0 });
  expect(() => judgeMove(game, 0, 'h2h5')).toThrow('not allowed');
  expect(() => judgeMove(game, 2, 'h2h3')).toThrow('no turn at ply 2');
});

test('a game with no turns has an empty review', () => {
  expect(reviewGame({ cards: { white: null, black: null }, turns: [] })).toMatchObject({ turns: [], moments: [] });
});

const shortest = (reason) =>
  SCRIPTS.filter(({ result }) => result?.reason === reason).sort((a, b) => a.turns.length - b.turns.length)[0];

test.each(['checkmate', 'both-kings-dead', 'stalemate', 'bare-kings', 'repetition', 'fifty-moves'])(
  'a game that ends by %s has an entry for each turn, its crownings, and its score as the last chance',
  (reason) => {
    const game = shortest(reason);
    const { turns, moments } = reviewGame(game, { quick: true });
    expect(turns.map(({ move }) => move)).toEqual(game.moves);
    expect(turns.every(({ loss, chance }) => loss >= 0 && chance >= 0 && chance <= 1)).toBe(true);
    expect(turns.at(-1).chance).toBe({ '1-0': 1, '0-1': 0 }[game.result.score] ?? 0.5);
    expect(moments.filter(({ type }) => type === 'crowning').map(({ ply }) => ply)).toEqual(
      replay(game.turns, game.cards).flatMap(({ crowned }, ply) => (crowned ? [ply] : [])),
    );
  },
);
