export const sum = (numbers: readonly number[]): number => numbers.reduce((total, number) => total + number, 0);

export const mean = (numbers: readonly number[]): number => sum(numbers) / numbers.length;

export const variance = (numbers: readonly number[]): number =>
  Math.max(0, mean(numbers.map((number) => number ** 2)) - mean(numbers) ** 2);

/** Half the width of the mean's 95% interval. */
export const margin = (numbers: readonly number[]): number =>
  1.96 * Math.sqrt(variance(numbers) / (numbers.length - 1));
