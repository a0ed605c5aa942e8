// Messages in the page's words. They refer to a setting by its flag, and here that is a field.
import { settingsIn, type Problem } from '@oddsmith/kit';
import { fieldsOf, type Field } from './fields.js';
import type { Place } from './view.js';

/** A user's own text, which stays as it is, or else a flag with the words before and after it. */
const QUOTE_OR_FLAG =
  /"[^"]*"|(\b(?:give|add) )?(?<![\w-])--([a-z][a-z\d-]*)(?: ([^\s",.;]+|(?=")))?/g;

/** The fields of this view, and then those of the game's other views. */
function allFields(place: Place): Field[] {
  const verbNames = [place.verbName, ...Object.keys(place.views)];
  return verbNames.flatMap((verbName) => fieldsOf({ ...place, verbName }));
}

/** `next` is empty where a value in quotes follows. */
function fieldWords({ label, kind }: Field, isAdvice: boolean, next: string | undefined): string {
  const name = `${isAdvice ? 'set ' : ''}“${label}”`;
  if (next === undefined || next === kind.placeholder) return name;
  const isValue = next === '' || /^\d|=/.test(next) || kind.choices?.includes(next);
  if (!isValue) return `${name} ${next}`;
  return `${name} ${isAdvice ? 'to' : 'set to'} ${next}`;
}

export function worded(place: Place, message: string): string {
  if (!message.includes('--')) return message;
  const fields = allFields(place);
  const settings = settingsIn(place.game.verbs[place.verbName].settings);
  return message.replace(QUOTE_OR_FLAG, (all, verb?: string, flag?: string, next?: string) => {
    // Football's formations are plain arguments with the names of its clubs' flags.
    const name = settings.find((one) => one.flag === flag && !one.words)?.name;
    const field = fields.find((one) => one.name === (name ?? flag));
    if (field) return fieldWords(field, verb !== undefined, next);
    return name ? all.replace('--', "a terminal's --") : all;
  });
}

/** Beside its field, a problem needs no subject unless it goes on from one. */
export function problemWords(place: Place, { setting, subject, text, follows }: Problem): string {
  const field = fieldsOf(place).find(({ name }) => name === setting);
  if (field) return worded(place, follows ? `${field.label} ${text}` : text);
  const opening = subject?.replace(/^--vary/, 'Vary');
  return worded(place, opening ? `${opening}${follows ? '' : ':'} ${text}` : text);
}
