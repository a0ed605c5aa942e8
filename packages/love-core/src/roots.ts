/** The largest whole number whose square divides `square`: 3 for 18, as √18 is 3√2. */
export function wholeFactor(square: number): number {
  let factor = Math.floor(Math.sqrt(square));
  while (factor > 1 && square % (factor * factor) !== 0) factor--;
  return factor;
}

/** √`square` times 2^`bits`, rounded down, by Newton's method from above. */
export function scaledRoot(square: number, bits: bigint): bigint {
  const target = BigInt(square) << (2n * bits);
  let root = BigInt(Math.ceil(Math.sqrt(square))) << bits;
  while (root * root > target) root = (root + target / root) >> 1n;
  return root;
}
