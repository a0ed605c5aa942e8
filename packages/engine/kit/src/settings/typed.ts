// Settings as they were typed, before they are read.

/** What was typed for each setting, by the setting's name. */
export type Texts = Readonly<Record<string, string | undefined>>;

/** Like `Texts`, but may also hold the values that were passed to a library. */
export type Given = Readonly<Record<string, unknown>>;

/** Ends each positional argument of a setting that takes several. No argument can contain NUL. */
const WORD_END = '\0';

export function joinWords(words: readonly string[]): string {
  return words.map((word) => word + WORD_END).join('');
}

/** The arguments that `joinWords` joined, or null for text from elsewhere, such as a link. */
export function splitWords(text: string): string[] | null {
  return text.endsWith(WORD_END) ? text.split(WORD_END).slice(0, -1) : null;
}

/** The text as it was typed. */
export function typedText(text: string): string {
  return splitWords(text)?.join(' ') ?? text;
}
