import { useEffect, useState } from 'preact/hooks';
import { paceOf, SEARCH_SHARE } from '../../../shared/engine/pace.js';
import type { Move } from '../../../shared/rules/index.js';
import { local as t } from '../../content/locales/local/index.js';
import { acceptsDraw, analyse, think } from '../../engine/engine.js';
import type { Device } from '../../local/device.js';
import type { Action, ShownGame } from '../../local/messages.js';
import { randomHex } from '../../platform/random.js';
import { notify } from '../../ui/messages.js';

const pause = (ms: number) => new Promise((resolve) => setTimeout(resolve, ms));

/** Makes the computer's moves, and answers draw offers. With two tabs open both try, and the device takes the first. */
export function useComputer(device: Device, { view, computerView }: ShownGame): void {
  useEffect(() => {
    if (!computerView || computerView.you === 'spectator') return undefined;
    const side = computerView.you;
    const work = new AbortController();
    const decide = async (): Promise<Action> => {
      if (view.drawOffer === view.you) {
        return { type: 'draw', side, action: (await acceptsDraw(view, side, work)) ? 'accept' : 'decline' };
      }
      const seed = parseInt(randomHex().slice(0, 8), 16);
      // The pause goes by the person's view, so that it tells nothing of the computer's card.
      const pace = paceOf(view, side);
      const [move] = await Promise.all([think(computerView, seed, SEARCH_SHARE * pace, work), pause(pace)]);
      return { type: 'move', side, ply: view.ply, move, revision: view.version };
    };
    decide()
      .then(async (action) => {
        if (!work.signal.aborted) await device.act(action, view.id);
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
