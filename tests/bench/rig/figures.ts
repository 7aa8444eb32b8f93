import { scoped } from './host.js';

export const percentile = (values, share) => values.toSorted((a, b) => a - b)[Math.ceil(share * values.length) - 1];

export const median = (values) => percentile(values, 0.5);

/**
 * Measures each entry in turn, `rounds` times over, so that the machine's moods fall on all alike.
 * `measure` returns named numbers; the result has the median of each, by the entry's name.
 */
export async function interleave(rounds, entries, measure) {
  const samples = new Map(entries.map(({ name }) => [name, []]));
  for (let round = 0; round < rounds; round++) {
    for (const entry of entries) {
      const sample = await scoped(() => measure(entry));
      console.error(
        `  ${entry.name}: ${Object.entries(sample)
          .map(([key, value]) => `${key} ${show(value)}`)
          .join(', ')}`,
      );
      samples.get(entry.name).push(sample);
    }
  }
  const medians = (taken) =>
    Object.fromEntries(Object.keys(taken[0]).map((key) => [key, median(taken.map((sample) => sample[key]))]));
  return Object.fromEntries([...samples].map(([name, taken]) => [name, medians(taken)]));
}

export function show(value) {
  if (!Number.isFinite(value)) throw new Error(`a measurement came out as ${value}`);
  return value.toLocaleString('en', { maximumSignificantDigits: 3 });
}

/** "1.5 × (30 against 20 µs)" */
export const ratio = (ours, theirs, unit) => `${show(ours / theirs)} × (${show(ours)} against ${show(theirs)} ${unit})`;
