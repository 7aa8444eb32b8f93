/** Why something was refused: a code for programs and a sentence for people. */
export interface Refusal<Code extends string = string> {
  readonly code: Code;
  readonly message: string;
}

export interface Refused<Code extends string = string> {
  readonly ok: false;
  readonly error: Refusal<Code>;
}

/** Refusals are values; exceptions are for bugs. */
export type Outcome<T, Code extends string = string> = { readonly ok: true; readonly value: T } | Refused<Code>;

export const accept = <T>(value: T): { ok: true; value: T } => ({ ok: true, value });

export const refuse = <Code extends string>(code: Code, message: string): Refused<Code> => ({
  ok: false,
  error: { code, message },
});

/** The value, for a caller to whom a refusal would be a bug. */
export function unwrap<T>(outcome: Outcome<T>): T {
  if (!outcome.ok) throw new Error(outcome.error.message);
  return outcome.value;
}
