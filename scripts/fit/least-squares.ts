const dot = (a: number[], b: number[]): number =>
  a.reduce((sum, value, i) => sum + value * b[i], 0);

/** Gauss-Jordan elimination on a positive definite system, whose last column is its right side. */
function solveLinear(rows: number[][]): number[] {
  rows.forEach((pivot, i) => {
    for (const row of rows) {
      const factor = row === pivot ? 0 : row[i] / pivot[i];
      row.forEach((_, j) => (row[j] -= factor * pivot[j]));
    }
  });
  return rows.map((row, i) => row[rows.length] / row[i]);
}

/** One Gauss-Newton step on the logarithms of positive parameters. */
export function improve(
  parameters: number[],
  residualsOf: (parameters: number[]) => number[],
): number[] {
  const nudge = 0.03;
  const residuals = residualsOf(parameters);
  const slopes = parameters.map((value, i) =>
    residualsOf(parameters.with(i, value * Math.exp(nudge))).map(
      (residual, j) => (residual - residuals[j]) / nudge,
    ),
  );
  const step = solveLinear(
    slopes.map((slope) => [...slopes.map((other) => dot(slope, other)), -dot(slope, residuals)]),
  );
  return parameters.map((value, i) => value * Math.exp(Math.max(-0.5, Math.min(0.5, step[i]))));
}
