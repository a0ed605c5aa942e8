/** Groups items by key, in the order in which each key first appears. */
export function groupedBy<Item>(items: readonly Item[], keyOf: (item: Item) => unknown): Item[][] {
  const groups = new Map<unknown, Item[]>();
  for (const item of items) {
    const key = keyOf(item);
    const group = groups.get(key) ?? [];
    group.push(item);
    groups.set(key, group);
  }
  return [...groups.values()];
}

/** The first of the items with the highest score. */
export function bestOf<Item>(
  items: readonly Item[],
  scoreOf: (item: Item) => number,
): Item | undefined {
  const scores = items.map(scoreOf);
  return items[scores.indexOf(scores.reduce((a, b) => Math.max(a, b), -Infinity))];
}

/** The first of the largest groups of items with equal keys. There must be at least one item. */
export function largestGroupOf<Item>(
  items: readonly Item[],
  keyOf: (item: Item) => unknown,
): Item[] {
  return bestOf(groupedBy(items, keyOf), (group) => group.length) as Item[];
}

/** The most common value, and the items that have a different value. */
export function voteOn<Item, Value>(
  items: readonly Item[],
  valueOf: (item: Item) => Value,
): { usual: Value; others: Item[] } {
  const [winner] = largestGroupOf(items, valueOf);
  const usual = valueOf(winner);
  return { usual, others: items.filter((item) => valueOf(item) !== usual) };
}
