// The loops of src/simulate/batch.ts without JavaScript's bounds checks. Both count the same.

const WORDS = 2048;

/** A xoshiro128++ state. */
export const STATE = memory.data(16, 4);
export const DISTANCES = memory.data(16 << 14, 16);
/** The random words, which are read as halves. */
const HALVES = memory.data(4 * WORDS, 16);
export const ROWS = memory.data(4 * WORDS, 4);
export const CLOSE = memory.data(4 * WORDS, 4);
/** Clear wins, the Player's score, the Rival's, and the length of CLOSE. */
export const SUMS = memory.data(32, 8);

function fillWords(): void {
  let a = load<u32>(STATE, 0);
  let b = load<u32>(STATE, 4);
  let c = load<u32>(STATE, 8);
  let d = load<u32>(STATE, 12);
  for (let at: usize = 0; at < 4 * WORDS; at += 4) {
    store<u32>(at, rotl(a + d, 7) + a, HALVES);
    const shifted = b << 9;
    c ^= a;
    d ^= b;
    b ^= c;
    a ^= d;
    c ^= shifted;
    d = rotl(d, 11);
  }
  store<u32>(STATE, a, 0);
  store<u32>(STATE, b, 4);
  store<u32>(STATE, c, 8);
  store<u32>(STATE, d, 12);
}

export function draw(choices: u32): usize {
  const rejected = <u32>0x10000 % choices;
  const allChoices = i16x8.splat(<i16>choices);
  const allRejected = i16x8.splat(<i16>rejected);
  let end: usize = 0;
  fillWords();
  // Eight halves are taken at once, unless one of them is rejected.
  for (let first: usize = 0; first < 4 * WORDS; first += 16) {
    const halves = v128.load(first, HALVES);
    if (!v128.any_true(i16x8.lt_u(i16x8.mul(halves, allChoices), allRejected))) {
      const low = i32x4.shr_u(i32x4.extmul_low_i16x8_u(halves, allChoices), 16);
      const high = i32x4.shr_u(i32x4.extmul_high_i16x8_u(halves, allChoices), 16);
      v128.store(end, i16x8.narrow_i32x4_u(low, high), ROWS);
      end += 16;
      continue;
    }
    for (let at = first; at < first + 16; at += 2) {
      const product = <u32>load<u16>(at, HALVES) * choices;
      store<u16>(end, product >> 16, ROWS);
      end += usize((product & 0xffff) >= rejected) << 1;
    }
  }
  return end >> 1;
}

export function judge(games: i32, turns: usize, tooClose: f64): void {
  let totals = v128.load(SUMS, 8);
  let wins = 0;
  let close: usize = 0;
  let at: usize = 0;
  for (let game = 0; game < games; game++) {
    // The Player's score and the Rival's, side by side.
    let scores = f64x2.splat(0);
    const end = at + (turns << 1);
    do {
      scores = f64x2.add(scores, v128.load((<usize>load<u16>(at, ROWS)) << 4, DISTANCES));
      at += 2;
    } while (at < end);
    totals = f64x2.add(totals, scores);
    const lead = f64x2.extract_lane(scores, 1) - f64x2.extract_lane(scores, 0);
    wins += i32(lead >= tooClose);
    if (abs(lead) < tooClose) store<u16>(close++ << 1, <u16>game, CLOSE);
  }
  store<f64>(SUMS, load<f64>(SUMS) + <f64>wins);
  v128.store(SUMS, totals, 8);
  store<f64>(SUMS, <f64>close, 24);
}
