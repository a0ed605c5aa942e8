import { InputError } from './input.js';

/** Runs `work`, and turns a core's refusal into one that names the flags and the way round. */
export function blame<T>(field: string, flags: string, work: () => T, instead?: string): T {
  try {
    return work();
  } catch (error) {
    if (!(error instanceof RangeError)) throw error;
    throw new InputError(
      field,
      `${flags}: ${error.message}${instead ? ` Try: oddsmith ${instead}` : ''}`,
    );
  }
}
