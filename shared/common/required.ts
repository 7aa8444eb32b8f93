/** A value that can't be missing unless the program or its own data is wrong. It throws if it is. */
export function required<T>(value: T | null | undefined): T {
  if (value === null || value === undefined) throw new TypeError('a required value is missing');
  return value;
}
