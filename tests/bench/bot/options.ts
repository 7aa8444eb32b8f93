import { parseArgs } from 'node:util';

/** The command line's `--name 123` options, with these defaults. */
export function wholeNumbers(defaults) {
  const options = Object.fromEntries(Object.keys(defaults).map((name) => [name, { type: 'string' }]));
  const numbers = { ...defaults };
  for (const [name, value] of Object.entries(parseArgs({ options }).values)) {
    if (!/^\d+$/.test(value)) throw new Error(`--${name} must be a whole number`);
    numbers[name] = Number(value);
  }
  return numbers;
}
