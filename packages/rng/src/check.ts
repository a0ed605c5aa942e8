/** Returns `value` if it is a whole number in `min..max`; otherwise throws a RangeError. */
export function requireWhole(name: string, value: number, min: number, max: number): number {
  if (!Number.isInteger(value) || value < min || value > max) {
    throw new RangeError(`${name} must be a whole number from ${min} to ${max}, not ${value}.`);
  }
  return value;
}

/** Returns `value` if it is one of `choices`; otherwise throws a RangeError. */
export function requireOneOf<T extends string>(
  name: string,
  value: string,
  choices: readonly T[],
): T {
  const choice = choices.find((candidate) => candidate === value);
  if (choice === undefined) {
    throw new RangeError(`${name} must be one of ${choices.join(', ')}, not "${value}".`);
  }
  return choice;
}
