// The filter over the table of best play.

/** Punctuation is dropped, so that `left: 1` finds a state that is shown as JSON. */
function wordsOf(text: string): string[] {
  return text.toLowerCase().match(/-?\d+(\.\d+)?|[\p{L}_][\p{L}\d_]*|[^\s"':=,(){}[\];.]/gu) ?? [];
}

/** A word may be only begun, but a number must be whole: 1 does not find 10. */
function isWord(typed: string, word: string | undefined): boolean {
  return /\d$/.test(typed) ? word === typed : Boolean(word?.startsWith(typed));
}

/** How many of the `typed` words, from the first on, stand in a row somewhere in `cell`. */
function longestRun(typed: readonly string[], cell: readonly string[]): number {
  const runs = cell.map((_, start) => typed.findIndex((word, i) => !isWord(word, cell[start + i])));
  return runs.includes(-1) ? typed.length : Math.max(0, ...runs);
}

/** Whether the words are a phrase from each of some of the cells, in any order of the cells. */
function matches(typed: readonly string[], cells: readonly string[][]): boolean {
  if (typed.length === 0) return true;
  return cells.some((cell, place) => {
    for (let run = longestRun(typed, cell); run > 0; run--)
      if (matches(typed.slice(run), cells.toSpliced(place, 1))) return true;
    return false;
  });
}

/** Tests a row by its position, its chooser and its option, as in "0 to 0 hold". */
export function rowFilter(text: string): (row: readonly string[]) => boolean {
  const typed = wordsOf(text);
  return ([position, who, option]) =>
    typed.length === 0 || matches(typed, [position, who, option].map(wordsOf));
}
