/** A mistake in how the program was started or set up. Its message says all, so it is printed without a stack. */
export class StartupError extends Error {
  override name = 'StartupError';
}
