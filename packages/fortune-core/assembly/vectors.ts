// The solver's arithmetic on long vectors of doubles. It knows no rule: src/solve/ writes the plans.
// Lengths are multiples of 8 unless they say otherwise.

export const FREE = __heap_base;

const CHUNK: usize = 256;
const SUMS = memory.data(8 * 256, 16);
const SOURCES = memory.data(4 * 16, 16);

/** Adds up `terms` rows, from element `first` for `count` (rounded up to 16), into SUMS. */
function sumRows(weights: usize, terms: usize, first: usize, count: usize): void {
  for (let at: usize = 0; at < count << 3; at += 128) {
    let a = f64x2.splat(0);
    let b = a;
    let c = a;
    let d = a;
    let e = a;
    let f = a;
    let g = a;
    let h = a;
    const offset = (first << 3) + at;
    for (let term: usize = 0; term < terms; term++) {
      const weight = v128.load64_splat(weights + (term << 4));
      const source = load<usize>(term << 2, SOURCES) + offset;
      a = f64x2.add(a, f64x2.mul(weight, v128.load(source, 0)));
      b = f64x2.add(b, f64x2.mul(weight, v128.load(source, 16)));
      c = f64x2.add(c, f64x2.mul(weight, v128.load(source, 32)));
      d = f64x2.add(d, f64x2.mul(weight, v128.load(source, 48)));
      e = f64x2.add(e, f64x2.mul(weight, v128.load(source, 64)));
      f = f64x2.add(f, f64x2.mul(weight, v128.load(source, 80)));
      g = f64x2.add(g, f64x2.mul(weight, v128.load(source, 96)));
      h = f64x2.add(h, f64x2.mul(weight, v128.load(source, 112)));
    }
    v128.store(at, a, SUMS + 0);
    v128.store(at, b, SUMS + 16);
    v128.store(at, c, SUMS + 32);
    v128.store(at, d, SUMS + 48);
    v128.store(at, e, SUMS + 64);
    v128.store(at, f, SUMS + 80);
    v128.store(at, g, SUMS + 96);
    v128.store(at, h, SUMS + 112);
  }
}

/**
 * Works one row of a plan (see src/solve/plan.ts), and returns the address of the next.
 * With `exits` 0, the terms that read them are left out.
 */
export function workRow(row: usize, from: usize, to: usize, exits: usize, constant: f64): usize {
  const length = load<usize>(row, 0);
  const places = load<usize>(row, 4);
  const board = to + load<usize>(row, 8);
  const own = <usize>load<u16>(row, 12);
  const all = <usize>load<u16>(row, 14);
  const terms = row + 16;
  for (let term: usize = 0; term < all; term++) {
    store<usize>(
      term << 2,
      load<usize>(terms + (term << 4), 8) + (term < own ? from : exits),
      SOURCES,
    );
  }
  for (let first: usize = 0; first < length; first += CHUNK) {
    const count = min(CHUNK, length - first);
    sumRows(terms, exits ? all : own, first, count);
    const place = places + (first << 2);
    for (let i: usize = 0; i < count; i++) {
      store<f64>(board + load<usize>(place + (i << 2)), load<f64>(i << 3, SUMS) + constant);
    }
  }
  return terms + (all << 4);
}

/** out = a + x b + y c */
export function mix(out: usize, a: usize, x: f64, b: usize, y: f64, c: usize, length: usize): void {
  const xs = f64x2.splat(x);
  const ys = f64x2.splat(y);
  for (let at: usize = 0; at < length << 3; at += 16) {
    const change = f64x2.add(f64x2.mul(xs, v128.load(b + at)), f64x2.mul(ys, v128.load(c + at)));
    v128.store(out + at, f64x2.add(v128.load(a + at), change));
  }
}

/** `b` is read at offsets under `mask`, so that a short vector can stand for a periodic long one. */
export function dot(a: usize, b: usize, mask: usize, length: usize): f64 {
  let even = f64x2.splat(0);
  let odd = even;
  for (let at: usize = 0; at < length << 3; at += 32) {
    const other = b + (at & mask);
    even = f64x2.add(even, f64x2.mul(v128.load(a + at, 0), v128.load(other, 0)));
    odd = f64x2.add(odd, f64x2.mul(v128.load(a + at, 16), v128.load(other, 16)));
  }
  const sums = f64x2.add(even, odd);
  return f64x2.extract_lane(sums, 0) + f64x2.extract_lane(sums, 1);
}

/** The largest size of any element, or NaN if one is. */
export function largest(a: usize, length: usize): f64 {
  let most = f64x2.splat(0);
  let sums = most;
  for (let at: usize = 0; at < length << 3; at += 32) {
    const even = f64x2.abs(v128.load(a + at, 0));
    const odd = f64x2.abs(v128.load(a + at, 16));
    most = f64x2.pmax(most, f64x2.pmax(even, odd));
    sums = f64x2.add(sums, f64x2.add(even, odd));
  }
  const sum = f64x2.extract_lane(sums, 0) + f64x2.extract_lane(sums, 1);
  return isNaN(sum) ? sum : max(f64x2.extract_lane(most, 0), f64x2.extract_lane(most, 1));
}
