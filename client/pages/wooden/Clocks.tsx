import { useEffect, useLayoutEffect, useMemo } from 'preact/hooks';
import type { Side } from '../../../shared/rules/index.js';
import { game as words } from '../../content/locales/game/index.js';
import { local as t } from '../../content/locales/local/index.js';
import { Clock } from '../../game/players/Clock.js';
import { TICK_MS } from '../../local/ticks.js';
import { tabVisible } from '../../platform/visibility.js';
import { IconButton } from '../../ui/Icon.js';
import type { WoodenClock } from './wooden-clock.js';
import { pause, runningSide, type WoodenProps } from './wooden-game.js';

/** Both clocks. They run only while they are in sight. */
export function Clocks({ game, clock, update }: WoodenProps & { clock: WoodenClock }) {
  const running = runningSide(game);
  const receivedAt = useMemo(() => performance.now(), [clock]);

  useLayoutEffect(() => {
    update(pause);
    return () => update(pause);
  }, [tabVisible.value]);
  useEffect(() => {
    const timer = running ? setInterval(() => update((charged) => charged), TICK_MS) : undefined;
    return () => clearInterval(timer);
  }, [running]);

  const clockOf = (side: Side) => (
    <div role="group" aria-label={words(side)}>
      <Clock clock={{ ...clock, running }} side={side} receivedAt={receivedAt} own />
    </div>
  );
  return (
    <div class="wooden-clocks">
      {clockOf('white')}
      <IconButton icon="pause" label={t('pause.do')} disabled={!running} onClick={() => update(pause)} />
      {clockOf('black')}
    </div>
  );
}
