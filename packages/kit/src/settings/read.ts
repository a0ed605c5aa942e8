import { InputError, quote, type Problem } from './problem.js';
import { settingsIn, subjectOf, type Declared, type Named, type Reading } from './setting.js';
import { typedText, type Texts } from './typed.js';

export interface ReadOptions {
  /** Refuse a bad value even where the terminal would go on with the default. */
  readonly strict?: boolean;
  /** The same, for the one setting of this name. */
  readonly strictFor?: string;
}

function about(setting: Named, text: string): Problem {
  return { setting: setting.name, subject: subjectOf(setting), text, follows: true };
}

function notAllowed(setting: Named, allowed: string, text: string): Problem {
  return about(setting, `must be ${allowed}, not ${quote(typedText(text))}.`);
}

/** Reads every setting. Throws an InputError that names each bad one. */
export function readSettings<Settings>(
  declared: Declared<Settings>,
  texts: Texts,
  { strict = false, strictFor }: ReadOptions = {},
): { settings: Settings; notices: Problem[] } {
  const all = settingsIn(declared);
  const values: Record<string, unknown> = {};
  const problems: Problem[] = [];
  const notices: Problem[] = [];
  const typed = (name: string): string | undefined =>
    Object.hasOwn(texts, name) ? texts[name] : undefined;

  const read = (setting: Named): unknown => {
    const { kind, whyDefaulted, ifMissing } = setting;
    const text = typed(setting.name);
    if (text === undefined) {
      if (ifMissing) problems.push(about(setting, `is missing: ${ifMissing}`));
      return setting.default;
    }
    const value = kind.parse(text);
    if (value !== undefined) return value;
    if (whyDefaulted && !strict && setting.name !== strictFor)
      notices.push(about(setting, whyDefaulted(text)));
    else problems.push(notAllowed(setting, kind.allowed, text));
    return setting.default;
  };

  const readingOf = (setting: Named): Reading<Record<string, unknown>> => ({
    settings: values,
    typed: (key) => typed(all.find((other) => other.key === key)?.name ?? key),
    notice: (rest) => void notices.push(about(setting, rest)),
    refuse(rest) {
      throw new InputError([about(setting, rest)]);
    },
    mustBe(allowed) {
      throw new InputError([notAllowed(setting, allowed, typed(setting.name) ?? '')]);
    },
  });

  for (const setting of all) values[setting.key] = read(setting);
  // A setting cannot be held against another that is itself bad.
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
