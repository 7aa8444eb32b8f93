import { expect, test } from 'vitest';
import { decide } from '../../shared/room/decide.js';
import { evolve } from '../../shared/room/evolve.js';
import { view } from '../../shared/room/view.js';
import { stepsOf } from '../../shared/rules/index.js';

const context = { now: 0, time: 0, throws: () => ['Nb', 'Bc', 'Rh'] };

function run(room, command) {
  const { answer, events } = decide(room, command, context);
  return answer.ok ? evolve(room.id, room, { seq: room.version + 1, at: 0, events }) : answer.error.code;
}

test('a room plays from any position, with its names and its side to move', () => {
  const start = '3k4/8/6n1/8/6N1/8/P7/4K3 b - - 0 40 KeNbNbPaKe';
  const created = {
    type: 'created',
    settings: { dice: 'pieces', timeControl: null, listed: false, start },
    secrets: {},
  };
  let room = evolve('a', null, { seq: 1, at: 0, events: [created] });
  expect(view(room, 'spectator', 0)).toMatchObject({ start, names: 'KeNbNbPaKe' });
  for (const side of ['white', 'black']) room = run(room, { type: 'choose', side, choice: { card: 'Nb' } });

  expect(new Set(view(room, 'black', 0).moves.map((move) => move.slice(0, 2)))).toEqual(new Set(['g6']));
  expect(run(room, { type: 'move', side: 'white', ply: 0, move: 'g4h6', lag: 0 })).toBe('not-your-turn');
  room = run(room, { type: 'move', side: 'black', ply: 0, move: 'g6h8', lag: 0 });
  room = run(room, { type: 'move', side: 'white', ply: 1, move: 'g4h6', lag: 0 });
  const shown = view(room, 'spectator', 0);
  expect(shown.fen).toBe('3k3n/8/7N/8/8/8/P7/4K3 b - - 2 41');
  expect(stepsOf(shown).at(-1).after.fenWithNames).toBe(`${shown.fen} ${shown.names}`);
});
