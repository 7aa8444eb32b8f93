import { useEffect, useState } from 'preact/hooks';
import { paceOf } from '../../../shared/engine/manners.js';
import type { Move } from '../../../shared/rules/index.js';
import { local as t } from '../../content/locales/local/index.js';
import { analyse, think } from '../../engine/engine.js';
import type { Device } from '../../local/device.js';
import type { ShownGame } from '../../local/messages.js';
import { randomHex } from '../../platform/random.js';
import { notify } from '../../ui/messages.js';

const pause = (ms: number) => new Promise((resolve) => setTimeout(resolve, ms));

/** Makes the computer's moves. With two tabs open both try, and the device takes the first. */
export function useComputer(device: Device, { view, computerView }: ShownGame): void {
  useEffect(() => {
    if (!computerView || computerView.you === 'spectator') return undefined;
    const side = computerView.you;
    const work = new AbortController();
    const seed = parseInt(randomHex().slice(0, 8), 16);
    // The pause goes by the person's view, so that it tells nothing of the computer's card.
    Promise.all([think(computerView, { seed }, work), pause(paceOf(view, side))])
      .then(async ([move]) => {
        if (!work.signal.aborted)
          await device.act({ type: 'move', side, ply: view.ply, move, revision: view.version }, view.id);
      })
      .catch(() => (device.failed.value = true));
    return () => work.abort();
  }, [device, view.version]);
}

/** The best move by what the person knows, from when it is asked for until the game changes. Null while it is sought. */
export function useHint({ view }: ShownGame): { hint?: { readonly move: Move | null }; askHint: () => void } {
  const [hint, setHint] = useState<{ version: number; move: Move | null } | null>(null);
  const { version, start, dice, cards, log } = view;
  const asked = hint?.version === version;

  useEffect(() => {
    if (!asked) return undefined;
    const work = new AbortController();
    analyse({ start, dice, cards, turns: log.turns, throw: view.throw }, work).then(
      ({ moves }) => setHint({ version, move: moves[0]?.move ?? null }),
      () => {
        setHint(null);
        notify(t('hint.failed'));
      },
    );
    return () => work.abort();
  }, [asked, version]);

  return { hint: asked ? hint : undefined, askHint: () => setHint(asked ? hint : { version, move: null }) };
}
