import { expect, test } from 'vitest';
import { fairness } from '../../client/game/proof/hashes.js';
import { recordOf } from '../../client/game/sharing/record.js';
import { Host } from '../../client/local/host.js';
import { readPosition, readRequest } from '../../client/pages/practice/request.js';
import { beginTurn, changeAt, checkmate, crown, doubtCrowning, end } from '../../client/pages/wooden/wooden-game.js';
import { isWoodenGame, newGame, outOfTime, pause, playOn, resume } from '../../client/pages/wooden/wooden-game.js';
import { runningSide, undoTurn } from '../../client/pages/wooden/wooden-game.js';
import { verifyRecord } from '../../shared/record/index.js';
import { THROWS } from '../../shared/rules/index.js';
import { JOKERS, script, SCRIPTS, twinsOf } from '../support/scripts.js';

const CARDS = { white: 'Nb', black: 'Pe' };
const NO_CARDS = { white: null, black: null };
const COMPUTER = { side: 'black', level: 1 };
const MINUTE = { initial: 60, increment: 0 };

/** A device whose store is in memory, whose time the test sets, and whose dice throw what `turns` have, then jokers. */
function newDevice(turns = []) {
  const throws = turns.flatMap((turn) => (turn.throw ? [turn.throw] : []));
  const random = () => {
    const faces = String(throws.shift() ?? JOKERS);
    return (THROWS.findIndex((thrown) => String(thrown) === faces) + 0.5) / THROWS.length;
  };
  const device = { saved: undefined, past: [], now: Date.UTC(2026, 0, 31) };
  const store = {
    durable: true,
    async update(change) {
      const { game, past } = structuredClone(change(device.saved));
      device.saved = game;
      if (past) device.past.push(past);
    },
    pastGames: async () => [...device.past],
  };
  return Object.assign(device, { openTab: () => new Host(store, { now: () => device.now, random }) });
}

/** Plays moves, and returns the report on each. */
async function play(tab, moves) {
  const reports = [];
  for (const move of moves.filter((move) => move !== 'pass')) {
    const { ply, fen, id } = (await tab.read()).game.view;
    const report = await tab.act(id, { type: 'move', side: fen.includes(' w ') ? 'white' : 'black', ply, move });
    expect(report.answer).toEqual({ ok: true });
    reports.push(report);
  }
  return reports;
}

async function start(setup, { turns, cards = CARDS } = {}) {
  const device = newDevice(turns);
  const tab = device.openTab();
  await tab.create('a', { dice: 'off', ...setup, ...(setup.computer && { cards }) }, null);
  for (const side of ['white', 'black']) await tab.act('a', { type: 'choose', side, card: cards[side] });
  return { device, tab };
}

test.each(SCRIPTS.filter(({ moves }) => moves.length < 150))(
  'the device plays "$about" as the vectors do, and its record is valid and unproven',
  async (game) => {
    const { device, tab } = await start({ dice: game.dice }, game);
    await play(tab, game.moves);
    const { view } = (await device.openTab().open()).game;
    expect([view.fen, view.result]).toEqual([game.fen, game.result]);
    const [verdict] = verifyRecord(recordOf(view), fairness);
    expect(verdict).toMatchObject({ ok: true, game: { fen: game.fen, proof: 'none' } });
  },
);

test('twins send their page the same reports until a card is due, and differ in a peek', async () => {
  const game = script('both-kings-dead, dice pieces');
  const twins = twinsOf(game, 'white');
  const seen = [];
  for (const cards of [twins.captured, twins.alive]) {
    const { tab } = await start({ dice: game.dice }, { ...game, cards });
    seen.push(await play(tab, twins.moves));
    expect(tab.peek('a', 'white')).toBe(cards.white);
  }
  expect(seen[0]).toEqual(seen[1]);
});

test('a clock stands still while paused or closed, counts once with two tabs, and then runs out', async () => {
  const { device, tab } = await start({ clock: MINUTE });
  await play(tab, ['e2e4', 'e7e5']);
  const other = device.openTab();
  const after = async (ms, type, host = tab) => {
    device.now += ms;
    return (await host.act('a', { type })).game.view;
  };
  await after(500, 'tick');
  await after(0, 'tick', other);
  expect((await after(500, 'pause', other)).clock).toMatchObject({ remaining: { white: 59_000 }, running: null });
  expect((await tab.act('a', { type: 'move', side: 'white', ply: 2, move: 'd2d4' })).answer.ok).toBe(false);
  expect((await after(3_600_000, 'resume')).clock).toMatchObject({ remaining: { white: 59_000 }, running: 'white' });

  device.now += 3_600_000;
  const reopened = (await device.openTab().open()).game;
  expect(reopened).toMatchObject({ paused: true, view: { moves: [], clock: { remaining: { white: 59_000 } } } });

  let view = await after(0, 'resume');
  for (let second = 0; second < 62; second++) view = await after(1000, 'tick');
  expect(view.result).toEqual({ score: '0-1', reason: 'timeout' });
});

test('a game in which nobody has moved is still there after a year', async () => {
  const { device } = await start({});
  device.now += 365 * 86_400_000;
  const [report] = await play(device.openTab(), ['e2e4']);
  expect(report.game.view.phase).toBe('playing');
});

test('a takeback goes back past the reply and any passes, keeps the throw, and refuses a reply to what it undid', async () => {
  const [first, stuck] = [
    ['Nb', 'Pe', 'Rh'],
    ['Ra', 'Qd', 'Rh'],
  ];
  const turns = [first, JOKERS, stuck].map((faces) => ({ throw: faces }));
  const { tab } = await start({ dice: 'pieces', computer: COMPUTER }, { turns });
  const [moved, replied] = await play(tab, ['b1c3', 'e7e5']);
  expect([moved.game.computerView.you, replied.game.view.you]).toEqual(['black', 'white']);

  const { view } = (await tab.act('a', { type: 'take-back' })).game;
  expect(view).toMatchObject({ ply: 0, throw: first, cards: { white: 'Nb', black: null } });
  expect((await tab.act('a', { type: 'take-back' })).answer.ok).toBe(false);

  await play(tab, ['e2e4']);
  const late = { type: 'move', side: 'black', ply: 1, move: 'e7e5', revision: moved.game.view.version };
  expect((await tab.act('a', late)).answer.error.code).toBe('stale-ply');
});

test('two people’s game has no takebacks', async () => {
  const { tab } = await start({});
  await play(tab, ['e2e4']);
  expect((await tab.act('a', { type: 'take-back' })).game.view.ply).toBe(1);
});

test('practice from a position has a record that says so, starts there, and carries no proof', async () => {
  const fen = '3k4/8/6n1/8/6N1/8/P7/4K3 b - - 0 40 KeNbNbPaKe';
  const tab = newDevice().openTab();
  await tab.create('a', { dice: 'off', computer: COMPUTER, start: fen }, null);
  await tab.act('a', { type: 'choose', side: 'white', card: 'Pa' });
  await play(tab, ['g6h8', 'g4h6']);
  const { view } = (await tab.act('a', { type: 'resign', side: 'white' })).game;
  // The knight is the computer's only piece.
  expect(view.cards.black).toBe('Nb');
  expect(recordOf(view)).toMatch(/^\[Event "El rey oculto: practice"\]/);
  expect(recordOf(view)).not.toMatch(/Seed|Salt|Commitment/);
  expect([...verifyRecord(recordOf(view), fairness)]).toMatchObject([{ ok: true, game: { fen: view.fen } }]);
});

test('an unfinished game gives way only when it is named, and the other tab then moves nothing in the new one', async () => {
  const { device, tab } = await start({});
  const other = device.openTab();
  expect((await other.create('b', { dice: 'off' }, null)).game.view.id).toBe('a');
  expect((await other.create('b', { dice: 'off' }, 'a')).game.view.id).toBe('b');
  const late = await tab.act('a', { type: 'abort', side: 'white' });
  expect([late.answer.error.code, late.game.view.phase]).toEqual(['not-found', 'choosing']);
});

test('a new game puts a finished one among the past games, the latest first, but not one that was aborted or given up', async () => {
  const { device, tab } = await start({});
  const begin = async (id, replacing = null) => {
    device.now += 1000;
    await tab.create(id, { dice: 'off', cards: CARDS }, replacing);
  };
  await play(tab, ['e2e4', 'e7e5']);
  const { view } = (await tab.act('a', { type: 'resign', side: 'black' })).game;
  await begin('aborted');
  await tab.act('aborted', { type: 'abort', side: 'white' });
  await begin('unfinished');
  await begin('b', 'unfinished');
  await play(tab, ['d2d4', 'd7d5']);
  await tab.act('b', { type: 'agree-draw' });
  await begin('c');
  expect((await device.openTab().pastGames(5)).games).toMatchObject([{ id: 'b' }, { id: 'a', view }]);
  expect(await tab.pastGames(1)).toMatchObject({ games: [{ id: 'b' }], total: 2 });
});

test.each([{ format: 99 }, { changes: [] }, { changes: 'none' }])(
  'a game saved with %j is reported, and left as it is',
  async (damage) => {
    const { device } = await start({});
    const damaged = (device.saved = { ...device.saved, ...damage });
    expect((await device.openTab().open()).game).toBe('unreadable');
    expect(device.saved).toEqual(damaged);
  },
);

test('an address for practice is read as far as it makes sense, and the rest is named', () => {
  expect(readRequest('#turn=3')).toBeNull();
  expect(readRequest('#side=black&level=2&dice=all&white=Ke&black=Pe')).toMatchObject({
    side: 'black',
    level: 2,
    cards: { white: null, black: 'Pe' },
    ignored: ['dice=all', 'white=Ke'],
  });
});

test.each([
  ['fields', 'e4', NO_CARDS],
  ['ended', '3k4/8/8/8/8/8/8/4K3 w - - 0 1', NO_CARDS],
  ['crowned', '3k4/8/8/8/8/8/P7/4N*3 w - - 0 1 KePaNb', { white: 'Pa', black: null }],
])('a position to practise is refused as "%s"', (code, fen, cards) => {
  expect(readPosition(fen, cards).error.code).toBe(code);
});

test('beside a wooden set, a turn that is undone gets the same throw again, even after a check in between', () => {
  const thrown = beginTurn(beginTurn(newGame('a', 'pieces'), THROWS[0]), THROWS[1]);
  expect(undoTurn(thrown)).toMatchObject({ turn: { side: 'white', faces: THROWS[0] }, next: 'black' });
  const again = beginTurn(undoTurn(beginTurn(undoTurn(thrown), null)), THROWS[2]);
  expect(again.turn).toEqual({ side: 'black', faces: THROWS[1] });
  expect(beginTurn(beginTurn(undoTurn(thrown), null), THROWS[2]).turn).toEqual({ side: 'white', faces: THROWS[2] });
  expect([again, { ...again, turn: {} }, {}].map(isWoodenGame)).toEqual([true, false, false]);
});

test('beside a wooden set, the crowned side moves next, and its second checkmate ends the game', () => {
  const crowned = crown(checkmate(newGame('a', 'pieces'), 'black'), 'black');
  expect(crowned).toMatchObject({ next: 'black', over: false });
  expect(checkmate(crowned, 'black')).toMatchObject({ over: true, beaten: 'black' });
});

test('beside a wooden set, a crowning is undone at once or turns later, and a second yes changes nothing', () => {
  const before = beginTurn(newGame('a', 'pieces', MINUTE), THROWS[0]);
  const crowned = crown(checkmate(before, 'white'), 'white');
  expect(playOn(doubtCrowning(crowned, 'white'))).toEqual(before);

  const later = beginTurn(beginTurn(crowned, THROWS[1]), THROWS[2]);
  const doubted = doubtCrowning(later, 'white');
  expect(crown(doubted, 'white')).toEqual(later);
  expect(playOn(doubted)).toMatchObject({ crowned: [], turn: later.turn, next: later.next });
  expect(end(doubted, 'white')).toMatchObject({ crowned: [], beaten: 'white' });
});

/** A wooden game of a minute and two seconds a move, in which White's second turn has begun. */
function timedWoodenGame() {
  let [game, now] = [newGame('a', 'pieces', { initial: 60, increment: 2 }), 0];
  const after = (ms, change = (same) => same) => (game = changeAt(game, (now += ms), change));
  const press = (ms) => after(ms, (at) => beginTurn(at, THROWS[0]));
  for (let turn = 0; turn < 3; turn++) press(1000);
  return { after, press };
}

test('beside a wooden set, clocks start once both have moved, add the increment, and take back a mistaken press', () => {
  const { after, press } = timedWoodenGame();
  expect(after(0).clock.remaining).toEqual({ white: 60_000, black: 60_000 });
  expect(press(1500).clock.remaining).toEqual({ white: 60_500, black: 60_000 });
  const undone = after(1000, undoTurn);
  expect([runningSide(undone), undone.clock.remaining]).toEqual(['white', { white: 58_500, black: 60_000 }]);
});

test('beside a wooden set, clocks stand in a pause and at a mate, and a jump of the time of day costs two seconds', () => {
  const { after, press } = timedWoodenGame();
  after(0, pause);
  expect(after(3_600_000, resume).clock.remaining.white).toBe(60_000);
  expect(after(365 * 86_400_000, (game) => checkmate(game, 'black')).clock.remaining.white).toBe(58_000);
  after(1000, (game) => crown(game, 'black'));
  press(1000);
  expect(after(1000).clock.remaining).toEqual({ white: 60_000, black: 59_000 });
});

test('beside a wooden set, a press that comes too late loses on time, and the two may play on without clocks', () => {
  const { after, press } = timedWoodenGame();
  for (let second = 0; second < 59; second++) after(1000);
  const lost = press(1000);
  expect([lost.over, outOfTime(lost), lost.turn.side]).toEqual([true, 'white', 'white']);
  expect(after(1000, playOn)).toMatchObject({ over: false, clock: undefined });
});
