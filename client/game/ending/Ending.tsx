import { useEffect, useRef } from 'preact/hooks';
import type { Result } from '../../../shared/rules/index.js';
import { Link } from '../../ui/navigation.js';
import { room as t } from '../../content/locales/room/index.js';
import { ResultSummary } from './ResultSummary.js';
import { Offer } from '../play/Offer.js';
import type { TableProps } from '../state/controller.js';

/** The panel beside the board once the game is over. */
export function Ending({ controller, state, result }: TableProps & { result: Result }) {
  const { view, steps } = state;
  return (
    <div class="table-section stack ending">
      <ResultSummary result={result} cards={view.cards} steps={steps} />
      <Rematch controller={controller} state={state} />
    </div>
  );
}

function Rematch({ controller, state: { view } }: TableProps) {
  const { offer, id } = view.rematch;
  const agreedBefore = useRef(id !== null);

  // Players are taken along to a rematch as it is agreed, but not when they come back to review this game.
  useEffect(() => {
    if (id && controller.side && !agreedBefore.current) void controller.followRematch(id);
  }, [id]);

  if (!id && offer && controller.side) return <Offer controller={controller} kind="rematch" by={offer} />;
  return (
    <div class="row">
      {id && (
        <button type="button" class="button primary" onClick={() => void controller.followRematch(id)}>
          {t('rematch.follow')}
        </button>
      )}
      {!id && controller.side && view.players.white && view.players.black && (
        <button
          type="button"
          class="button primary"
          onClick={() => void controller.send('rematch', { action: 'offer' })}
        >
          {t('rematch.do')}
        </button>
      )}
      <Link to="/" class="button">
        {t('newGame')}
      </Link>
    </div>
  );
}
