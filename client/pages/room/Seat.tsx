import type { Side } from '../../../shared/rules/index.js';
import { Card } from '../../components/Card.js';
import { room as t } from '../../content/locales/room/index.js';
import { PlayerBar } from '../../table/PlayerBar.js';
import { fateOf } from '../../table/ResultSummary.js';
import { playerName } from '../../content/words.js';
import { Clock } from './Clock.js';
import type { RoomProps } from './room.js';

export function Seat({ room, known, side, place }: RoomProps & { side: Side; place: 'top' | 'bottom' }) {
  const { view, steps, position } = known;
  const player = view.players[side];
  const own = side === room.side;
  const card = view.cards[side];
  // Without a line of our own, we know nothing of anyone's.
  const present = room.online && player && !player.bot ? room.presence.value?.[side] : undefined;

  const status = (
    <>
      {own && <span class="hint">{t('seat.you')}</span>}
      {!own && present !== undefined && (
        <span class={`presence ${present ? 'here' : 'away'}`}>
          <span class={present ? 'visually-hidden' : undefined}>{t(present ? 'seat.here' : 'seat.away')}</span>
        </span>
      )}
    </>
  );

  return (
    <PlayerBar
      side={side}
      place={place}
      name={player ? playerName(player) : t('seat.free')}
      steps={steps}
      position={room.history.position.value}
      toMove={view.phase === 'playing' && position.turn === side}
      status={status}
    >
      {!own && view.proof.commitments[side] && (
        <Card side={side} card={card} fate={card ? fateOf(position, side, card) : 'hidden'} />
      )}
      {view.clock && <Clock clock={view.clock} side={side} at={known.at} own={own} />}
    </PlayerBar>
  );
}
