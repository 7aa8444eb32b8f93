import { accept, refuse, type Outcome } from '../common/outcome.js';
import { isThrow } from './dice.js';
import { ending, see, type Seen } from './endings.js';
import { Position } from './position.js';
import {
  CARDS,
  PASS,
  SIDES,
  type BySide,
  type Card,
  type DiceSetting,
  type Move,
  type Result,
  type Throw,
} from './types.js';

export interface GameSetup {
  readonly cards: BySide<Card>;
  /** `pieces` unless given. */
  readonly dice?: DiceSetting;
  /** The usual set-up unless given. */
  readonly position?: Position;
}

export type TurnError = 'game-over' | 'bad-throw' | 'illegal-move' | 'not-named' | 'must-move';

/** A whole game under the rules, with both cards known. Immutable; the caller throws the dice. */
export class Game {
  static start({ cards, dice = 'pieces', position = Position.initial }: GameSetup): Game {
    for (const side of SIDES) {
      if (!CARDS.includes(cards[side])) throw new RangeError(`${side}'s card must be one of ${CARDS.join(' ')}`);
    }
    const start = crownIfMated(position, cards);
    return new Game(dice, cards, start, 0, see(start, null));
  }

  private judged: Result | null | undefined = undefined;
  /** What `play` last gave, until `repeat` asks for it: a server plays each move to judge it, and repeats it once stored. */
  #played: { readonly move: Move; readonly crowned: boolean; readonly game: Game } | null = null;

  private constructor(
    readonly dice: DiceSetting,
    readonly cards: BySide<Card>,
    readonly position: Position,
    /** Turns completed, passes included. */
    readonly ply: number,
    private readonly seen: Seen,
  ) {}

  /** The ending that the board has decided, if any. */
  get result(): Result | null {
    if (this.judged === undefined) this.judged = ending(this.position, this.cards, this.seen);
    return this.judged;
  }

  /** Whether the open turn begins with a throw: not with dice off, in check, or after the end. */
  get needsThrow(): boolean {
    return this.dice !== 'off' && !this.position.inCheck && !this.result;
  }

  /** What may be played after this throw. With no move in a game that goes on, the turn is a `pass`. */
  moves(thrown: Throw | null = null): Move[] {
    return this.result ? [] : this.position.moves(this.needsThrow ? thrown : null, this.dice);
  }

  /** Plays a move or a `pass`, with the throw if the turn needs one, and makes any crowning. */
  play(move: Move, thrown: Throw | null = null): Outcome<Game, TurnError> {
    if (this.result) return refuse('game-over', `the game has ended by ${this.result.reason}`);
    if (this.needsThrow !== (thrown !== null)) {
      const why = this.dice === 'off' ? 'the dice are off' : 'a player in check does not throw';
      return refuse('bad-throw', thrown ? why : 'this turn needs a throw');
    }
    if (thrown && !isThrow([...thrown])) return refuse('bad-throw', `the dice can't show ${thrown.join(' ')}`);

    if (move === PASS) {
      const [possible] = this.moves(thrown);
      if (possible) return refuse('must-move', `the turn can't pass while ${possible} is possible`);
    } else if (!this.position.allows(move, thrown, this.dice)) {
      const piece = this.position.pieces().find(({ square }) => move.startsWith(square));
      return thrown && piece && this.position.allows(move)
        ? refuse('not-named', `the throw ${thrown.join(' ')} doesn't name that ${piece.kind}`)
        : refuse('illegal-move', `${move} is not a legal move`);
    }
    const moved = this.position.apply(move);
    const game = this.advance(move, crownIfMated(moved, this.cards));
    this.#played = { move, crowned: game.position !== moved, game };
    return accept(game);
  }

  /** Repeats a turn as it was once decided, judging neither the move, the dice, the crowning nor an earlier ending. */
  repeat(move: Move, crowned: boolean): Game {
    const played = this.#played;
    this.#played = null;
    if (played?.move === move && played.crowned === crowned) return played.game;
    const moved = this.position.apply(move);
    const position = crowned ? moved.crown(this.cards[moved.turn]) : moved;
    if (!position) throw new RangeError(`no crowning can follow ${move}`);
    return this.advance(move, position);
  }

  private advance(move: Move, position: Position): Game {
    const seen = move === PASS ? this.seen : see(position, this.seen);
    return new Game(this.dice, this.cards, position, this.ply + 1, seen);
  }
}

function crownIfMated(position: Position, cards: BySide<Card>): Position {
  const mated = position.inCheck && !position.canMove;
  return (mated ? position.crown(cards[position.turn]) : null) ?? position;
}
