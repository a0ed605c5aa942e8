// Converts settings to the fields of a JSON document, and back.
import { isDefault, settingsIn, textOf, valueOf, type Named } from './setting.js';
import type { Texts } from './typed.js';

type Fields = Record<string, unknown>;

/** The settings that can change a result. */
export function resultSettings(declared: object): Named[] {
  return settingsIn(declared).filter((setting) => setting.field !== false);
}

export function fieldsOf(declared: object, settings: object): Fields {
  const fields: Fields = {};
  for (const setting of resultSettings(declared)) {
    if (setting.optional && isDefault(setting, settings)) continue;
    const place = setting.field || setting.key;
    const value = valueOf(setting, settings);
    if (typeof place === 'string') fields[place] = value;
    else ((fields[place[0]] ??= []) as unknown[])[place[1]] = value;
  }
  return fields;
}

/** The settings in a document, as they would be typed. A missing setting is undefined. */
export function textsIn(declared: object, document: Fields): Texts {
  return Object.fromEntries(
    resultSettings(declared).map((setting) => {
      const place = setting.field || setting.key;
      const value =
        typeof place === 'string'
          ? document[place]
          : (document[place[0]] as unknown[] | undefined)?.[place[1]];
      return [setting.name, textOf(setting, value)];
    }),
  );
}
