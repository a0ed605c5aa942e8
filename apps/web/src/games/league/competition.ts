import { capitalised } from '../../fields.js';
import type { CommandRun } from '../../run.js';

/** What the forecast takes the competition to be, as the terminal's heading says it. */
export function competitionText({ command, value }: CommandRun<object>): string {
  const phrases = command.verb.phrases?.(value ?? {}) ?? [];
  return phrases.length > 0 ? `${capitalised(phrases.join(', '))}.` : '';
}
