// One declaration of a setting gives its flag, its help, its check, its field on the page, its
// place in a link, a heading and JSON, and its row in the manual.
import type { Kind } from './kinds.js';
import type { Message, Mention } from './message.js';

export interface Setting<T = unknown, Settings = object> {
  readonly kind: Kind<NonNullable<T>>;
  readonly about: string;
  readonly default?: T;
  /** The name used as a flag and in a link. By default the key in kebab case: `same-squads`. */
  readonly name?: string;
  /** The flag, if it must differ from `name` because a positional argument has that name. */
  readonly flag?: string;
  /** The flag may be repeated. Its values are joined with `separator`, by default a semicolon. */
  readonly repeats?: boolean;
  readonly separator?: string;
  /** The label of the setting's field on the page. */
  readonly label?: string;
  /** Makes the setting positional. These are its names in help, such as `a m d` or `FILE...`. */
  readonly words?: string;
  /** Makes the setting required, and explains the error when it is missing. */
  readonly ifMissing?: string;
  /** Says why `text` is bad. If defined, the terminal prints a notice and uses the default. */
  whyDefaulted?(text: string): string;
  /**
   * Where the value goes in JSON: under a name (by default its key), or as an item of a list. Use
   * `false` if it never changes the result, to keep it out of JSON, headings and parts.
   */
  readonly field?: string | readonly [list: string, index: number] | false;
  /** JSON omits the setting when it has its default value. */
  readonly optional?: boolean;
  /** The heading shows the setting even when it has its default value. */
  readonly alwaysShown?: boolean;
  /** The setting's text in the heading, if "name value" would read badly. */
  phrase?(value: NonNullable<T>): string;
  /** Whether the setting had no effect on this result. If so, the heading omits its default. */
  isMoot?(data: object, settings: object): boolean;
  /** The setting picks the random numbers. It is in every CSV row, and bracketed in the heading. */
  readonly isSeeding?: boolean;
  /** The page has no field for the setting. */
  readonly terminalOnly?: boolean;
  /** The setting is not listed in help. */
  readonly hidden?: boolean;
  /** Checks the value against the other settings, once all are parsed. Returns the final value. */
  validate?(value: T, reading: Reading<Settings>): T;
}

export interface Reading<Settings> {
  readonly settings: Settings;
  /** What was typed for a setting, or passed for it to a library. */
  given(key: keyof Settings & string): unknown;
  /** `rest` follows the setting's name, as in "needs a seed". */
  refuse(rest: Message): never;
  /** Throws the error "SETTING must be `allowed`, not VALUE". */
  mustBe(allowed: Message): never;
  notice(rest: Message): void;
}

export type Declared<Settings> = {
  readonly [Key in keyof Settings]-?: Setting<Settings[Key], Settings>;
};

export interface Named extends Setting {
  readonly key: string;
  readonly name: string;
  readonly flag: string;
}

export function kebabCase(key: string): string {
  return key
    .replace(/(?<=[a-z\d])[A-Z]/g, '-$&')
    .replaceAll('_', '-')
    .toLowerCase();
}

/** The settings in the order of their declaration, each with its key and name. */
export function settingsIn(declared: object): Named[] {
  return Object.entries(declared as Record<string, Setting>).map(([key, setting]) => ({
    ...setting,
    key,
    name: setting.name ?? kebabCase(key),
    flag: setting.flag ?? setting.name ?? kebabCase(key),
  }));
}

export function valueOf({ key }: Named, settings: object): unknown {
  return (settings as Record<string, unknown>)[key];
}

/** A value as text, or undefined where there is none. */
export function textOf({ kind }: Setting, value: unknown): string | undefined {
  return value === undefined || value === null ? undefined : kind.write(value);
}

export function isDefault(setting: Named, settings: object): boolean {
  return textOf(setting, valueOf(setting, settings)) === textOf(setting, setting.default);
}

export function mentionOf({ name, flag, words, about }: Named, value?: string): Mention {
  const isOwnWord = words?.replace('...', '') === name;
  const asArgument = isOwnWord ? `${name}, ${about},` : name;
  return { setting: name, value, inTerminal: words ? asArgument : `--${flag}` };
}
