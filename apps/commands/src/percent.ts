export function percent(share: number, decimals: number): string {
  const digits = (100 * share).toFixed(decimals);
  // Rounding can leave a difference of equals a hair below zero.
  return `${Number(digits) === 0 ? digits.replace('-', '') : digits}%`;
}

/** Decimals of a percentage that show about two digits of a run's interval. */
export function decimalsFor(trials: number): number {
  return Math.max(1, Math.floor(String(trials).length / 2));
}

/** Decimals of a percentage that are worth showing for a solver's bound. */
export function decimalsWithin(errorBound: number): number {
  return errorBound > 1e-9 ? 2 : 10;
}
