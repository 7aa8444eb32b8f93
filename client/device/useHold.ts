import { useEffect, useLayoutEffect, useState } from 'preact/hooks';
import { tabVisible } from '../platform/visibility.js';
import { byPointer } from '../ui/presses.js';

/** A press must last this long, so that brushing the button shows nothing. */
const HOLD_MS = 250;
/** How long `tapped` lasts, and how long a screen reader's click counts as holding. */
const LINGER_MS = 2500;

type State = 'idle' | 'pressed' | 'held' | 'tapped' | 'clicked';

const isPressKey = ({ key }: KeyboardEvent) => key === ' ' || key === 'Enter';

/** Tells whether a button is being held, by finger, mouse or key, or was only tapped. Spread `props` on it. */
export function useHold() {
  const [state, setState] = useState<State>('idle');
  const release = () => setState((now) => (now === 'pressed' ? 'tapped' : now === 'held' ? 'idle' : now));
  const cancel = () => setState('idle');

  useLayoutEffect(cancel, [tabVisible.value]);
  useEffect(() => {
    if (state === 'idle' || state === 'held') return undefined;
    const next = state === 'pressed' ? 'held' : 'idle';
    const timer = setTimeout(
      () => setState((now) => (now === state ? next : now)),
      state === 'pressed' ? HOLD_MS : LINGER_MS,
    );
    return () => clearTimeout(timer);
  }, [state]);

  const props = {
    onPointerDown: (event: PointerEvent) => event.button === 0 && setState('pressed'),
    onPointerUp: release,
    onPointerLeave: release,
    onPointerCancel: cancel,
    onBlur: cancel,
    onContextMenu: (event: Event) => event.preventDefault(),
    onKeyDown(event: KeyboardEvent) {
      if (!isPressKey(event)) return;
      event.preventDefault();
      if (!event.repeat) setState('pressed');
    },
    onKeyUp(event: KeyboardEvent) {
      if (!isPressKey(event)) return;
      event.preventDefault();
      release();
    },
    // A screen reader can only click.
    onClick: (event: MouseEvent) => !byPointer(event) && setState('clicked'),
  };
  return { held: state === 'held' || state === 'clicked', tapped: state === 'tapped', props };
}
