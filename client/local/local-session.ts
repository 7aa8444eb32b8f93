import { refuse } from '../../shared/common/outcome.js';
import type { CommandName, Payload, View } from '../../shared/protocol/index.js';
import { opponent, startOf, type Side } from '../../shared/rules/index.js';
import type { Reply, Session } from '../session/session.js';
import type { Device } from './device.js';
import type { Action } from './messages.js';

const UNSUPPORTED = refuse('bad-request', "a game on this device can't do that");

/** The commands that a table sends here, as actions of the side that gives them. */
const ACTIONS: { [Name in CommandName]?: (side: Side, payload: Payload<Name>) => Action } = {
  choose: (side, { card }) => ({ type: 'choose', side, card }),
  move: (side, { ply, move }) => ({ type: 'move', side, ply, move }),
  resign: (side) => ({ type: 'resign', side }),
  abort: (side) => ({ type: 'abort', side }),
  draw: (side, { action }) => ({ type: 'draw', side, action }),
};

/** The game that the device has now, as the table sees it. Every view holds the whole log. */
export class LocalSession implements Session {
  readonly id: string;
  readonly bothSides: boolean;
  closed = false;
  private unsubscribe?: () => void;

  constructor(
    private readonly device: Device,
    private view: View,
  ) {
    this.id = view.id;
    this.bothSides = view.you === 'spectator';
  }

  onView(listener: (view: View, first: boolean) => void): void {
    this.unsubscribe = this.device.stored.subscribe(() => {
      const view = this.device.game?.view;
      if (view?.id === this.id) listener((this.view = view), true);
    });
  }

  async send<Name extends CommandName>(name: Name, payload: Payload<Name>): Promise<Reply> {
    const action = ACTIONS[name]?.(this.sender(), payload);
    return action ? this.device.act(action, this.id) : UNSUPPORTED;
  }

  close(): void {
    this.closed = true;
    this.unsubscribe?.();
  }

  /** With two people at the screen, it is the side to move. */
  private sender(): Side {
    const { you, ply } = this.view;
    if (you !== 'spectator') return you;
    const { turn } = startOf(this.view);
    return ply % 2 === 0 ? turn : opponent(turn);
  }
}
