/** The store did not do what was asked. If it was a write, it may have been committed all the same. */
export class StoreFailure extends Error {
  override name = 'StoreFailure';
}

/** Keeps only a driver error's message: its other fields can quote a row, and rows hold secrets. */
export async function attempt<T>(query: Promise<T>): Promise<T> {
  try {
    return await query;
  } catch (error) {
    throw new StoreFailure(describe(error));
  }
}

export function describe(error: unknown): string {
  if (error instanceof AggregateError) return error.errors.map(describe).join('; ');
  return error instanceof Error ? error.message : String(error);
}
