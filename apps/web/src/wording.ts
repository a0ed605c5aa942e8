// Messages in the page's words. They refer to a setting by its flag, and here that is a field.
import { settingsIn, type Problem } from '@oddsmith/kit';
import { fieldsOf, type Field } from './fields.js';
import type { Place } from './view.js';

/** A user's own text, which stays as it is, or else a flag and the word after it. */
const QUOTE_OR_FLAG = /"[^"]*"|(?<![\w-])--([a-z][a-z\d-]*)(?: ([^\s",.;]+|(?=")))?/g;

export function nameOf({ label }: Field): string {
  return `“${label}”`;
}

/** The fields of this view, and then those of the game's other views. */
function allFields(place: Place): Field[] {
  const verbNames = [place.verbName, ...Object.keys(place.views)];
  return verbNames.flatMap((verbName) => fieldsOf({ ...place, verbName }));
}

function fieldWords(field: Field, next: string | undefined): string {
  const { placeholder, choices } = field.kind;
  if (next === undefined || next === placeholder) return nameOf(field);
  // It is empty where a value in quotes follows.
  const isValue = next === '' || /^\d|=/.test(next) || choices?.includes(next);
  return `${nameOf(field)}${isValue ? ' set to' : ''} ${next}`;
}

export function worded(place: Place, message: string): string {
  if (!message.includes('--')) return message;
  const fields = allFields(place);
  const settings = settingsIn(place.game.verbs[place.verbName].settings);
  return message.replace(QUOTE_OR_FLAG, (all, flag?: string, next?: string) => {
    // Football's formations are plain arguments with the names of its clubs' flags.
    const name = settings.find((one) => one.flag === flag && !one.words)?.name;
    const field = fields.find((one) => one.name === (name ?? flag));
    if (field) return fieldWords(field, next);
    return name ? `a terminal's ${all}` : all;
  });
}

/** Beside its field, a problem needs no subject unless it goes on from one. */
export function problemWords(place: Place, { setting, subject, text, follows }: Problem): string {
  const field = fieldsOf(place).find(({ name }) => name === setting);
  if (field) return worded(place, follows ? `${field.label} ${text}` : text);
  const opening = subject?.replace(/^--vary/, 'Vary');
  return worded(place, opening ? `${opening}${follows ? '' : ':'} ${text}` : text);
}
