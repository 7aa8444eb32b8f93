/** Every shipped puzzle, replayed against the rules. `npm run puzzles:check` tests their soundness by a deep search. */
import { describe, expect, test } from 'vitest';
import { catalogue, movePuzzles, puzzleWith } from '../../server/puzzles/shipped.js';
import { suspicions } from '../../shared/engine/suspicion.js';
import { MOVE_THEMES, puzzleSchema } from '../../shared/protocol/index.js';
import { dailyPuzzle } from '../../shared/puzzles/daily.js';
import { explain } from '../../shared/puzzles/explain.js';
import { decisionsOf, gameOf, isUnmask, positionOf } from '../../shared/puzzles/puzzle.js';
import { cardsIn } from '../../shared/puzzles/solving.js';
import { CARDS, Game, isMated, opponent, UNKNOWN_CARDS, unwrap, withSide } from '../../shared/rules/index.js';
import { blindGuess } from '../../training/puzzles/rate.js';
import { isFreeCapture, themesOf } from '../../training/puzzles/themes.js';
import { request } from '../support/client.js';
import { command } from '../support/command.js';
import { manualTime, startServer } from '../support/server.js';

const puzzles = movePuzzles();
const unmasks = catalogue()
  .map(([id]) => puzzleWith(id))
  .filter(isUnmask);

/** The ids of those that fail a check, so that a failure names them. */
const failing = (list, check) => list.filter((puzzle) => !check(puzzle)).map(({ id }) => id);

test('there are at least 1,500, with 50 of each theme, and few are a free capture', () => {
  expect(puzzles.length).toBeGreaterThanOrEqual(1500);
  expect(MOVE_THEMES.filter((theme) => puzzles.filter(({ themes }) => themes.includes(theme)).length < 50)).toEqual([]);
  expect(unmasks.length).toBeGreaterThanOrEqual(50);
  expect(puzzles.filter(isFreeCapture).length / puzzles.length).toBeLessThan(0.1);
  expect(new Set(puzzles.map(({ fen }) => fen)).size).toBe(puzzles.length);
});

test('the catalogue says what the parts hold', () => {
  const entries = catalogue()
    .map(([id]) => puzzleWith(id))
    .map(({ id, rating = null, themes = ['unmask'] }) => [id, rating, ...themes]);
  expect(catalogue()).toEqual(entries);
});

describe('each puzzle that is solved by a move', () => {
  test('can be played to its end under the rules, by every accepted move', () => {
    for (const puzzle of puzzles) {
      let game = Game.start({ position: positionOf(puzzle), cards: cardsIn(puzzle) });
      expect(game.position.fenWithNames).toBe(puzzle.fen);
      for (const { reply, throw: thrown, accepted } of [puzzle, ...(puzzle.followUps ?? [])]) {
        if (reply) game = unwrap(game.play(reply.move, reply.throw));
        [game] = accepted.map((move) => unwrap(game.play(move, thrown)));
      }
      expect(game.cardNeeded, puzzle.id).toBeNull();
    }
  });

  test('is solved by a blind guess less than a quarter of the time', () => {
    expect(failing(puzzles, (puzzle) => decisionsOf(puzzle).every((one) => blindGuess(one) < 0.25))).toEqual([]);
  });

  test('goes on only after a move that is the one solution', () => {
    const leading = (puzzle) => decisionsOf(puzzle).slice(0, -1);
    expect(failing(puzzles, (puzzle) => leading(puzzle).every(({ accepted }) => accepted.length === 1))).toEqual([]);
  });

  test('shows each of its themes', () => {
    const showsAll = (puzzle) => {
      const shown = decisionsOf(puzzle).flatMap(themesOf);
      return puzzle.themes.every((theme) => shown.includes(theme));
    };
    expect(failing(puzzles, showsAll)).toEqual([]);
  });

  test('ends in a draw by both kings dead, if it says that its mate only draws', () => {
    const draws = (puzzle) => {
      const last = decisionsOf(puzzle).at(-1);
      return gameOf(last).after(last.accepted[0]).result?.reason === 'both-kings-dead';
    };
    expect(
      failing(
        puzzles.filter(({ themes }) => themes.includes('drawing-mate')),
        draws,
      ),
    ).toEqual([]);
  });
});

test('each Unmask puzzle can be played under the rules, and its answer and the move passed up are possible', () => {
  for (const { fen, turns, answer, tell } of unmasks) {
    const games = [Game.start({ position: positionOf({ fen }), cards: UNKNOWN_CARDS })];
    for (const turn of turns) games.push(unwrap(games.at(-1).play(turn.move, turn.throw)));
    const side = games[0].position.turn;
    expect(games.at(-1).position.livingCards(side)).toContain(answer);
    expect(games.at(-1).position.livingCards(side).length).toBeGreaterThan(4);
    expect(games[tell.ply].position.turn).toBe(side);
    expect(games[tell.ply].moves(turns[tell.ply].throw)).toContain(tell.instead);
  }
});

test('the review suspects an Unmask puzzle’s answer, and finds a giveaway only for that card', () => {
  const suspicionOf = ({ fen, turns }, card) => {
    const side = positionOf({ fen }).turn;
    return suspicions({ start: fen, cards: withSide(UNKNOWN_CARDS, side, card), turns })[side];
  };
  const given = unmasks.filter((puzzle) => suspicionOf(puzzle, puzzle.answer).giveaway?.ply === puzzle.tell.ply);
  expect(given).not.toEqual([]);
  for (const puzzle of given) {
    expect(suspicionOf(puzzle, puzzle.answer).suspects[puzzle.tell.ply + 1].card).toBe(puzzle.answer);
    const other = CARDS.find((card) => card !== puzzle.answer);
    expect(suspicionOf(puzzle, other).giveaway?.ply).not.toBe(puzzle.tell.ply);
  }
});

test('an explanation agrees with the verdict, and its refutation is a legal reply that does what it says', () => {
  const types = new Set();
  for (const puzzle of puzzles.slice(0, 15)) {
    const game = gameOf(puzzle);
    const right = explain(puzzle, puzzle.accepted[0]);
    expect(right.score - right.otherScore).toBeGreaterThan(0.1);
    const wrong = game.moves(puzzle.throw).findLast((move) => !puzzle.accepted.includes(move));
    const { score, otherScore, refutation, line } = explain(puzzle, wrong);
    expect(otherScore - score).toBeGreaterThan(0.1);
    types.add(refutation.type);
    const { position } = game.after(wrong);
    if (refutation.square) expect(position.captures(line[0].move).square).toBe(refutation.square);
    if (refutation.type === 'exposes')
      expect(position.piece(opponent(position.turn), puzzle.card).square).toBe(refutation.square);
    if (refutation.type === 'allows-mate') expect(isMated(position.after(line[0].move))).toBe(true);
  }
  expect([...types]).toEqual(expect.arrayContaining(['weaker', 'hangs']));
});

test('`puzzles` prints each one as a line of JSON', async () => {
  const { status, stdout } = await command(['puzzles']);
  const printed = stdout
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
  expect([status, printed.length]).toEqual([0, puzzles.length]);
  expect(printed).toEqual(puzzles.map((puzzle) => puzzleSchema.parse(puzzle)));
  expect((await command(['puzzles', 'mate'])).status).toBe(2);
});

test('the puzzle of the day lasts through a day in UTC, and none comes twice in a year', async () => {
  const time = manualTime(Date.UTC(2030, 0, 1));
  const { url } = await startServer({ time });
  const read = async () => (await request(url, '/api/puzzles/daily')).body;
  const first = await read();
  expect(first).toEqual(puzzleSchema.parse(puzzleWith(first.id)));
  time.skip(86_400_000 - 1);
  expect(await read()).toEqual(first);
  time.skip(1);
  expect((await read()).id).not.toBe(first.id);
  const year = Array.from({ length: 365 }, (_, day) => dailyPuzzle(catalogue(), Date.UTC(2030, 0, 1 + day)));
  expect(new Set(year).size).toBe(365);
});

test('a puzzle has a page, and an unknown id is not found', async () => {
  const { url } = await startServer();
  const statuses = [puzzles[0].id, 'daily', 'nothing', '..%2F..%2Fpackage'].map(
    async (id) => (await request(url, `/puzzles/${id}`)).status,
  );
  expect(await Promise.all(statuses)).toEqual([200, 200, 404, 404]);
});
