// Drives the WebAssembly kernel of assembly/games.ts.
import { gamesWasm } from '../generated/wasm.js';
import { PILE } from '../rules.js';
import { sum } from '../settings.js';

import { COLUMNS } from './bytes.js';
import { FIELD_BIT, type Counts } from './kernel.js';
import { laneQuotas, LANES } from './tape.js';

const SEATS = 8;
const MOST_COINS = 255;
const SEAT_SHIFT = 5;

type Exports = Record<`${'packed' | 'masked'}${4 | 6 | 8}`, () => number> &
  Record<'GENERATORS' | 'COLUMNS' | 'START' | 'QUOTAS' | 'COUNTS', WebAssembly.Global> & {
    memory: WebAssembly.Memory;
    fillPage(): void;
  };

export type PlayLanes = (seeds: readonly number[], games: number, counts: Counts) => void;

export function fitsLanes(coins: readonly number[]): boolean {
  return coins.length <= SEATS && sum(coins) <= MOST_COINS;
}

function codeOf(total: number): number {
  return total === PILE ? -1 : total === 2 ? -2 : total === 12 ? -3 : FIELD_BIT[total];
}

/** The SIMD kernel for a table that fits lanes, or null where the runtime has no SIMD. */
export function simdKernel(coins: readonly number[]): PlayLanes | null {
  const kernel = gamesWasm() as Exports | null;
  if (!kernel) return null;
  const { buffer } = kernel.memory;
  const packed = sum(coins) < 1 << SEAT_SHIFT;
  const places = coins.length <= 4 ? 4 : coins.length <= 6 ? 6 : 8;
  const playPage = kernel[`${packed ? 'packed' : 'masked'}${places}`];

  new Int8Array(buffer, kernel.COLUMNS.value).set([
    ...COLUMNS.map((column) => column.threshold),
    ...COLUMNS.map((column) => codeOf(column.total)),
  ]);
  const start = new Uint8Array(buffer, kernel.START.value);
  const setRow = (row: number, byte: number): void =>
    void start.fill(byte, row * LANES, (row + 1) * LANES);
  coins.forEach((count, seat) => setRow(seat, packed ? count | (seat << SEAT_SHIFT) : count));
  setRow(SEATS, (1 << coins.length) - 1);

  const generators = new Uint32Array(buffer, kernel.GENERATORS.value);
  const quotas = new Uint16Array(buffer, kernel.QUOTAS.value);
  const sums = new Uint32Array(buffer, kernel.COUNTS.value, 4 * (SEATS + 1));
  const total = (row: number): number => sum([...sums.subarray(4 * row, 4 * row + 4)]);

  return (seeds, games, counts) => {
    generators.set(seeds);
    quotas.set(laneQuotas(games));
    sums.fill(0);
    do kernel.fillPage();
    while (playPage());
    coins.forEach((_, seat) => (counts.wins[seat] += total(seat)));
    counts.rolls += total(SEATS);
  };
}
