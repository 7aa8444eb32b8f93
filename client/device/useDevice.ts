import { useEffect, useState } from 'preact/hooks';
import { Device } from '../local/device.js';
import type { GameKind } from '../local/setup.js';

/** The device's game of this kind, for as long as the page is open. */
export function useDevice(kind: GameKind): Device {
  const [device] = useState(() => new Device(kind));
  useEffect(() => () => void device.close(), [device]);
  return device;
}
