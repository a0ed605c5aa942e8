function shown(value: unknown): string {
  return typeof value === 'string' ? `the text "${value}"` : String(value);
}

/** Returns `value` if it is a whole number in `min..max`; otherwise throws a RangeError. */
export function requireWhole(name: string, value: number, min: number, max: number): number {
  if (!Number.isInteger(value) || value < min || value > max) {
    throw new RangeError(
      `${name} must be a whole number from ${min} to ${max}, not ${shown(value)}.`,
    );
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

/** Returns `value` if it is a number in `min..max`; otherwise throws a RangeError. */
export function requireWithin(name: string, value: number, min: number, max: number): number {
  if (typeof value !== 'number' || !(value >= min && value <= max)) {
    throw new RangeError(`${name} must be a number from ${min} to ${max}, not ${shown(value)}.`);
  }
  return value;
}

/** Throws a RangeError unless `settings` is an object. A list or a number would set nothing. */
export function requireSettings(settings: unknown, example: string): void {
  if (typeof settings === 'object' && settings !== null && !(Symbol.iterator in settings)) return;
  const given = Array.isArray(settings) ? `the list [${settings.join(', ')}]` : String(settings);
  throw new RangeError(`The settings must be an object such as ${example}, not ${given}.`);
}
