// Fills a page with rolls for 16 lanes. src/simulate/tape.ts makes the same page without SIMD.

export const PAGE_STEPS = 240;
export const PAGE_BYTES = 16 * PAGE_STEPS;

/** Four xoshiro128++ generators side by side: four vectors, one for each word of the state. */
export const GENERATORS = memory.data(64, 16);
/** The columns of src/simulate/bytes.ts: their thresholds, and then their action codes. */
export const COLUMNS = memory.data(32, 16);
/** One action code for each lane and step. */
export const PAGE = memory.data(PAGE_BYTES, 16);
const BYTES = memory.data(PAGE_BYTES, 16);
const SPARE_BYTES = memory.data(PAGE_BYTES, 16);
/** The rows that still hold a byte to reject. Listing them spares the hot loop a branch. */
const REDRAWS = memory.data(4 * PAGE_STEPS + 4, 4);

/** The top four of the 256 signed bytes are rejected, which leaves 7 for each of the 36 throws. */
const LAST_KEPT: i8 = 123;

function rotate(words: v128, bits: i32): v128 {
  return v128.or(i32x4.shl(words, bits), i32x4.shr_u(words, 32 - bits));
}

function draw(from: usize, rows: usize): void {
  let a = v128.load(GENERATORS, 0);
  let b = v128.load(GENERATORS, 16);
  let c = v128.load(GENERATORS, 32);
  let d = v128.load(GENERATORS, 48);
  for (let at = from; at < from + (rows << 4); at += 16) {
    v128.store(at, i32x4.add(rotate(i32x4.add(a, d), 7), a));
    const shifted = i32x4.shl(b, 9);
    c = v128.xor(c, a);
    d = v128.xor(d, b);
    b = v128.xor(b, c);
    a = v128.xor(a, d);
    c = v128.xor(c, shifted);
    d = rotate(d, 11);
  }
  v128.store(GENERATORS, a, 0);
  v128.store(GENERATORS, b, 16);
  v128.store(GENERATORS, c, 32);
  v128.store(GENERATORS, d, 48);
}

/** Writes a row's codes, lists the row if it must be drawn again, and returns the list's length. */
function decode(row: usize, bytes: v128, thresholds: v128, codes: v128, listed: usize): usize {
  const column = v128.and(bytes, i8x16.splat(15));
  const above = i8x16.gt_s(bytes, i8x16.swizzle(thresholds, column));
  v128.store(row, i8x16.swizzle(codes, i8x16.sub(column, above)), PAGE);
  store<usize>(listed << 2, row, REDRAWS);
  const rejected = i8x16.bitmask(i8x16.gt_s(bytes, i8x16.splat(LAST_KEPT)));
  return listed + <usize>(-rejected >>> 31);
}

export function fillPage(): void {
  const thresholds = v128.load(COLUMNS, 0);
  const codes = v128.load(COLUMNS, 16);
  let listed: usize = 0;
  draw(BYTES, PAGE_STEPS);
  for (let row: usize = 0; row < <usize>PAGE_BYTES; row += 16) {
    listed = inline.always(decode(row, v128.load(row, BYTES), thresholds, codes, listed));
  }
  while (listed > 0) {
    const rows = listed;
    listed = 0;
    draw(SPARE_BYTES, rows);
    for (let index: usize = 0; index < rows; index++) {
      const row = load<usize>(index << 2, REDRAWS);
      const old = v128.load(row, BYTES);
      const rejected = i8x16.gt_s(old, i8x16.splat(LAST_KEPT));
      const bytes = v128.bitselect(v128.load(index << 4, SPARE_BYTES), old, rejected);
      v128.store(row, bytes, BYTES);
      listed = inline.always(decode(row, bytes, thresholds, codes, listed));
    }
  }
}
