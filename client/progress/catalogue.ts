import type { Entry } from '../../shared/puzzles/catalogue.js';
import entries from '../../shared/puzzles/data/catalogue.json';

export const catalogue = entries as unknown as readonly Entry[];
