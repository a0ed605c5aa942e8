// Brackets the answer on a grid of leads. One pass rounds every distance against the Player and
// counts only wins; the other rounds in the Player's favour and counts ties too.
import { longestDistance, type City, type Spread } from './city.js';
import type { Keys, Solved, Stage } from './policy.js';

const WIDEST_BOUND = 1e-3;
/** A rough pass at this share of the finest scale tells how fine the real one must be. */
const ROUGH = 1 / 8;
/** Products that one solve may spend at its finest scale, and the cells that it may keep. */
const MOST_WORK = 2.5e10;
const MOST_CELLS = 4e7;
/** Far more than floats can lose over 100 turns. */
const ROUNDING = 1e-9;

/** Cells per unit of distance, at most: rounding adds up with the turns, and leads spread with their root. */
function finestScale(size: number, turns: number): number {
  return Math.ceil((2100 * Math.sqrt(turns)) / size);
}

/** Past this many cells either way, a lead cannot have arisen or can no longer be undone. */
function reachOf(left: number, turns: number, stride: number): number {
  return Math.min(left * stride + 1, (turns - left) * stride);
}

function strideOf(size: number, scale: number): number {
  return Math.ceil(longestDistance(size) * scale);
}

export function gridFits(city: City, turns: number): boolean {
  const stride = strideOf(city.size, finestScale(city.size, turns));
  const terms = (spreads: readonly Spread[]): number =>
    spreads.reduce((sum, spread) => sum + spread.length, 0);
  const moveTerms = city.moves.reduce((sum, move) => sum + terms(move.spreads), 0);
  let cells = 0;
  for (let left = 1; left <= turns; left++) cells += 2 * reachOf(left, turns, stride) + 1;
  const work = 2 * (cells * moveTerms + (cells + turns * stride) * terms(city.rival));
  return cells <= MOST_CELLS && work <= MOST_WORK;
}

/** Adds `from`, shifted and weighted once for each distance, to `into`. Four at a time is fastest. */
function addShifted(
  into: Float64Array,
  from: Float64Array,
  spread: Spread,
  shiftOf: (square: number) => number,
): void {
  for (let first = 0; first < spread.length; first += 4) {
    const four = [0, 1, 2, 3].map((i) => spread[first + i] ?? [0, 0]);
    const [a, b, c, d] = four.map(([square]) => shiftOf(square) | 0);
    const [p, q, r, s] = four.map(([, ways]) => ways);
    for (let x = 0; x < into.length; x++) {
      into[x] += p * from[x + a] + q * from[x + b] + r * from[x + c] + s * from[x + d];
    }
  }
}

class Pass {
  values: Float64Array;
  move = new Uint8Array(3);

  constructor(
    private readonly city: City,
    private readonly scale: number,
    private readonly generous: boolean,
  ) {
    this.values = Float64Array.of(0, generous ? 1 : 0, 1);
  }

  stepBack(reach: number): void {
    const { city, scale, generous, values } = this;
    const stride = strideOf(city.size, scale);
    const length = 2 * reach + 1;
    const offset = (values.length - 1) / 2 - reach - stride;
    const padded = new Float64Array(length + 2 * stride);
    for (let x = 0; x < padded.length; x++)
      padded[x] = values[Math.max(0, Math.min(values.length - 1, x + offset))];
    const cells = (square: number, up: boolean): number =>
      (up ? Math.ceil : Math.floor)(Math.sqrt(square) * scale);

    // The Rival's distance depends on the Love Interest alone, so every move shares this sum.
    const afterRival = city.rival.map((spread) => {
      const sums = new Float64Array(length + stride);
      addShifted(sums, padded, spread, (square) => cells(square, generous));
      return sums;
    });
    const best = new Float64Array(length);
    const sums = new Float64Array(length);
    this.move = new Uint8Array(length);
    city.moves.forEach(({ spreads }, move) => {
      sums.fill(0);
      spreads.forEach((spread, kind) =>
        addShifted(sums, afterRival[kind], spread, (square) => stride - cells(square, !generous)),
      );
      for (let x = 0; x < length; x++) {
        // Rounding alone must not beat an earlier move.
        if (sums[x] <= best[x] * (1 + 1e-13)) continue;
        best[x] = sums[x];
        this.move[x] = move;
      }
    });
    this.values = best.map((sum) => sum / city.ways);
  }
}

function bracket(
  city: City,
  keys: Keys,
  turns: number,
  scale: number,
  onProgress: (done: number) => void,
): Solved {
  const [strict, generous] = [new Pass(city, scale, false), new Pass(city, scale, true)];
  const stages: Stage[] = [
    { cells: Float64Array.of(0), win: Float64Array.of(0, 0, 1), move: strict.move },
  ];
  for (let left = 1; left <= turns; left++) {
    const reach = reachOf(left, turns, strideOf(city.size, scale));
    strict.stepBack(reach);
    generous.stepBack(reach);
    const win = new Float32Array(
      strict.values.map((low, x) => low + (generous.values[x] - low) / 3),
    );
    stages.push({ cells: { step: keys.one / scale, reach }, win, move: strict.move });
    onProgress(left / turns);
  }
  // The gap may hold wins, ties or losses. A third for each makes the worst error least.
  const third = Math.max(0, generous.values[0] - strict.values[0]) / 3;
  return { stages, win: strict.values[0] + third, tie: third, errorBound: 2 * third + ROUNDING };
}

export function solveOnGrid(
  city: City,
  keys: Keys,
  turns: number,
  onProgress: (done: number) => void,
): Solved {
  const finest = finestScale(city.size, turns);
  const scale = Math.ceil(finest * ROUGH);
  const rough = bracket(city, keys, turns, scale, (done) => onProgress(done * ROUGH));
  if (rough.errorBound <= WIDEST_BOUND / 2) return rough;
  const again = (finer: number): Solved =>
    bracket(city, keys, turns, finer, (done) => onProgress(ROUGH + done * (1 - ROUGH)));
  // The bound shrinks in step with the cells, except for what true ties add to it.
  const solved = again(Math.min(finest, Math.ceil((2 * scale * rough.errorBound) / WIDEST_BOUND)));
  return solved.errorBound <= WIDEST_BOUND ? solved : again(2 * finest);
}
