/** Takes the arguments after the command's name, and returns the exit code. */
export type CliCommand = (args: readonly string[]) => number | Promise<number>;

export class UsageError extends Error {
  override name = 'UsageError';
}
