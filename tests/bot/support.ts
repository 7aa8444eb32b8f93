import { evolve } from '../../shared/room/evolve.js';
import { newGameId } from '../../server/games/keys.js';
import { hashToken, newChoice, newRoomSecrets, randomHex } from '../../server/games/secrets.js';
import { opponent, PASS, replay, SIDES } from '../../shared/rules/index.js';
import { connect, request } from '../support/client.js';

/** A `pause` for `startServer` with which the computer moves at once, after one look at each move. */
export const noPause = () => Promise.resolve();

/** A `pause` that lasts until the test ends it. `asked` lists the lengths that the computer wanted. */
export function heldPause() {
  const asked = [];
  const waiting = [];
  return {
    asked,
    pause: (ms) => new Promise((resolve) => asked.push(ms) && waiting.push(resolve)),
    end: () => waiting.splice(0).forEach((resolve) => resolve()),
  };
}

/** Creates a game against the computer and connects to it, with the card chosen unless it is null. */
export async function challenge(url, { card = 'Pa', ...options } = {}) {
  const created = await request(url, '/api/games', { body: { bot: 1, side: 'white', ...options } });
  if (created.status !== 201) throw new Error(`creating a game failed: ${JSON.stringify(created.body)}`);
  const { id, token } = created.body;
  const player = await connect(url, id, token);
  if (card) await player.must('choose', { card });
  return { id, token, player };
}

export const isMyTurn = ({ phase, you, ply }) => phase === 'playing' && SIDES[ply % 2] === you;

/** Waits for the player's turn and makes the move that `pick` takes from the list. False if the game ended instead. */
export async function takeTurn(player, pick = ([first]) => first) {
  const view = await player.until((view) => view.phase === 'over' || isMyTurn(view));
  if (view.phase === 'over') return false;
  await player.must('move', { ply: view.ply, move: pick(view.moves) });
  await player.until(({ version }) => version > view.version);
  return true;
}

/** For `rooms.create`: a game against the computer that has got as far as `ply` of a script, and the person's token. */
export function midGame({ dice, turns }, { ply, cards, computer, level = 3, clock = null, id = newGameId() }) {
  const token = randomHex();
  const threw = (faces) => (faces ? [{ type: 'threw', faces }] : []);
  const events = [
    { type: 'created', settings: { dice, timeControl: clock, listed: false }, secrets: newRoomSecrets() },
    { type: 'seated', side: computer, seat: { name: null, tokenHash: null, bot: level } },
    { type: 'seated', side: opponent(computer), seat: { name: null, tokenHash: hashToken(token), bot: null } },
    ...SIDES.map((side) => ({ type: 'chose', side, choice: newChoice(id, side, cards[side]) })),
    ...replay(turns.slice(0, ply), cards).flatMap(({ move, throw: faces, crowned }) => [
      ...threw(faces),
      move === PASS ? { type: 'passed' } : { type: 'moved', move, crowned: Boolean(crowned) },
    ]),
    ...threw(turns[ply].throw),
  ];
  return { id, events, token };
}

export const roomOf = ({ id, events }) => evolve(id, null, { seq: 1, at: 0, events });
