import { capitalised } from '../../capitalised.js';
import type { CommandRun } from '../../run.js';
import { useScreen } from '../../screen.js';
import { pageWords } from '../../wording.js';

/** What the forecast takes the competition to be, as in the terminal's heading. */
export function useCompetitionText({ command, value }: CommandRun<object>): string {
  const { place } = useScreen();
  const phrases = command.verb.phrases?.(value ?? {}).map((one) => pageWords(place, one)) ?? [];
  return phrases.length > 0 ? `${capitalised(phrases.join(', '))}.` : '';
}
