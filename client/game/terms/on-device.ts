import type { BotLevel } from '../../../shared/protocol/index.js';
import type { DiceSetting, Side } from '../../../shared/rules/types.js';
import { navigate } from '../../platform/router.js';

interface DeviceTerms {
  readonly level: BotLevel;
  readonly dice: DiceSetting;
  readonly side: Side | 'random';
  /** Whether the game has hints and takebacks. */
  readonly helps: boolean;
}

/** Begins a game against the computer on this device. */
export function playComputerOnDevice({ level, dice, side, helps }: DeviceTerms): void {
  navigate(`/practice#${new URLSearchParams({ level: String(level), dice, side, helps: helps ? 'on' : 'off' })}&begin`);
}
