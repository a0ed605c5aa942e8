import { createRng } from '@oddsmith/rng';

/** JSON with every object's keys in order, since tools that save a file may change their order. */
export function canonicalJson(value: unknown): string {
  return JSON.stringify(value, (_key, field: unknown) => {
    if (typeof field !== 'object' || field === null || Array.isArray(field)) return field;
    return Object.fromEntries(Object.entries(field).sort(([a], [b]) => (a < b ? -1 : 1)));
  });
}

/** A 128-bit hash of `value`. It detects accidental changes, but is not cryptographic. */
export function digestOf(value: unknown): string {
  // The generator's initial state is a hash of its seed, and is the same in every version.
  const { words } = createRng(`=${canonicalJson(value)}`, 'xoshiro').save();
  return words.map((word) => word.toString(16).padStart(8, '0')).join('');
}
