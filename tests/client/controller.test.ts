import { signal } from '@preact/signals';
import { expect, test, vi } from 'vitest';
import { moveRows } from '../../client/game/history/history.js';
import { GameController } from '../../client/game/state/controller.js';
import { Position, unwrap } from '../../shared/rules/index.js';

const ACCEPTED = { ok: true };
const refused = (code) => ({ ok: false, error: { code, message: code } });

/** A session in memory: the test pushes its views and decides its replies. */
function setUp({ you = 'white', start = null, inherited = [] } = {}) {
  let listener;
  let version = 0;
  const session = {
    connection: { state: signal('open') },
    closed: false,
    onView: (added) => (listener = added),
    draft: signal(''),
    takeInherited: () => inherited,
    resync: vi.fn(),
    send: vi.fn(() => Promise.resolve(ACCEPTED)),
    join: vi.fn(() => Promise.resolve(ACCEPTED)),
    followRematch: vi.fn(() => Promise.resolve(ACCEPTED)),
  };
  const alerts = {
    failed: vi.fn(),
    moveTakenBack: vi.fn(),
    messageReturned: vi.fn(),
    rewound: vi.fn(),
    unconfirmed: vi.fn(),
  };
  const controller = new GameController(session, alerts);
  const push = (from, moves, fields = {}, first = false) =>
    listener(
      {
        version: ++version,
        phase: 'playing',
        you,
        start,
        ply: from + moves.length,
        throw: null,
        cards: { white: null, black: null },
        crownedAt: { white: null, black: null },
        log: { from, turns: moves.map((move) => ({ move, throw: null })) },
        ...fields,
      },
      first,
    );
  const played = () => controller.state.value.steps.map(({ move }) => move);
  return { session, alerts, controller, push, played };
}

test('a staged move is sent only once confirmed, and is pending until a view holds it', async () => {
  const { session, alerts, controller, push, played } = setUp();
  push(0, []);
  controller.stageMove('d2d4');
  controller.cancelMove();
  await controller.confirmMove();
  expect(session.send).not.toHaveBeenCalled();

  controller.stageMove('e2e4');
  await controller.confirmMove();
  expect(session.send.mock.calls).toEqual([['move', { ply: 0, move: 'e2e4' }]]);
  expect(controller.pendingMove.value).toMatchObject({ sent: true });

  push(0, ['e2e4']);
  expect([controller.pendingMove.value, played()]).toEqual([null, ['e2e4']]);
  expect(alerts.moveTakenBack).not.toHaveBeenCalled();
});

test('a refused move is taken back, with the reason', async () => {
  const { session, alerts, controller, push } = setUp();
  session.send.mockResolvedValue(refused('illegal-move'));
  push(0, []);
  controller.stageMove('e2e4');
  await controller.confirmMove();
  expect(controller.pendingMove.value).toBeNull();
  expect(alerts.moveTakenBack.mock.calls).toEqual([['illegal-move']]);
});

test('a move that the game went on without is taken back once', async () => {
  const { session, alerts, controller, push } = setUp();
  session.send.mockResolvedValue(refused('stale-ply'));
  push(0, []);
  controller.stageMove('e2e4');
  const sending = controller.confirmMove();
  push(0, ['d2d4']);
  await sending;
  expect(alerts.moveTakenBack.mock.calls).toEqual([[]]);
});

test('a view that skips turns is left out, and the whole game is asked for', () => {
  const { session, push, played } = setUp();
  push(0, ['e2e4']);
  push(2, ['d2d4']);
  expect(played()).toEqual(['e2e4']);
  expect(session.resync).toHaveBeenCalledOnce();
  push(0, ['e2e4', 'e7e5', 'd2d4']);
  expect(played()).toEqual(['e2e4', 'e7e5', 'd2d4']);
});

test('a failed command is reported, unless the session has closed meanwhile', async () => {
  const { session, alerts, controller } = setUp();
  session.send.mockResolvedValue(refused('network'));
  expect(await controller.send('resign', {})).toBe(false);
  session.closed = true;
  await controller.send('resign', {});
  expect(alerts.failed.mock.calls).toEqual([['network']]);
});

test('joining and following a rematch go through the session', async () => {
  const { session, alerts, controller } = setUp({ you: 'spectator' });
  session.join.mockResolvedValue(refused('room-full'));
  expect([await controller.join(), await controller.followRematch('next')]).toEqual([false, true]);
  expect(session.followRematch).toHaveBeenCalledWith('next');
  expect(alerts.failed.mock.calls).toEqual([['room-full']]);
});

test('a game may start from any position, with Black to move at move 40', () => {
  const start = unwrap(Position.fromFen('6k1/p7/8/8/8/8/7P/1K6 b - - 0 40')).fenWithNames;
  const { controller, push } = setUp({ start });
  const { history } = controller;
  push(0, []);
  expect(controller.state.value.position.fenWithNames).toBe(start);
  expect(moveRows(history.start.value, 0)).toEqual([]);

  push(0, ['a7a6']);
  push(1, ['h2h3']);
  expect(controller.state.value.steps.map(({ piece }) => piece.side)).toEqual(['black', 'white']);
  expect(moveRows(history.start.value, 2)).toEqual([
    { number: 40, plies: [null, 1] },
    { number: 41, plies: [2] },
  ]);
  history.goTo(0);
  expect(history.position.value.fenWithNames).toBe(start);
});

test.each([
  ['shorter', ['e2e4']],
  ['as long but different', ['d2d4', 'd7d5']],
])('a connection’s first view overrules the history, even if it is %s', (_, moves) => {
  const { alerts, controller, push, played } = setUp();
  push(0, ['e2e4', 'e7e5']);
  controller.stageMove('g1f3');
  void controller.confirmMove();
  push(0, moves, { version: 0 }, true);
  expect([played(), controller.pendingMove.value]).toEqual([moves, null]);
  expect(alerts.rewound).toHaveBeenCalledOnce();
});

test('a move that the server accepted and lost is sent again', async () => {
  const { session, alerts, controller, push } = setUp();
  push(0, []);
  controller.stageMove('e2e4');
  await controller.confirmMove();
  push(0, [], {}, true);
  expect(session.send).toHaveBeenCalledTimes(2);
  expect(alerts.rewound).not.toHaveBeenCalled();
});

test('what an earlier page left unanswered is reported if it can’t be sent', () => {
  const left = (name, payload, you = 'white') => ({ name, payload, you, fen: 'another position' });
  const inherited = [
    left('move', { ply: 0, move: 'e2e4' }),
    left('move', { ply: 2, move: 'g1f3' }),
    left('chat', { text: 'For spectators only' }, 'spectator'),
    left('resign', {}),
  ];
  const { session, alerts, push } = setUp({ inherited });
  push(0, ['e2e4', 'e7e5'], { moves: ['g1f3'] }, true);
  expect(session.send).not.toHaveBeenCalled();
  expect(session.draft.value).toBe('For spectators only');
  for (const alert of [alerts.moveTakenBack, alerts.messageReturned, alerts.unconfirmed])
    expect(alert).toHaveBeenCalledOnce();
});
