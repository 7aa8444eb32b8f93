import { decide } from '../../shared/room/decide.js';
import { evolve } from '../../shared/room/evolve.js';
import { sideToMove } from '../../shared/room/room.js';
import { view } from '../../shared/room/view.js';
import { scriptedThrows } from '../support/scripts.js';

/** A room with both cards chosen and `moves` played, with no server. `turns` gives the dice, and turns them on. */
export function roomWith({ clock = null, turns, moves = [], ...settings } = {}) {
  const dice = turns ? 'pieces' : 'off';
  const seated = (side) => ({ type: 'seated', side, seat: { name: null, tokenHash: side, bot: null } });
  const created = { type: 'created', settings: { dice, timeControl: clock, listed: false, ...settings }, secrets: {} };
  let room = evolve('a', null, { seq: 1, at: 0, events: [created, seated('white'), seated('black')] });
  let now = 0;

  const table = {
    get view() {
      return view(room, 'spectator', now);
    },
    /** Returns `ok` or the refusal's code. */
    send(side, type, fields = {}) {
      const command = { type, side, lag: 0, opponentGoneFor: 0, ...fields };
      const { answer, events } = decide(room, command, { now, time: now, throws: scriptedThrows(turns ?? []) });
      if (events.length > 0) room = evolve(room.id, room, { seq: room.version + 1, at: now, events });
      return answer.ok ? 'ok' : answer.error.code;
    },
    must(...args) {
      const code = table.send(...args);
      if (code !== 'ok') throw new Error(`${args[1]} was refused: ${code}`);
    },
    play(...moves) {
      for (const move of moves) table.must(sideToMove(room), 'move', { ply: room.turns.length, move });
    },
    /** Lets time pass, and any deadline take effect. */
    wait(ms) {
      now += ms;
      table.must(null, 'tick');
    },
  };
  table.must('white', 'choose', { choice: { card: 'Nb' } });
  table.must('black', 'choose', { choice: { card: 'Pe' } });
  table.play(...moves);
  return table;
}
