/** The failures that the server expects. Any other exception is a bug. */

/** A mistake in how the program was started or set up. Its message says all, so it is printed without a stack. */
export class StartupError extends Error {
  override name = 'StartupError';
}

/** The store did not do what was asked. If it was a write, it may have been committed all the same. */
export class StoreFailure extends Error {
  override name = 'StoreFailure';

  constructor(
    message: string,
    /** The database is up and objected to the rows themselves, so the same query would fail again. */
    readonly permanent = false,
  ) {
    super(message);
  }
}

/** One game's rows can't be read or written, though the store works for other games. */
export class GameFailure extends StoreFailure {
  override name = 'GameFailure';

  constructor(message: string) {
    super(message, true);
  }
}

export const SALVAGE_HINT = '"rey-oculto backup --salvage FILE" saves what can still be read, and lists the rest';

export const isPermanent = (error: unknown): error is StoreFailure => error instanceof StoreFailure && error.permanent;

export const codeOf = (error: unknown): string =>
  error instanceof Error && 'code' in error && typeof error.code === 'string' ? error.code : '';

export function describe(error: unknown): string {
  if (error instanceof AggregateError) return error.errors.map(describe).join('; ');
  return error instanceof Error ? error.message : String(error);
}
