// A result names every outcome by text, also an outcome that is a number.

export function isNumberName(name: string): boolean {
  return String(Number(name)) === name;
}

/** Those of the names that are numbers, in ascending order. */
export function numberNamesIn(names: readonly string[]): string[] {
  return names.filter(isNumberName).sort((a, b) => Number(a) - Number(b));
}
