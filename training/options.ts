import { parseArgs } from 'node:util';
import { DICE_SETTINGS, type DiceSetting } from '../shared/rules/index.js';

export function wholeNumber(name: string, text: string): number {
  if (!/^\d+$/.test(text)) throw new Error(`--${name} must be a whole number`);
  return Number(text);
}

export function diceSetting(text: string): DiceSetting {
  const dice = DICE_SETTINGS.find((setting) => setting === text);
  if (!dice) throw new Error(`--dice must be one of ${DICE_SETTINGS.join(', ')}`);
  return dice;
}

/** The command line's `--name 123` options, with these defaults. */
export function wholeNumbers<Name extends string>(defaults: Record<Name, number>): Record<Name, number> {
  const options = Object.fromEntries(Object.keys(defaults).map((name) => [name, { type: 'string' } as const]));
  const given = Object.entries(parseArgs({ options }).values);
  return { ...defaults, ...Object.fromEntries(given.map(([name, text]) => [name, wholeNumber(name, String(text))])) };
}
