/** What the worker does for its page. The store is the only truth, so any number of tabs can play the same game. */
import { pickCard } from '../../shared/engine/cards.js';
import type { Ack } from '../../shared/protocol/index.js';
import { OK, refused, type Command } from '../../shared/room/commands.js';
import { opponent, SIDES, startOf, THROWS, type Card, type Side } from '../../shared/rules/index.js';
import { chooseCommand, LocalGame, type SavedGame } from './local-game.js';
import type { Action, PastPage, Report, ShownGame } from './messages.js';
import { possibleCards, type Setup } from './setup.js';
import type { GameStore } from './store.js';

export interface Surroundings {
  readonly now: () => number;
  /** From 0 up to 1. */
  readonly random: () => number;
}

type Found = LocalGame | 'unreadable' | null;
interface Outcome {
  readonly game: Found;
  readonly answer: Ack;
  readonly past?: SavedGame;
}

export class Host {
  private known: LocalGame | null = null;

  constructor(
    private readonly store: GameStore,
    private readonly world: Surroundings,
  ) {}

  /** Reads the game, and pauses its clock without charging for the time that the page was closed. */
  open(): Promise<Report> {
    return this.change((game) => ({ game: game instanceof LocalGame ? game.withPause(true) : game, answer: OK }));
  }

  /** Reads what another tab has done. */
  read(): Promise<Report> {
    return this.change((game) => ({ game: game instanceof LocalGame ? game.at(this.world.now()) : game, answer: OK }));
  }

  /** Starts a game. A finished one joins the past games. An unfinished one gives way only if `replacing` is its id. */
  create(id: string, setup: Setup, replacing: string | null): Promise<Report> {
    return this.change((old) => {
      if (old instanceof LocalGame && old.sealed.phase !== 'over' && old.saved.id !== replacing)
        return { game: old, ...refused('wrong-phase', 'another game is unfinished') };
      let game = LocalGame.create(id, setup, this.world.now());
      for (const side of SIDES) {
        const card = this.cardAtStart(setup, side);
        if (card) game = this.run(game, chooseCommand(side, card)).game;
      }
      return { game, answer: OK, past: old instanceof LocalGame && hasScore(old) ? old.saved : undefined };
    });
  }

  act(id: string, action: Action): Promise<Report> {
    return this.change((game) =>
      game instanceof LocalGame && game.saved.id === id
        ? this.apply(game.at(this.world.now()), action)
        : { game, ...refused('not-found', 'the game has been replaced') },
    );
  }

  /** The only way in which a card of two people's game reaches the page before it is due. */
  peek(id: string, side: Side): Card | null {
    return this.known?.saved.id === id ? this.known.viewFor(side).cards[side] : null;
  }

  async pastGames(count: number): Promise<PastPage> {
    const all = (await this.store.pastGames()).sort((a, b) => playedAt(b) - playedAt(a));
    const games = all.slice(0, count).map((saved) => {
      const game = this.load(saved);
      return { id: saved.id, playedAt: playedAt(saved), view: game instanceof LocalGame ? show(game).view : null };
    });
    return { games, total: all.length };
  }

  deletePast(id: string): Promise<void> {
    return this.store.deletePast(id);
  }

  private apply(game: LocalGame, action: Action): Outcome {
    const { computer, unaided } = game.saved.setup;
    switch (action.type) {
      case 'pause':
      case 'resume':
        return { game: game.withPause(action.type === 'pause'), answer: OK };
      case 'take-back':
        if (!computer || unaided) return { game, ...refused('wrong-phase', 'this game has no takebacks') };
        return game.takeBack(opponent(computer.side));
      case 'choose':
        return this.run(game, chooseCommand(action.side, action.card));
      case 'move':
        if ((action.revision ?? game.saved.revision) !== game.saved.revision)
          return { game, ...refused('stale-ply', 'the game has changed') };
        return this.run(game, { ...action, lag: 0 });
      case 'agree-draw': {
        const offered = this.run(game, { type: 'draw', side: 'white', action: 'offer' });
        return this.run(offered.game, { type: 'draw', side: 'black', action: 'accept' });
      }
      default:
        return this.run(game, action);
    }
  }

  private run(game: LocalGame, command: Command) {
    return game.run(command, () => THROWS[Math.floor(this.world.random() * THROWS.length)] ?? []);
  }

  /** A card that comes with the position, the only possible one, or the computer's. */
  private cardAtStart(setup: Setup, side: Side): Card | null {
    const possible = possibleCards(startOf(setup), side);
    let card = setup.cards?.[side] ?? (possible.length === 1 ? possible[0] : null);
    while (!card && setup.computer?.side === side) {
      const picked = pickCard(this.world.random);
      if (possible.includes(picked)) card = picked;
    }
    return card ?? null;
  }

  private async change(decide: (game: Found) => Outcome): Promise<Report> {
    let outcome: Outcome = { game: null, answer: OK };
    await this.store.update((saved) => {
      outcome = decide(saved ? this.load(saved) : null);
      return { game: outcome.game instanceof LocalGame ? outcome.game.saved : saved, past: outcome.past };
    });
    const { game, answer } = outcome;
    this.known = game instanceof LocalGame ? game : null;
    return { answer, game: game instanceof LocalGame ? show(game) : game, durable: this.store.durable };
  }

  private load(saved: SavedGame): Found {
    try {
      return LocalGame.load(saved, this.known);
    } catch {
      return 'unreadable';
    }
  }
}

const playedAt = ({ changes }: SavedGame): number => changes[0]?.at ?? 0;

/** An aborted game has none. */
const hasScore = (game: LocalGame): boolean => (game.viewFor('spectator').result?.score ?? '*') !== '*';

function show(game: LocalGame): ShownGame {
  const { setup, paused } = game.saved;
  const duty = game.sealed.computerDuty;
  return {
    setup,
    paused,
    view: game.viewFor(setup.computer ? opponent(setup.computer.side) : 'spectator'),
    computerView: duty && game.viewFor(duty.side),
  };
}
