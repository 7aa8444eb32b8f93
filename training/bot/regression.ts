export const sigmoid = (logOdds: number): number => 1 / (1 + Math.exp(-logOdds));

/** How strongly each weight is held to where it was, which settles the terms that the games say little about. */
const INERTIA = 60;
const NEWTON_STEPS = 2;

export interface Sample {
  readonly inputs: Float32Array;
  target: number;
}

/** Logistic regression by Newton's method, starting from and held near `prior`. */
export function fitLogistic(samples: readonly Sample[], prior: number[]): number[] {
  const size = prior.length;
  let weights = prior;
  for (let step = 0; step < NEWTON_STEPS; step++) {
    // Each row is the Hessian's, followed by the gradient's entry.
    const rows = prior.map(() => new Float64Array(size + 1));
    for (const { inputs, target } of samples) {
      let logOdds = 0;
      for (let i = 0; i < size; i++) logOdds += inputs[i]! * weights[i]!;
      const predicted = sigmoid(logOdds);
      for (let i = 0; i < size; i++) {
        if (inputs[i] === 0) continue;
        const row = rows[i]!;
        const scale = inputs[i]! * predicted * (1 - predicted);
        for (let j = 0; j < size; j++) row[j]! += scale * inputs[j]!;
        row[size]! += inputs[i]! * (target - predicted);
      }
    }
    rows.forEach((row, i) => {
      row[i]! += INERTIA;
      row[size]! += INERTIA * (prior[i]! - weights[i]!);
    });
    weights = solve(rows).map((change, i) => weights[i]! + change);
  }
  return weights;
}

/** Gauss-Jordan elimination. The matrix is positive definite, so it needs no pivoting. */
function solve(rows: Float64Array[]): number[] {
  rows.forEach((pivot, i) => {
    for (const row of rows) {
      const factor = row[i]! / pivot[i]!;
      if (row !== pivot) pivot.forEach((entry, j) => (row[j]! -= factor * entry));
    }
  });
  return rows.map((row, i) => row.at(-1)! / row[i]!);
}
