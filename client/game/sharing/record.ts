import type { View } from '../../../shared/protocol/index.js';
import { writePgn } from '../../../shared/record/pgn.js';
import { SIDES } from '../../../shared/rules/index.js';

/** The record of a game on this device, where every game against the computer is practice. */
export const recordOf = (view: View): string =>
  writePgn(view, '?', SIDES.some((side) => view.players[side]?.bot) ? { Event: 'El rey oculto: practice' } : {});
