import { parseArgs, type ParseArgsConfig } from 'node:util';
import { describe } from '../platform/errors.js';

/** Takes the arguments after the command's name, and returns the exit code. */
export type CliCommand = (args: readonly string[]) => number | Promise<number>;

export class UsageError extends Error {
  override name = 'UsageError';
}

/** A command's options and its one operand, which is `fallback` if none is given. `what` names the operand. */
export function readArguments<Options extends NonNullable<ParseArgsConfig['options']>>(
  args: readonly string[],
  options: Options,
  what: string,
  fallback?: string,
): { values: ReturnType<typeof parseArgs<{ options: Options }>>['values']; operand: string } {
  try {
    const { values, positionals } = parseArgs({ args: [...args], options, allowPositionals: true });
    const [operand = fallback, ...others] = positionals;
    if (!operand || others.length > 0) throw new Error(`give one ${what}`);
    return { values, operand };
  } catch (error) {
    throw new UsageError(describe(error));
  }
}
