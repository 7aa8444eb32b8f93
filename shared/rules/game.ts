import { accept, refuse, type Outcome } from '../common/outcome.js';
import { isThrow } from './dice.js';
import { crownIfMated, see, standing, type Seen, type Standing } from './endings.js';
import { Position } from './position.js';
import { CARDS, PASS, SIDES } from './types.js';
import type { BySide, Card, DiceSetting, KnownCards, Move, Result, Side, Throw } from './types.js';

export interface GameSetup<Cards extends KnownCards = BySide<Card>> {
  /** Null for a card that isn't known. The game then goes on until a checkmate needs it. */
  readonly cards: Cards;
  /** `pieces` unless given. */
  readonly dice?: DiceSetting;
  /** The usual set-up unless given. */
  readonly position?: Position;
}

export type TurnError = 'game-over' | 'card-needed' | 'bad-throw' | 'illegal-move' | 'not-named' | 'must-move';

/** A whole game under the rules. Immutable; the caller throws the dice. */
export class Game<Cards extends KnownCards = BySide<Card>> {
  static start(setup: GameSetup): Game;
  static start(setup: GameSetup<KnownCards>): Game<KnownCards>;
  static start({ cards, dice = 'pieces', position = Position.initial }: GameSetup<KnownCards>): Game<KnownCards> {
    for (const side of SIDES) {
      const card = cards[side];
      if (card !== null && !CARDS.includes(card))
        throw new RangeError(`${side}'s card must be one of ${CARDS.join(' ')}`);
    }
    const start = crownIfMated(position, cards);
    return new Game(dice, cards, start, 0, see(start, null));
  }

  private judged: Standing | undefined = undefined;

  private constructor(
    readonly dice: DiceSetting,
    readonly cards: Cards,
    readonly position: Position,
    /** Turns completed, passes included. */
    readonly ply: number,
    readonly seen: Seen,
  ) {}

  private get standing(): Standing {
    return (this.judged ??= standing(this.position, this.cards, this.seen));
  }

  /** The ending that the board has decided, if any. */
  get result(): Result | null {
    return this.standing.result;
  }

  /** The side whose unknown card a checkmate waits for. */
  get cardNeeded(): Side | null {
    return this.standing.cardNeeded;
  }

  /** Whether a turn is open. */
  get goesOn(): boolean {
    return !this.result && !this.cardNeeded;
  }

  /** Whether the open turn begins with a throw: not with dice off, in check, or after the end. */
  get needsThrow(): boolean {
    return this.dice !== 'off' && !this.position.inCheck && this.goesOn;
  }

  /** What may be played after this throw. With no move in a game that goes on, the turn is a `pass`. */
  moves(thrown: Throw | null = null): Move[] {
    return this.goesOn ? this.position.moves(this.needsThrow ? thrown : null, this.dice) : [];
  }

  /** Plays a move or a `pass`, with the throw if the turn needs one, and makes any crowning. */
  play(move: Move, thrown: Throw | null = null): Outcome<Game<Cards>, TurnError> {
    if (this.result) return refuse('game-over', `the game has ended by ${this.result.reason}`);
    if (this.cardNeeded) return refuse('card-needed', `the checkmate needs ${this.cardNeeded}'s card`);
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
    return accept(this.after(move));
  }

  /** The game after a move or a pass that is known to be legal, and after any crowning by one of `cards`. */
  after(move: Move, cards: KnownCards = this.cards): Game<Cards> {
    return this.advance(move, crownIfMated(this.position.apply(move), cards));
  }

  /** Repeats a turn as it was once decided, judging neither the move, the dice, the crowning nor an earlier ending. */
  repeat(move: Move, crowned: boolean): Game<Cards> {
    const moved = this.position.apply(move);
    const card = this.cards[moved.turn];
    const position = crowned ? card && moved.crown(card) : moved;
    if (!position) throw new RangeError(`no crowning can follow ${move}`);
    return this.advance(move, position);
  }

  private advance(move: Move, position: Position): Game<Cards> {
    const seen = move === PASS ? this.seen : see(position, this.seen);
    return new Game(this.dice, this.cards, position, this.ply + 1, seen);
  }
}
