import { useEffect, useRef } from 'preact/hooks';
import type { Result } from '../../../shared/rules/index.js';
import { Link } from '../../app/Link.js';
import { notify } from '../../app/messages.js';
import { navigate } from '../../platform/router.js';
import { roomPath } from '../../platform/urls.js';
import { common } from '../../content/locales/common/index.js';
import { room as t } from '../../content/locales/room/index.js';
import { joinRematch, seatIn } from '../../net/seats.js';
import { ResultSummary } from '../../table/ResultSummary.js';
import { Offer } from './Offer.js';
import type { RoomProps } from './room.js';

/** The side of the table once the game is over. */
export function Ending({ room, known, result }: RoomProps & { result: Result }) {
  const { view, steps } = known;
  return (
    <div class="table-section stack ending">
      <ResultSummary result={result} cards={view.cards} steps={steps} />
      <Rematch room={room} known={known} />
    </div>
  );
}

function Rematch({ room, known: { view } }: RoomProps) {
  const { offer, id } = view.rematch;
  const agreedBefore = useRef(id !== null);

  const follow = async (next: string) => {
    const seat = seatIn(room.id);
    const answer = seat && !seatIn(next) ? await joinRematch(seat) : null;
    if (answer?.ok === false) notify(common(`error.${answer.error.code}`));
    else navigate(roomPath(next));
  };

  // Players are taken along to a rematch as it is agreed, but not when they come back to review this game.
  useEffect(() => {
    if (id && room.side && !agreedBefore.current) void follow(id);
  }, [id]);

  if (!id && offer && room.side) return <Offer room={room} kind="rematch" by={offer} />;
  return (
    <div class="row">
      {id && (
        <button type="button" class="button primary" onClick={() => void follow(id)}>
          {t('rematch.follow')}
        </button>
      )}
      {!id && room.side && view.players.white && view.players.black && (
        <button type="button" class="button primary" onClick={() => void room.ask('rematch', { action: 'offer' })}>
          {t('rematch.do')}
        </button>
      )}
      <Link to="/" class="button">
        {t('newGame')}
      </Link>
    </div>
  );
}
