import { useSignal } from '@preact/signals';
import { useEffect } from 'preact/hooks';
import { push as t } from '../content/locales/push/index.js';
import { tabVisible } from '../platform/visibility.js';
import { checkPush, pushIsOn, pushObstacle, turnOffPush, turnOnPush, type PushFailure } from './push.js';

/** For a control that turns notifications on or off. */
export function usePush() {
  const busy = useSignal(false);
  const failure = useSignal<PushFailure | null>(null);
  // The player may have been to the browser's settings.
  const visible = tabVisible.value;
  useEffect(() => void (visible && checkPush()), [visible]);

  const turn = async (on: boolean) => {
    if (busy.value) return;
    busy.value = true;
    failure.value = null;
    const failed = await (on ? turnOnPush() : turnOffPush()).catch(() => 'service' as const);
    failure.value = pushObstacle.value ? null : failed;
    busy.value = false;
  };

  const obstacle = pushObstacle.value;
  return {
    known: obstacle !== undefined,
    possible: obstacle === null,
    on: pushIsOn(),
    busy: busy.value,
    /** What to tell the player if they can't be turned on, or just were not. */
    problem: obstacle ? t(`obstacle.${obstacle}`) : failure.value && t(`failure.${failure.value}`),
    turn,
  };
}
