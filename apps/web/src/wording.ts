// Messages in the page's words, in which a setting is a field.
import { asFlag, asNamed, worded, type Mention, type Message, type Problem } from '@oddsmith/kit';
import { fieldsOf, type Field } from './fields.js';
import type { Place } from './view.js';

/** A setting's field: in this view, or else in another of the game's. */
function fieldOf(place: Place, setting: string): Pick<Field, 'label' | 'choiceNames'> | undefined {
  if (setting === 'vary') return { label: 'Vary' };
  const verbNames = [place.verbName, ...Object.keys(place.views)];
  const fields = verbNames.flatMap((verbName) => fieldsOf({ ...place, verbName }));
  return fields.find(({ name }) => name === setting);
}

/** A message that opens with the setting that it is `about` has that one's label without quotes. */
export function pageWords(place: Place, message: Message, about?: string): string {
  return worded(message, (mention: Mention, part: number) => {
    const { setting, value, unquoted } = mention;
    const { label, choiceNames = {} } = fieldOf(place, setting) ?? {};
    if (!label) return asFlag({ ...mention, inTerminal: `a terminal's --${setting}` });
    const shown = value && Object.hasOwn(choiceNames, value) ? choiceNames[value] : unquoted;
    return asNamed(
      { ...mention, value: shown === undefined ? value : `“${shown}”` },
      part === 0 && setting === about ? label : `“${label}”`,
    );
  });
}

/** Beside its field, a problem needs no subject. */
export function problemWords(place: Place, { setting, subject, text }: Problem): string {
  const hasField = fieldsOf(place).some(({ name }) => name === setting);
  const opening = subject && !hasField ? `${pageWords(place, subject)}: ` : '';
  return opening + pageWords(place, text, setting);
}
