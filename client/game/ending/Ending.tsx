import './ending.css';
import type { ComponentChildren } from 'preact';
import { useEffect, useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import { opponent, SIDES, type Result } from '../../../shared/rules/index.js';
import { useModule } from '../../platform/lazy.js';
import { Link } from '../../ui/navigation.js';
import { SafeButton } from '../../ui/SafeButton.js';
import { room as t } from '../../content/locales/room/index.js';
import { resultHeadline, scoreText } from '../../content/words.js';
import { markOf } from '../guess/marks.js';
import { useTurnInAddress } from '../history/turn-link.js';
import type { TableProps } from '../state/controller.js';
import { declinedOffer } from '../state/status.js';
import type { NextLevelProps } from './NextLevel.js';
import { ShownCards } from './ShownCards.js';
import type { RevealState } from './useReveal.js';

interface EndingProps extends TableProps {
  readonly result: Result;
  readonly reveal: RevealState;
  /** The buttons that lead to the next game. */
  readonly children: ComponentChildren;
  /** The game's record, by which a game with no address is opened for review. */
  readonly record?: () => string;
  /** Whether the game had hints and takebacks. */
  readonly aided?: boolean;
}

/** The panel beside the board once the game is over: what to do next, and the way to and from the reveal. */
export function Ending({ controller, state, result, reveal, children, record, aided = false }: EndingProps) {
  const { view, steps } = state;
  const { history, side } = controller;
  const toggle = useFocusFromReveal(reveal.open);
  const offered = side && view.rematch.offer === side && !view.rematch.id;
  const news = offered ? t('rematch.sent') : declinedOffer(view) === 'rematch' && t('rematch.declined');
  // A game from a set-up position says little about a level.
  const level = side && result.score !== '*' && !view.start && view.players[opponent(side)]?.bot;
  useTurnInAddress(history);
  useEffect(() => {
    if (!side && !SIDES.some((owner) => markOf(view.id, owner))) return;
    // If it can't be fetched, the game is counted when it is next opened, or on the player's page.
    import('./record-progress.js')
      .then(({ recordProgress }) => recordProgress({ controller, state }, aided))
      .catch(() => undefined);
  }, [view.id, side]);

  return (
    <div class="ending">
      <div class="ending-status">
        {news ? (
          <p class="news">{news}</p>
        ) : level && reveal.open ? (
          <LazyNextLevel view={view} result={result} level={level} practice={!controller.server} />
        ) : (
          <p>
            {resultHeadline(result)} {result.score !== '*' && scoreText(result.score)}
          </p>
        )}
        <button ref={toggle} type="button" onClick={reveal.open ? reveal.putAside : reveal.show}>
          {t(reveal.open ? 'end.board' : 'end.show')}
        </button>
      </div>
      <div class="ending-buttons">
        {children}
        {result.score !== '*' && steps.some(({ piece }) => piece) && <ReviewLink {...{ controller, state, record }} />}
      </div>
      {!reveal.open && (
        <ShownCards
          cards={view.cards}
          steps={steps}
          ply={history.ply.value}
          gameId={view.id}
          you={side}
          onTurn={(ply) => history.goTo(ply)}
        />
      )}
    </div>
  );
}

function ReviewLink({
  controller: { side },
  state: { view },
  record,
}: Pick<EndingProps, 'controller' | 'state' | 'record'>) {
  const game = useMemo(() => (record ? `pgn=${encodeURIComponent(record())}` : `game=${view.id}`), [view]);
  return (
    <Link to={`/review#${game}${side ? `&side=${side}` : ''}`} class="button">
      {t('end.review')}
    </Link>
  );
}

function LazyNextLevel(props: NextLevelProps) {
  const module = useModule(() => import('./NextLevel.js'));
  return module && module !== 'failed' ? <module.NextLevel {...props} /> : <span />;
}

/** If the focus was in the reveal as it closed, it goes to the button that brings the reveal back. */
function useFocusFromReveal(open: boolean) {
  const button = useRef<HTMLButtonElement>(null);
  const wasOpen = useRef(open);
  useLayoutEffect(() => {
    const focusLost = wasOpen.current && !open && document.activeElement === document.body;
    if (focusLost) button.current?.focus({ preventScroll: true });
    wasOpen.current = open;
  }, [open]);
  return button;
}

/** One button that offers, withdraws or follows a rematch. Offering one while the opponent does too agrees to it. */
export function Rematch({ controller, state: { view } }: TableProps) {
  const { offer, id } = view.rematch;
  const agreedBefore = useRef(id !== null);

  // Players are taken along to a rematch as it is agreed, but not when they come back to look at this game.
  useEffect(() => {
    if (id && controller.side && !agreedBefore.current) void controller.followRematch(id);
  }, [id]);

  if (id) {
    return (
      <SafeButton key="follow" mayMove class="button primary" onClick={() => void controller.followRematch(id)}>
        {t('rematch.follow')}
      </SafeButton>
    );
  }
  if (!controller.side || !view.players.white || !view.players.black) return null;
  const action = offer === controller.side ? 'decline' : 'offer';
  return (
    <SafeButton
      key={action}
      mayMove
      class={action === 'offer' ? 'button primary' : 'button'}
      onClick={() => void controller.send('rematch', { action })}
    >
      {t(action === 'offer' ? 'rematch.do' : 'offer.withdraw')}
    </SafeButton>
  );
}
