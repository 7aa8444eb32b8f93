import type { Standing } from '../protocol/index.js';

/** Names that look the same, however their accents and spaces were typed. */
const lookOf = (name: string): string => name.normalize('NFKC').replace(/\s+/g, ' ');

/** A different name for each player, by their id. Namesakes get the number in which they joined: "Ana (3)". */
export function distinctNames(
  standings: readonly Standing[],
  unnamed: (number: number) => string,
): Map<string, string> {
  const rows = standings.map(({ player, name, number }) => ({
    player,
    number,
    name: name ?? unnamed(number),
    numbered: name === null,
  }));
  // Someone may have typed the very name that another has just been given, so it is done until nothing clashes.
  for (;;) {
    const uses = new Map<string, number>();
    for (const look of rows.map(({ name }) => lookOf(name))) uses.set(look, (uses.get(look) ?? 0) + 1);
    const clashing = rows.filter(({ name, numbered }) => !numbered && uses.get(lookOf(name)) !== 1);
    if (clashing.length === 0) return new Map(rows.map(({ player, name }) => [player, name]));
    for (const row of clashing) Object.assign(row, { name: `${row.name} (${row.number})`, numbered: true });
  }
}
