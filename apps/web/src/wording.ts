// Messages in the page's words, in which a setting is a field.
import { asFlag, asNamed, worded, type Mention, type Message, type Problem } from '@oddsmith/kit';
import { fieldsOf } from './fields.js';
import type { Place } from './view.js';

/** The label of a setting's field: in this view, or else in another of the game's. */
function labelOf(place: Place, setting: string): string | undefined {
  if (setting === 'vary') return 'Vary';
  const verbNames = [place.verbName, ...Object.keys(place.views)];
  const fields = verbNames.flatMap((verbName) => fieldsOf({ ...place, verbName }));
  return fields.find(({ name }) => name === setting)?.label;
}

/** A message that opens with the setting that it is `about` has that one's label without quotes. */
export function pageWords(place: Place, message: Message, about?: string): string {
  return worded(message, (mention: Mention, part: number) => {
    const label = labelOf(place, mention.setting);
    if (!label) return asFlag({ ...mention, inTerminal: `a terminal's --${mention.setting}` });
    return asNamed(mention, part === 0 && mention.setting === about ? label : `“${label}”`);
  });
}

/** Beside its field, a problem needs no subject. */
export function problemWords(place: Place, { setting, subject, text }: Problem): string {
  const hasField = fieldsOf(place).some(({ name }) => name === setting);
  const opening = subject && !hasField ? `${pageWords(place, subject)}: ` : '';
  return opening + pageWords(place, text, setting);
}
