import { useLayoutEffect, useRef } from 'preact/hooks';
import type { OfferAction } from '../../../shared/protocol/index.js';
import { room as t } from '../../content/locales/room/index.js';
import { SafeButton } from '../../ui/SafeButton.js';
import type { GameController, TableProps } from '../state/controller.js';

/** The opponent's standing offer. It waits while the connection is down, when no answer could be sent. */
export function Offer({ controller, state: { view } }: TableProps) {
  const kind = view.result ? 'rematch' : 'draw';
  const by = view.result ? !view.rematch.id && view.rematch.offer : view.drawOffer;
  if (!by || !controller.side || by === controller.side || !controller.connected) return null;
  return <Question key={kind} controller={controller} kind={kind} />;
}

function Question({ controller, kind }: { controller: GameController; kind: 'draw' | 'rematch' }) {
  const answer = (action: OfferAction) => () => void controller.send(kind, { action });
  return (
    <div ref={useVisibleTop()} class="prompt offer">
      <p>{t(`${kind}.offered`)}</p>
      <SafeButton class="button primary" onClick={answer('accept')}>
        {t('offer.accept')}
      </SafeButton>
      <SafeButton class="button" onClick={answer('decline')}>
        {t('offer.decline')}
      </SafeButton>
    </div>
  );
}

/** Keeps `--visible-top` at the top of what can be seen. A phone's keyboard pushes even fixed elements above it. */
function useVisibleTop() {
  const element = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const follow = () => element.current?.style.setProperty('--visible-top', `${visualViewport?.offsetTop ?? 0}px`);
    const listening = new AbortController();
    for (const type of ['scroll', 'resize']) visualViewport?.addEventListener(type, follow, listening);
    follow();
    return () => listening.abort();
  }, []);
  return element;
}
