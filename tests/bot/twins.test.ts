/** The computer neither learns the other card nor betrays its own. */
import { describe, expect, test } from 'vitest';
import { LEVELS } from '../../shared/engine/levels.js';
import { acceptsDraw } from '../../shared/engine/draw-offers.js';
import { paceOf } from '../../shared/engine/pace.js';
import { think } from '../../shared/engine/think.js';
import { view } from '../../shared/room/view.js';
import { newGameId } from '../../server/games/keys.js';
import { BOT_LEVELS } from '../../shared/protocol/constants.js';
import { opponent, PASS, replay, SIDES } from '../../shared/rules/index.js';
import { connect } from '../support/client.js';
import { script, scriptedThrows, twinsOf } from '../support/scripts.js';
import { manualTime, startServer } from '../support/server.js';
import { heldPause, midGame, roomOf } from './support.js';

const GAMES = ['checkmate, dice off', 'both-kings-dead, dice pieces', 'both-kings-dead, dice kinds'];

/** A card that leaked would change the evaluation at any depth, so a small search will do. */
const MOST_NODES = 600;

/** Twins in `side`'s card, and up to `count` of `mover`'s turns, spread over the time when it is captured in one. */
function twinsAt(game, side, mover, count) {
  const { moves, captured, alive } = twinsOf(game, side);
  const steps = replay(game.turns.slice(0, moves.length), alive);
  const plies = [...steps.keys()].filter(
    (ply) => SIDES[ply % 2] === mover && moves[ply] !== PASS && !steps[ply].before.piece(side, captured[side]),
  );
  expect(plies.length).toBeGreaterThan(0);
  return { pair: [captured, alive], plies: plies.filter((_, at) => at % Math.ceil(plies.length / count) === 0) };
}

describe.each(GAMES)("in twins that differ only in the opponent's card (%s)", (about) => {
  test.each(BOT_LEVELS)('level %s makes the same move with the same seed and budget', (level) => {
    const game = script(about);
    const { pair, plies } = twinsAt(game, 'white', 'black', 8);
    const id = newGameId();
    const share = Math.min(1, MOST_NODES / LEVELS[level][game.dice].nodes);
    const [one, two] = pair.map((cards) =>
      plies.map((ply) => {
        const room = roomOf(midGame(game, { id, ply, cards, level, computer: 'black' }));
        return think(view(room, 'black', 0), { seed: ply, share });
      }),
    );
    expect(one).toEqual(two);
  });
});

describe('in twins that differ only in its own card', () => {
  /** Offers a draw on the computer's turn, and returns all that can be seen of that, the wait for its move included. */
  async function offerDraw(game, setup) {
    const { asked, pause } = heldPause();
    const server = await startServer({ pause, throws: scriptedThrows(game.turns), time: manualTime() });
    const founding = midGame(game, { ...setup, level: 1, clock: { initial: 30, increment: 0 } });
    await server.app.rooms.create(founding);
    const player = await connect(server.url, founding.id, founding.token);
    await player.must('draw', { action: 'offer' });
    const { result, drawOffer, version } = await player.until(({ version }) => version === 3);
    await server.close();
    const warnings = server.logs.filter((line) => JSON.parse(line).level >= 40);
    return { answer: result?.reason ?? 'declined', drawOffer, version, asked, warnings };
  }

  test('it answers a draw offer alike, and waits as long before its move', async () => {
    const answers = new Set();
    for (const game of GAMES.slice(1).map(script)) {
      for (const computer of SIDES) {
        const { pair, plies } = twinsAt(game, computer, computer, 3);
        for (const ply of plies) {
          const one = await offerDraw(game, { ply, computer, cards: pair[0] });
          expect(await offerDraw(game, { ply, computer, cards: pair[1] })).toEqual(one);
          expect(one.asked).toHaveLength(1);
          answers.add(one.answer);
        }
      }
    }
    expect(answers).toEqual(new Set(['agreement', 'declined']));
  });

  test('a search that ends early is not played before the pause is over', async () => {
    const { pause, end } = heldPause();
    const server = await startServer({ pause });
    const game = script(GAMES[0]);
    const founding = midGame(game, { ply: 4, computer: 'white', cards: game.cards, level: 1 });
    const room = await server.app.rooms.create(founding);
    const player = await connect(server.url, founding.id, founding.token);
    await server.app.computer.pool.run({ view: view(room, 'white', 0), seed: 1, deadline: Date.now() + 60_000 });
    await player.drain();
    expect(player.view.ply).toBe(4);
    end();
    await player.until(({ ply }) => ply === 5);
  });
});

describe("from the spectator's view", () => {
  const game = script(GAMES[0]);
  const open = view(roomOf(midGame(game, { ply: 0, computer: 'white', cards: game.cards })), 'spectator', 0);
  const onClock = (ms, increment) => ({ ...open, clock: { increment, remaining: { white: ms, black: 1 } } });

  test('it takes a draw when it is losing, or when a level game has stalled', () => {
    const accepts = (fen) => SIDES.filter((side) => acceptsDraw({ ...open, fen, names: '' }, side));
    expect(accepts(open.fen)).toEqual([]);
    expect(accepts(open.fen.replace(' 0 1', ' 60 31'))).toEqual(SIDES);
    for (const side of SIDES) {
      const fen = side === 'white' ? '3qk2r/8/8/8/8/8/P7/K7 w - - 0 1' : 'k7/p7/8/8/8/8/8/3QK2R w - - 0 1';
      expect(accepts(fen)).not.toContain(opponent(side));
      expect(accepts(fen)).toContain(side);
    }
  });

  test('it takes a second at most, and makes the shortest clock last 200 moves', () => {
    expect([open, onClock(3_600_000, 60)].map((view) => paceOf(view, 'white'))).toEqual([1000, 1000]);
    const overheadMs = 10;
    let left = 15_000;
    for (let move = 0; move < 200; move++) left -= paceOf(onClock(left, 0), 'white') + overheadMs;
    expect(left).toBeGreaterThan(0);
    expect(paceOf(onClock(300, 10), 'white')).toBeLessThan(100);
  });
});
