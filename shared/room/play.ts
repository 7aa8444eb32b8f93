/** Choosing and moving, and all that follows by itself: throws, passes, crownings and the board's endings. */
import { delaysCount } from '../rules/count.js';
import {
  bothHaveMoved,
  Game,
  opponent,
  PASS,
  takeStep,
  unwrap,
  withSide,
  type BySide,
  type Step,
} from '../rules/index.js';
import { pressClock, type Clock } from './clock.js';
import { granted, refused, type CommandOf, type Context, type Decision } from './commands.js';
import { awaitingCount, counted } from './count.js';
import { flagFall, wrongPhase } from './ending.js';
import type { Choice, RoomEvent } from './events.js';
import { awaiting } from './forfeits.js';
import { isPaused, sideAt, type Room } from './room.js';

export function choose(room: Room, { side, choice }: CommandOf<'choose'>, context: Context): Decision {
  const earlier = room.choices[side];
  if (earlier?.card === choice.card) return granted();
  if (earlier) return refused('wrong-phase', 'your card is already chosen');
  if (room.result) return wrongPhase(room);

  const chose: RoomEvent = { type: 'chose', side, choice };
  const choices = withSide(room.choices, side, choice);
  if (!choices.white || !choices.black) return granted(chose);
  const game = Game.start({
    dice: room.settings.dice,
    cards: { white: choices.white.card, black: choices.black.card },
    position: room.start,
  });
  return granted(chose, ...openTurn(room, choices, game, context), ...awaiting(room.settings, [], context.time));
}

export function move(room: Room, command: CommandOf<'move'>, context: Context): Decision {
  const { side, ply, move } = command;
  if (move !== PASS && sideAt(room, ply) === side && room.turns[ply]?.move === move) return granted();
  const { game } = room;
  if (!game || room.result) return wrongPhase(room);
  if (ply !== game.ply) return refused('stale-ply', `the open turn is ply ${game.ply}, not ${ply}`);
  if (side !== sideAt(room, ply)) return refused('not-your-turn', `it is ${sideAt(room, ply)}'s turn`);
  if (isPaused(room)) return refused('paused', 'the organiser has paused the clocks');
  const played = game.play(move, room.throw);
  if (!played.ok) return refused('illegal-move', played.error.message);

  const clock = clockAfterMove(room, command, context.time);
  if (clock === 'flag') {
    return { ...refused('wrong-phase', 'your time ran out before the move came'), events: flagFall(room, context) };
  }

  const other = opponent(side);
  const crowned = played.value.position.isCrowned(other) && !game.position.isCrowned(other);
  const events: RoomEvent[] = [
    crowned ? { type: 'moved', move, crowned } : { type: 'moved', move },
    ...(room.count
      ? turnBeforeCount(room, played.value, takeStep(game.position, { move, throw: null }, game.cards), context)
      : openTurn(room, room.choices, played.value, context)),
  ];
  if (room.waitsUntil !== null && events.at(-1)?.type !== 'ended')
    events.push(...awaiting(room.settings, [...room.turns, { move }], context.time));
  if (clock)
    events.push({ type: 'clocked', clock: events.at(-1)?.type === 'ended' ? { ...clock, since: null } : clock });
  return granted(...events);
}

/** What follows a move once the count has been called. A pass is a quiet turn too. */
function turnBeforeCount(room: Room, game: Game, last: Step, context: Context): RoomEvent[] {
  if (!game.result && !delaysCount(last)) return [counted(game)];
  const opened = openTurn(room, room.choices, game, context);
  const pass = opened.findIndex(({ type }) => type === 'passed');
  if (pass >= 0) return [...opened.slice(0, pass + 1), counted(game)];
  return game.result ? opened : [...opened, awaitingCount(context.time)];
}

/** The clock starts, at no cost, with the move after which each side has made one. Null while it doesn't run. */
function clockAfterMove(room: Room, { side, move, lag }: CommandOf<'move'>, time: number): Clock | 'flag' | null {
  const { clock, settings, turns } = room;
  if (!clock || !settings.timeControl || room.count) return null;
  if (clock.since === null) return bothHaveMoved([...turns, { move }]) ? { ...clock, since: time } : null;
  return pressClock(clock, settings.timeControl, side, time, lag) ?? 'flag';
}

/** Throws and passes until someone can move or the game has ended. */
function openTurn(room: Room, { white, black }: BySide<Choice | null>, game: Game, { throws }: Context): RoomEvent[] {
  if (!white || !black) throw new Error(`game ${room.id} has a turn before both cards`);
  const commitments = { white: white.commitment, black: black.commitment };
  const events: RoomEvent[] = [];
  while (game.needsThrow) {
    const faces = throws({ id: room.id, seed: room.secrets.seed, commitments }, game.ply);
    events.push({ type: 'threw', faces });
    if (game.position.hasMove(faces, game.dice)) break;
    events.push({ type: 'passed' });
    game = unwrap(game.play(PASS, faces));
  }
  if (game.result) events.push({ type: 'ended', result: game.result });
  return events;
}
