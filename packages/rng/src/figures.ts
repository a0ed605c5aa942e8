// Numbers as the Oddsmith packages show them.

export function withCommas(value: number): string {
  return String(value).replace(/\B(?=(\d{3})+$)/g, ',');
}

/** A count with its noun: "1 game", "1,000 games". */
export function counted(count: number, noun: string): string {
  return `${withCommas(count)} ${noun}${count === 1 ? '' : 's'}`;
}

/** A share as a percentage, plainly rounded. For a chance, use `chanceText`. */
export function percent(share: number, decimals: number): string {
  const digits = (100 * share).toFixed(decimals);
  // Rounding can leave a difference of equals a hair below zero.
  return `${Number(digits) === 0 ? digits.replace('-', '') : digits}%`;
}

/**
 * A chance as a percentage, which is 0% or 100% only if it is certain. `error` is how far the
 * chance may be from the truth: one within that of either end is given as "under" or "over".
 */
export function chanceText(chance: number, decimals: number, error: number = 0): string {
  if (error === 0 && (chance === 0 || chance === 1)) return percent(chance, decimals);
  const lastDigit = 10 ** -(decimals + 2);
  const fromEnd = Math.max(0, Math.min(chance, 1 - chance));
  const text = percent(chance, decimals);
  if (fromEnd > error && parseFloat(text) % 100 !== 0) return text;
  const margin = lastDigit * Math.ceil((fromEnd + error) / lastDigit) || lastDigit;
  return chance < 0.5
    ? `under ${percent(margin, decimals)}`
    : `over ${percent(1 - margin, decimals)}`;
}

/** A share in percent, for a cell of a grid. A dash is what never came up. */
export function cellText(share: number, decimals: number): string {
  const lastDigit = 10 ** -decimals;
  const value = 100 * share;
  if (share === 0 || share === 1) return share === 0 ? '-' : 'all';
  if (value <= lastDigit / 2) return `<${lastDigit.toFixed(decimals)}`;
  if (value >= 100 - lastDigit / 2) return `>${(100 - lastDigit).toFixed(decimals)}`;
  return value.toFixed(decimals);
}
