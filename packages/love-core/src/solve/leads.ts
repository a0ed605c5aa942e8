// Lists the distinct leads after each turn, and proves that their keys can stand in for them.
import { wholeFactor } from '../roots.js';
import { longestDistance, type City } from './city.js';
import type { Keys } from './policy.js';

/** Sums that may be tried before the exact method gives up: under a second's worth. */
const MOST_SUMS = 1.2e7;
const MOST_LEADS = 1e6;

/** Leads by key. Beside each is its exact form: a row of multiples of the square-free roots. */
class LeadSet {
  count = 0;
  /** False once two different leads have had one key, or there are too many. */
  sound = true;
  readonly keys: Float64Array;
  readonly forms: Int16Array;
  private readonly slots: Int32Array;
  private readonly shift: number;

  constructor(
    capacity: number,
    readonly width: number,
  ) {
    this.keys = new Float64Array(capacity);
    this.forms = new Int16Array(capacity * width);
    this.shift = Math.clz32(2 * capacity);
    this.slots = new Int32Array(2 ** (32 - this.shift));
  }

  /** Adds lead `i` of `a`, plus `sign` times lead `j` of `b`. */
  add(a: LeadSet, i: number, sign: number, b: LeadSet, j: number): void {
    const { keys, forms, slots, width } = this;
    const key = a.keys[i] + sign * b.keys[j];
    let slot = Math.imul((key | 0) ^ (key / 2 ** 32), 0x9e3779b1) >>> this.shift;
    while (slots[slot] !== 0 && keys[slots[slot] - 1] !== key)
      slot = (slot + 1) & (slots.length - 1);
    const isNew = slots[slot] === 0;
    if (isNew && this.count === keys.length) return void (this.sound = false);
    if (isNew) slots[slot] = ++this.count;
    const row = slots[slot] - 1;
    keys[row] = key;
    for (let root = 0; root < width; root++) {
      const multiple = a.forms[i * width + root] + sign * b.forms[j * width + root];
      if (isNew) forms[row * width + root] = multiple;
      else if (forms[row * width + root] !== multiple) this.sound = false;
    }
  }

  plus(sign: number, other: LeadSet): LeadSet {
    const sums = new LeadSet(Math.min(MOST_LEADS, this.count * other.count), this.width);
    for (let i = 0; i < this.count && sums.sound; i++) {
      for (let j = 0; j < other.count; j++) sums.add(this, i, sign, other, j);
    }
    return sums;
  }
}

function distancesOf({ squares }: City, keys: Keys): LeadSet {
  const radicalOf = (square: number): number => square / wholeFactor(square) ** 2;
  const radicals = [...new Set(squares.slice(1).map(radicalOf))];
  const distances = new LeadSet(squares.length, radicals.length);
  distances.count = squares.length;
  squares.forEach((square, row) => {
    if (square === 0) return;
    distances.keys[row] = keys.of[square];
    distances.forms[row * radicals.length + radicals.indexOf(radicalOf(square))] =
      wholeFactor(square);
  });
  return distances;
}

/**
 * The sorted keys of all leads after 0, 1, ... up to half the turns, or null if they are too many.
 *
 * A final lead is the difference of two leads of the last list. If those lie further apart than
 * keys can be wrong, then every final key has the true lead's sign, and is 0 only for a true tie.
 */
export function listLeads(city: City, keys: Keys, turns: number): Float64Array[] | null {
  const half = Math.ceil(turns / 2);
  const distances = distancesOf(city, keys);
  const oneTurn = distances.plus(-1, distances);
  const cost = oneTurn.count * Math.max(1, distances.width / 8);
  const lists = [Float64Array.of(0)];
  let sums = 0;
  for (let leads = oneTurn; leads.sound; leads = leads.plus(1, oneTurn)) {
    const list = leads.keys.slice(0, leads.count).sort();
    if (lists.push(list) > half) {
      const keyError = turns * longestDistance(city.size);
      return list.every((key, i) => i === 0 || key - list[i - 1] > keyError) ? lists : null;
    }
    // Lists only grow, so each turn to come costs at least as much as the next.
    if (sums + leads.count * cost * (half + 1 - lists.length) > MOST_SUMS) return null;
    sums += leads.count * cost;
  }
  return null;
}
