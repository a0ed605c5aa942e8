// The two hot loops of the table kernel, in JavaScript and as assembly/batch.ts.
import type { SeededRng } from '@oddsmith/rng';
import { batchWasm } from '../generated/wasm.js';

/** Random words drawn at a time: two turns each. */
const WORDS = 2048;

export interface Batch {
  /** The row of the table for each turn drawn. */
  readonly rows: Uint16Array;
  /** The games of the latest `judge` that floats cannot decide. */
  readonly close: Uint16Array;
  /** Running sums of clear wins, the Player's score and the Rival's; then the length of `close`. */
  readonly sums: Float64Array;
  /** Takes a xoshiro to draw from. */
  use(rng: SeededRng): void;
  /** Fills `rows` by Lemire's multiply-and-reject on each half of a word, and says how far. */
  draw(choices: number): number;
  judge(games: number, turns: number, tooClose: number): void;
}

/** `distances` has the Player's and then the Rival's, for each row of the table. */
export function scalarBatch(distances: Float64Array): Batch {
  const words = new Int32Array(WORDS);
  const rows = new Uint16Array(words.buffer);
  const close = new Uint16Array(rows.length);
  const sums = new Float64Array(4);
  let source: SeededRng;
  return {
    rows,
    close,
    sums,
    use: (rng) => void (source = rng),
    draw(choices) {
      const rejected = 0x10000 % choices;
      let kept = 0;
      source.fill(words);
      for (let i = 0; i < rows.length; i++) {
        const product = Math.imul(rows[i], choices);
        if ((product & 0xffff) >= rejected) rows[kept++] = product >> 16;
      }
      return kept;
    },
    judge(games, turns, tooClose) {
      sums[3] = 0;
      for (let game = 0, at = 0; game < games; game++) {
        let player = 0;
        let rival = 0;
        for (const end = at + turns; at < end; at++) {
          player += distances[2 * rows[at]];
          rival += distances[2 * rows[at] + 1];
        }
        sums[0] += +(rival - player >= tooClose);
        sums[1] += player;
        sums[2] += rival;
        if (Math.abs(rival - player) < tooClose) close[sums[3]++] = game;
      }
    },
  };
}

type Exports = Pick<Batch, 'draw' | 'judge'> &
  Record<'STATE' | 'DISTANCES' | 'ROWS' | 'CLOSE' | 'SUMS', WebAssembly.Global> & {
    memory: WebAssembly.Memory;
  };

/** Null where the runtime has no WebAssembly SIMD. */
export function simdBatch(distances: Float64Array): Batch | null {
  const wasm = batchWasm() as Exports | null;
  if (!wasm) return null;
  const { buffer } = wasm.memory;
  new Float64Array(buffer, wasm.DISTANCES.value).set(distances);
  return {
    rows: new Uint16Array(buffer, wasm.ROWS.value, 2 * WORDS),
    close: new Uint16Array(buffer, wasm.CLOSE.value, 2 * WORDS),
    sums: new Float64Array(buffer, wasm.SUMS.value, 4),
    use: (rng) => new Uint32Array(buffer, wasm.STATE.value).set(rng.save().words),
    draw: wasm.draw,
    judge: wasm.judge,
  };
}
