import type { ComponentChildren } from 'preact';
import type { Side } from '../../../shared/rules/index.js';
import { Card, fateOf } from '../../board/Card.js';
import { game } from '../../content/locales/game/index.js';
import { room as t } from '../../content/locales/room/index.js';
import { cardLabels } from '../../content/labels.js';
import { Unread } from '../chat/Unread.js';
import { PlayerMenu, Tag } from '../conduct/PlayerMenu.js';
import { tagAmong } from '../conduct/tags.js';
import { GuessButton } from '../guess/GuessButton.js';
import { mayGuess } from '../guess/marks.js';
import { PlayerBar } from './PlayerBar.js';
import { playerName } from '../../content/words.js';
import { Clock } from './Clock.js';
import { slowParts } from '../slow/lazy.js';
import type { TableProps } from '../state/controller.js';

/** Gives what a player's bar shows in place of their card, which is `face`. */
export type CardPlace = (side: Side, face: ComponentChildren) => ComponentChildren;

interface SeatProps extends TableProps {
  readonly side: Side;
  readonly place: 'top' | 'bottom';
  readonly card?: CardPlace | undefined;
}

export function Seat({ controller, state, side, place, card: cardPlace }: SeatProps) {
  const { view, steps, position } = state;
  const player = view.players[side];
  const own = side === controller.side;
  const shown = controller.history.position.value;
  // During play, the opponent's card lies face down again in the turns before its crowning.
  const card = view.result || shown.isCrowned(side) ? view.cards[side] : null;
  // While disconnected, we can't tell who else is online.
  const present = controller.connected && player && !player.bot ? controller.server?.presence.value?.[side] : undefined;
  const slow = slowParts.value;

  const face = (!own || view.result) && view.proof.commitments[side] !== null && (
    <Card
      labels={cardLabels}
      side={side}
      card={card}
      fate={card ? fateOf(shown, side, card) : 'hidden'}
      position={shown}
    />
  );

  const table = { controller, state, side };
  const guessable = mayGuess(table, side);
  // At a shared device the card is its owner's button, so the guess has one of its own.
  const shared = controller.session.bothSides;
  const placed = guessable && !shared ? <GuessButton {...table}>{face}</GuessButton> : face;

  const status = (
    <>
      {player && <Tag tag={tagAmong(Object.values(view.players), player)} />}
      {slow && <slow.SeatRating view={view} side={side} />}
      {own && <span class="hint">{t('seat.you')}</span>}
      {/* Being away is the usual thing in a slow game. */}
      {!own && (view.days ? present : present !== undefined) && (
        <span class={`presence ${present ? 'here' : 'away'}`}>
          <span class={present ? 'visually-hidden' : undefined}>{t(present ? 'seat.here' : 'seat.away')}</span>
        </span>
      )}
      {!own && <PlayerMenu id={player?.id} name={playerName(player) ?? game(side)} gameId={view.id} />}
    </>
  );

  return (
    <PlayerBar
      side={side}
      place={place}
      name={player ? playerName(player) : t('seat.free')}
      steps={steps}
      position={shown}
      toMove={view.phase === 'playing' && position.turn === side}
      status={status}
    >
      {view.chat && controller.side && !own && <Unread controller={controller} />}
      {guessable && shared && <GuessButton {...table} />}
      {cardPlace ? cardPlace(side, placed) : placed}
      {view.clock && (
        <Clock clock={view.clock} side={side} receivedAt={state.receivedAt} own={controller.plays(side)} />
      )}
      {slow && <slow.TurnTime controller={controller} state={state} side={side} />}
    </PlayerBar>
  );
}
