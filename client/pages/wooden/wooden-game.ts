/** What the phone knows of a game on a real board: the cards, the throws and the clocks, but nothing of the position. */
import type { TimeControl } from '../../../shared/protocol/index.js';
import { CARDS, DICE_SETTINGS, isThrow, opponent, SIDES, type KnownCards } from '../../../shared/rules/index.js';
import type { DiceSetting, Side, Throw } from '../../../shared/rules/index.js';
import { charge, hasStarted, isWoodenClock, newClock, press, undoPress, type WoodenClock } from './wooden-clock.js';

export interface WoodenTurn {
  readonly side: Side;
  /** Null for a player in check, and in a game with no dice. */
  readonly faces: Throw | null;
}

interface Turns {
  /** The turn on show. Null at the start, and after a crowning. */
  readonly turn: WoodenTurn | null;
  readonly previous: WoodenTurn | null;
  /** Whose turn begins next. */
  readonly next: Side;
  /** Whether the last step was undone. */
  readonly undone: boolean;
  /** The throw of a turn that was undone. It comes again, so that nobody can throw twice. */
  readonly spare: Throw | null;
  readonly clock?: WoodenClock;
}

export interface WoodenGame extends Turns {
  readonly id: string;
  readonly dice: DiceSetting;
  readonly cards: KnownCards;
  /** The side whose card is on show, until the players say whether that piece is on the board. */
  readonly mated: Side | null;
  readonly crowned: readonly Side[];
  /** How the turns stood before the latest crowning. */
  readonly beforeCrowning?: Turns;
  readonly over: boolean;
  /** Null unless a checkmate ended the game. */
  readonly beaten: Side | null;
}

const NO_TURN = { turn: null, previous: null, undone: false, spare: null };

export const newGame = (id: string, dice: DiceSetting, control?: TimeControl | null): WoodenGame => ({
  id,
  dice,
  cards: { white: null, black: null },
  ...NO_TURN,
  next: 'white',
  clock: control ? newClock(control) : undefined,
  mated: null,
  crowned: [],
  over: false,
  beaten: null,
});

/** Begins the next turn. Without `thrown` its player is in check, or the game has no dice. */
export const beginTurn = (game: WoodenGame, thrown: Throw | null): WoodenGame => ({
  ...game,
  previous: game.turn,
  turn: { side: game.next, faces: thrown && ((game.undone ? game.spare : null) ?? thrown) },
  next: opponent(game.next),
  undone: false,
  // It outlasts a check, which may be undone too.
  spare: thrown || !game.undone ? null : game.spare,
  clock: game.clock && press(game.clock, timedSide(game)),
});

export const undoTurn = (game: WoodenGame): WoodenGame =>
  game.turn && !game.undone
    ? {
        ...game,
        turn: game.previous,
        previous: null,
        next: game.turn.side,
        undone: true,
        spare: game.turn.faces ?? game.spare,
        clock: game.clock && undoPress(game.clock),
      }
    : game;

export const checkmate = (game: WoodenGame, side: Side): WoodenGame =>
  game.crowned.includes(side) ? end(game, side) : { ...game, mated: side };

/** Shows a crowned side's card again, with the same question. Its answer keeps the crowning or undoes it. */
export const doubtCrowning = (game: WoodenGame, side: Side): WoodenGame => ({ ...game, mated: side });

export function crown(game: WoodenGame, side: Side): WoodenGame {
  if (game.crowned.includes(side)) return { ...game, mated: null };
  const { turn, previous, next, undone, spare, clock } = game;
  return {
    ...game,
    ...NO_TURN,
    next: side,
    mated: null,
    crowned: [...game.crowned, side],
    clock: clock && { ...clock, remaining: press(clock, timedSide(game)).remaining },
    beforeCrowning: { turn, previous, next, undone, spare, clock },
  };
}

/** Closes the question with no crowning. If there was one and no turn has begun since, the turn before it comes back. */
function uncrown(game: WoodenGame): WoodenGame {
  const { mated, crowned, turn, beforeCrowning } = game;
  const wasLatest = mated !== null && crowned.at(-1) === mated;
  return {
    ...game,
    ...(wasLatest && { ...(!turn && beforeCrowning), beforeCrowning: undefined }),
    mated: null,
    crowned: crowned.filter((side) => side !== mated),
  };
}

export const end = (game: WoodenGame, beaten: Side | null): WoodenGame => ({ ...uncrown(game), over: true, beaten });

/** For a checkmate that was none, or an end that was called by mistake. After a loss on time, the clocks go. */
export const playOn = (game: WoodenGame): WoodenGame => ({
  ...uncrown(game),
  ...(outOfTime(game) && { clock: undefined, beforeCrowning: undefined }),
  over: false,
  beaten: null,
});

/** The side whose turn is timed, even while the clocks are paused. */
const timedSide = ({ clock, turn }: WoodenGame): Side | null => (clock && turn && hasStarted(clock) ? turn.side : null);

export const isPaused = (game: WoodenGame): boolean => Boolean(timedSide(game) && game.clock?.paused);

export const runningSide = (game: WoodenGame): Side | null =>
  isPaused(game) || game.mated || game.over ? null : timedSide(game);

export const outOfTime = ({ clock }: WoodenGame): Side | undefined =>
  SIDES.find((side) => clock?.remaining[side] === 0);

const withPause = (paused: boolean) => (game: WoodenGame) => ({
  ...game,
  clock: game.clock && { ...game.clock, paused },
});
export const pause = withPause(true);
export const resume = withPause(false);

export type Change = (game: WoodenGame) => WoodenGame;

export interface WoodenProps {
  readonly game: WoodenGame;
  readonly update: (change: Change) => void;
}

/** Makes a change at a time of day, unless the running clock has run out by then. */
export function changeAt(game: WoodenGame, now: number, change: Change): WoodenGame {
  const charged = { ...game, clock: game.clock && charge(game.clock, runningSide(game), now) };
  return outOfTime(charged) && !game.over ? end(charged, null) : change(charged);
}

/** Whether something found in storage can be played on. */
export function isWoodenGame(value: unknown): boolean {
  const { id, dice, cards, next, crowned, turn, previous, clock } = value as Partial<WoodenGame>;
  const isTurn = (found?: WoodenTurn | null) =>
    found === null ||
    (!!found && SIDES.includes(found.side) && (!found.faces || (Array.isArray(found.faces) && isThrow(found.faces))));
  return (
    typeof id === 'string' &&
    DICE_SETTINGS.some((setting) => setting === dice) &&
    SIDES.every((side) => [null, ...CARDS].some((card) => card === cards?.[side])) &&
    SIDES.some((side) => side === next) &&
    Array.isArray(crowned) &&
    (!clock || isWoodenClock(clock)) &&
    isTurn(turn) &&
    isTurn(previous)
  );
}
