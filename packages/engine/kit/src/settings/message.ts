// Messages that may refer to settings. Each front end names a setting in its own way: the terminal
// by its flag, the page by its field, and a library by its option.

export interface Mention {
  /** The setting's name. */
  readonly setting: string;
  /** A value for the setting, as it would be typed. */
  readonly value?: string;
  /** The value without its quoting, where `value` is quoted for a shell. */
  readonly unquoted?: string;
  /** Set if the message advises using the setting. The terminal puts this word before the flag. */
  readonly advice?: 'give' | 'add';
  /** What the terminal calls the setting. By default `--NAME`. */
  readonly inTerminal?: string;
  /** The setting's name is an ordinary word of the sentence, in every front end. */
  readonly isWord?: boolean;
}

export type Message = string | readonly (string | Mention)[];

/** Turns a mention into text. `place` is the mention's index among the message's parts. */
export type Naming = (mention: Mention, place: number) => string;

export function mention(setting: string, value?: string): Mention {
  return { setting, value };
}

export function advise(advice: 'give' | 'add', setting: string, value?: string): Mention {
  return { setting, value, advice };
}

/** A template tag that builds a message, as in say`needs ${mention('seed')}.` */
export function say(
  texts: TemplateStringsArray,
  ...parts: (Message | Mention | number)[]
): Message {
  return texts
    .flatMap((text, i) => [text, parts[i] ?? ''])
    .flatMap((part) => (typeof part === 'number' ? String(part) : part))
    .filter((part) => part !== '');
}

export function asFlag({ setting, value, advice, inTerminal = `--${setting}` }: Mention): string {
  return [advice, inTerminal, value].filter(Boolean).join(' ');
}

/** The text of a mention on the page or in a library, where a setting has a name but no flag. */
export function asNamed({ value, advice }: Mention, name: string): string {
  if (advice) return value ? `set ${name} to ${value}` : `set ${name}`;
  return value ? `${name} set to ${value}` : name;
}

export function worded(message: Message, naming: Naming): string {
  if (typeof message === 'string') return message;
  const words = message.map((part, i) => {
    if (typeof part === 'string') return part;
    return part.isWord ? part.setting : naming(part, i);
  });
  return words.join('');
}

/** The message as the terminal shows it, which is also how it appears in JSON and CSV. */
export function messageText(message: Message): string {
  return worded(message, asFlag);
}

export function mentionsIn(message: Message): Mention[] {
  return [message].flat().filter((part) => typeof part !== 'string');
}
