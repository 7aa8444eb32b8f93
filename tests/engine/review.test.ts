import { describe, expect, test } from 'vitest';
import { allowedMoves, judgeMove, MISTAKE, reviewGame, reviewInSteps } from 'rey-oculto/engine';
import { DICE_SETTINGS, PASS, replay, SIDES, THROWS } from '../../shared/rules/index.js';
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
    expect(missed.best).toBe('g5f7');
    expect(missed.loss).toBeGreaterThan(MISTAKE);
    expect(firstTurn(position, cards, ['g5f7'])).toMatchObject({ best: 'g5f7', loss: 0, chance: 1 });
  });

  test('blames leaving the hidden king to be taken, more than leaving the same piece when it is not the card', () => {
    const [hidden, plain] = ['Pd', 'Pa'].map((white) => firstTurn(PAWN_IN_DANGER, { white, black: 'Pa' }, ['h2h3']));
    expect(hidden.best).toMatch(/^d4/);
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

  test('nor by a later throw', () => {
    const [short, long] = [6, 10].map((count) => reviewGame({ ...game, turns: game.turns.slice(0, count) }));
    expect(long.turns.slice(0, 6)).toEqual(short.turns);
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
