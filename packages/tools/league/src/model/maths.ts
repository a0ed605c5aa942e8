// The linear algebra and `exp` that the fit needs, with bit-identical results on every machine.
export type Matrix = readonly (readonly number[])[];

/** The lower triangular L with L * transpose(L) = `matrix`, which must be positive definite. */
export function cholesky(matrix: Matrix): number[][] {
  const lower = matrix.map((_, row) => new Array<number>(row + 1).fill(0));
  for (let row = 0; row < matrix.length; row++) {
    for (let column = 0; column <= row; column++) {
      let rest = matrix[row][column];
      for (let k = 0; k < column; k++) rest -= lower[row][k] * lower[column][k];
      lower[row][column] = row === column ? Math.sqrt(rest) : rest / lower[column][column];
    }
  }
  return lower;
}

/** Solves L * x = `values` by forward substitution. */
export function solveLower(lower: Matrix, values: readonly number[]): number[] {
  const x = [...values];
  for (let row = 0; row < x.length; row++) {
    for (let k = 0; k < row; k++) x[row] -= lower[row][k] * x[k];
    x[row] /= lower[row][row];
  }
  return x;
}

/** Solves transpose(L) * x = `values` by back substitution. */
export function solveUpper(lower: Matrix, values: readonly number[]): number[] {
  const x = [...values];
  for (let row = x.length - 1; row >= 0; row--) {
    x[row] /= lower[row][row];
    for (let k = 0; k < row; k++) x[k] -= lower[row][k] * x[row];
  }
  return x;
}

/** The inverse of the matrix whose Cholesky factor is `lower`. */
export function inverseFrom(lower: Matrix): number[][] {
  return lower.map((_, column) => {
    const unit = lower.map((__, row) => Number(row === column));
    return solveUpper(lower, solveLower(lower, unit));
  });
}

const HALVINGS = 6;
const TERMS = 9;

/** A Taylor series with scaling and squaring, because `Math.exp` differs between engines. */
export function exp(x: number): number {
  const small = x / 2 ** HALVINGS;
  let power = 1;
  for (let term = TERMS; term > 0; term--) power = 1 + (small / term) * power;
  for (let i = 0; i < HALVINGS; i++) power *= power;
  return power;
}
