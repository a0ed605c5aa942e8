import { readValue } from './kinds.js';
import { say, type Message } from './message.js';
import { InputError, quote, shortened, type Problem } from './problem.js';
import { mentionOf, settingsIn, type Declared, type Named, type Reading } from './setting.js';
import { typedText, type Given } from './typed.js';

export interface ReadOptions {
  /** Refuse a bad value even where the terminal would go on with the default. */
  readonly strict?: boolean;
  /** Like `strict`, but only for the named settings. */
  readonly strictFor?: string | readonly string[];
}

function about(setting: Named, rest: Message): Problem {
  return { setting: setting.name, text: say`${mentionOf(setting)} ${rest}` };
}

function shown(given: unknown): string {
  if (typeof given === 'string') return quote(typedText(given));
  if (typeof given !== 'object') return shortened(String(given));
  try {
    return shortened(JSON.stringify(given));
  } catch {
    return 'an object that JSON cannot hold';
  }
}

function notAllowed(setting: Named, allowed: Message, given: unknown): Problem {
  return about(setting, say`must be ${allowed}, not ${shown(given)}.`);
}

/** Reads every setting. Throws an InputError that names each bad one. */
export function readSettings<Settings>(
  declared: Declared<Settings>,
  given: Given,
  { strict = false, strictFor }: ReadOptions = {},
): { settings: Settings; notices: Problem[] } {
  const all = settingsIn(declared);
  const values: Record<string, unknown> = {};
  const problems: Problem[] = [];
  const notices: Problem[] = [];
  const givenFor = (name: string): unknown =>
    Object.hasOwn(given, name) ? given[name] : undefined;

  const read = (setting: Named): unknown => {
    const { kind, whyDefaulted, ifMissing } = setting;
    const input = givenFor(setting.name);
    if (input === undefined) {
      if (ifMissing) problems.push(about(setting, `is missing: ${ifMissing}`));
      return setting.default;
    }
    const value = readValue(kind, input);
    if (value !== undefined) return value;
    if (whyDefaulted && !strict && ![strictFor].flat().includes(setting.name))
      notices.push(about(setting, whyDefaulted(String(input))));
    else problems.push(notAllowed(setting, kind.allowed, input));
    return setting.default;
  };

  const readingOf = (setting: Named): Reading<Record<string, unknown>> => ({
    settings: values,
    given: (key) => givenFor(all.find((other) => other.key === key)?.name ?? key),
    notice: (rest) => void notices.push(about(setting, rest)),
    refuse(rest) {
      throw new InputError([about(setting, rest)]);
    },
    mustBe(allowed) {
      throw new InputError([notAllowed(setting, allowed, givenFor(setting.name) ?? '')]);
    },
  });

  for (const setting of all) values[setting.key] = read(setting);
  // `validate` compares settings with each other, so every value must have parsed first.
  if (problems.length > 0) throw new InputError(problems);
  for (const setting of all) {
    try {
      if (setting.validate)
        values[setting.key] = setting.validate(values[setting.key], readingOf(setting));
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      problems.push(...error.problems);
    }
  }
  if (problems.length > 0) throw new InputError(problems);
  return { settings: values as Settings, notices };
}
