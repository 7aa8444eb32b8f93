/** The trained network of each dice setting. Importing this file is what loads the weights. */
import type { DiceSetting } from '../rules/index.js';
import { bytesOf, Network } from './network.js';
import { unpack } from './packed-weights.js';
import { WEIGHTS as kinds } from './weights/kinds.js';
import { WEIGHTS as off } from './weights/off.js';
import { WEIGHTS as pieces } from './weights/pieces.js';

const PACKED = { pieces, kinds, off };
const networks: Partial<Record<DiceSetting, Network>> = {};

export const trainedNetwork = (dice: DiceSetting): Network =>
  (networks[dice] ??= new Network(dice, unpack(bytesOf(PACKED[dice]))));
