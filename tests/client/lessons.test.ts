import { describe, expect, test } from 'vitest';
import { GOOD_PLAY } from '../../client/pages/learn/good-play.js';
import { LESSONS } from '../../client/pages/learn/lessons.js';
import { attempt, begin, choose, diceOf, movesOf, proceed, solve } from '../../client/pages/learn/run.js';
import { MISTAKE } from '../../shared/engine/summary.js';
import { PLAY_LESSONS, RULES_LESSONS } from '../../shared/progress/lessons.js';
import { TOLERANCE } from '../../shared/puzzles/puzzle.js';
import { throwsToCapture } from '../../shared/puzzles/throws.js';
import { QUICK, weigh } from '../../shared/puzzles/weigh.js';
import { CARDS, KINDS, SQUARES } from '../../shared/rules/index.js';

const ALL = [...LESSONS, ...GOOD_PLAY];
const lesson = (name) => begin(ALL.find((candidate) => candidate.name === name));

/** The run as each task is set, and at its end. */
function playThrough(run) {
  const runs = [run];
  for (let left = run.lesson.tasks.length; left > 0; left--) runs.push(proceed(solve(runs.at(-1))));
  return runs;
}

const finish = (name) => playThrough(lesson(name)).at(-1);

describe.each(ALL.map(({ name }) => name))('the lesson "%s"', (name) => {
  test('can be completed under the rules, task by task', () => {
    const runs = playThrough(lesson(name));
    expect(runs.map(({ phase }) => phase)).toEqual([...runs[0].lesson.tasks.map(() => 'asking'), 'done']);
  });

  test('has no dead end, whatever the learner plays', () => {
    const explore = (run) => {
      if (run.phase === 'done') return 1;
      if (run.task.action !== 'move') return explore(proceed(solve(run)));
      let endings = 0;
      for (const move of movesOf(run)) {
        const next = proceed(attempt(run, move));
        if (next.misses === 0) endings += explore(next);
        else expect(next).toMatchObject({ phase: 'asking', task: run.task, game: { ply: run.game.ply } });
      }
      return endings;
    };
    expect(explore(lesson(name))).toBeGreaterThan(0);
  });
});

test.each(KINDS)('the %s makes every move of its own lesson, and ends on a capture', (kind) => {
  const runs = playThrough(lesson(kind));
  const movers = runs.slice(0, -1).map(({ game, task }) => game.position.pieceAt(task.answer.slice(0, 2)).kind);
  expect(new Set(movers)).toEqual(new Set([kind]));
  expect(runs.at(-1).last.captured).not.toBeNull();
});

test('the king in check first can only step, then captures from afar', () => {
  const [first, second] = playThrough(lesson('check'));
  expect(movesOf(first).sort()).toEqual(['e1d1', 'e1d2', 'e1f2']);
  expect(second.game.position.inCheck).toBe(true);
  expect(movesOf(second)).toContain('d1d8');
});

test('the dice lie unseen until thrown, then allow two pieces, then with the joker all', () => {
  const [unthrown, named, joker] = playThrough(lesson('dice'));
  expect(diceOf(unthrown)).toBeNull();
  expect(new Set(movesOf(named).map((move) => move.slice(0, 2)))).toEqual(new Set(['b1', 'e2']));
  expect(movesOf(joker)).toEqual(joker.game.position.moves());
});

test('the unlucky throw is a pass', () => {
  expect(finish('pass').last).toMatchObject({ move: 'pass', throw: ['Ra', 'Bc', 'Rh'] });
});

test('any white piece but the king figure can be the card, and no other square', () => {
  const chosen = SQUARES.map((square) => choose(lesson('card'), square)).filter(({ phase }) => phase === 'done');
  expect(chosen.map(({ game }) => game.cards.white)).toEqual(CARDS);
});

test('the first checkmate crowns pawn a, and the second wins', () => {
  const [, crowned, , end] = playThrough(lesson('crowning'));
  expect(crowned.last.crowned).toMatchObject({ side: 'black', name: 'Pa' });
  expect(crowned.game.result).toBeNull();
  expect(end.game.result).toEqual({ score: '1-0', reason: 'checkmate' });
});

test('both hidden kings fall and the game goes on, until the next lesson’s checkmate draws it', () => {
  const { game, last } = finish('capture');
  expect(last.captured).toMatchObject({ side: 'white', name: game.cards.white });
  expect(game.position.piece('black', game.cards.black)).toBeNull();
  expect(game.result).toBeNull();
  expect(lesson('draw').game.position.pieces()).toEqual(game.position.pieces());
  expect(finish('draw').game.result).toEqual({ score: '1/2-1/2', reason: 'both-kings-dead' });
});

test('progress knows the lessons by the same names, in the same order', () => {
  expect(ALL.map(({ name }) => name)).toEqual([...RULES_LESSONS, ...PLAY_LESSONS]);
});

function lossOf({ position }, { move, throw: thrown }, card) {
  const moves = weigh({ fen: position.fenWithNames, throw: thrown, card }, QUICK);
  return moves[0].score - moves.find((one) => one.move === move).score;
}

test('every move that a lesson in good play asks for is the engine’s choice', () => {
  const asked = GOOD_PLAY.flatMap(({ name }) => playThrough(lesson(name)).slice(0, -1)).filter(
    ({ task }) => task.answer,
  );
  const losses = asked.map(({ game, task }) => [
    task.name,
    lossOf(game, { move: task.answer, throw: task.throw }, game.cards.white),
  ]);
  expect(losses).toHaveLength(7);
  expect(losses.filter(([, loss]) => loss > 0)).toEqual([]);
});

test('the throws that the lesson on counting names are those of its board', () => {
  const { position } = lesson('throws').game;
  expect(['d5', 'f5'].map((to) => throwsToCapture(position.after(`e3${to}`), to))).toEqual([141, 91]);
});

test('in the lesson on reading, the pawn’s flight is right with its own card and a mistake with a bystander’s, and only that piece is taken for the answer', () => {
  const [watching, naming] = playThrough(lesson('reading'));
  const losses = (cards) => cards.map((card) => lossOf(watching.game, watching.task.reply, card));
  const others = watching.game.position.livingCards('black').filter((card) => card !== 'Pb' && card !== 'Ng');
  expect(losses(['Pb'])[0]).toBeLessThan(TOLERANCE);
  expect(Math.min(...losses(others))).toBeGreaterThan(MISTAKE);
  expect(SQUARES.filter((square) => choose(naming, square).phase === 'done')).toEqual(['c6']);
});

test('the last two lessons end in a crowning and in a draw', () => {
  expect(finish('battler').last.crowned).toMatchObject({ side: 'black' });
  expect(finish('fallen').game.result).toEqual({ score: '1/2-1/2', reason: 'both-kings-dead' });
});
