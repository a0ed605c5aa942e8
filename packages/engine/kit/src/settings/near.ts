// Suggests corrections for a misspelt name.
import { listed } from './problem.js';

/** The restricted Damerau-Levenshtein distance: swapping adjacent letters counts as one edit. */
export function editsBetween(a: string, b: string): number {
  const rows = Array.from({ length: a.length + 1 }, (_, i) =>
    Array.from({ length: b.length + 1 }, (_, j) => i + j),
  );
  for (let i = 1; i <= a.length; i++) {
    for (let j = 1; j <= b.length; j++) {
      const replaced = rows[i - 1][j - 1] + Number(a[i - 1] !== b[j - 1]);
      const isSwap = i > 1 && j > 1 && a[i - 1] === b[j - 2] && a[i - 2] === b[j - 1];
      const swapped = isSwap ? rows[i - 2][j - 2] + 1 : Infinity;
      rows[i][j] = Math.min(replaced, swapped, rows[i - 1][j] + 1, rows[i][j - 1] + 1);
    }
  }
  return rows[a.length][b.length];
}

const LONGEST = 80;
const MOST_SUGGESTED = 3;

/** The nearest of `names` to `word`, if any is near. */
export function nearest(word: string, names: readonly string[]): string[] {
  const wanted = word.toLowerCase().slice(0, LONGEST);
  const scored = names.map((name) => {
    const lower = name.toLowerCase().slice(0, LONGEST);
    const isPart = wanted.length > 3 && (lower.includes(wanted) || wanted.includes(lower));
    return { name, edits: Math.min(editsBetween(wanted, lower), isPart ? 2 : Infinity) };
  });
  const least = scored.reduce(
    (best, { edits }) => Math.min(best, edits),
    Math.max(2, wanted.length / 3),
  );
  return scored
    .filter(({ edits }) => edits <= least)
    .map(({ name }) => name)
    .slice(0, MOST_SUGGESTED);
}

/** " Did you mean ...?", or nothing. */
export function suggestion(word: string, names: readonly string[]): string {
  const near = nearest(word, names);
  return near.length > 0 ? ` Did you mean ${listed(near, 'or')}?` : '';
}
