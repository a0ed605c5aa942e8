/** The next piece of typed text, of any length, or null at the end of input. */
export type Ask = () => Promise<string | null>;

/** No answer is this long. Stopping here keeps memory flat on a line of any length. */
export const LONGEST_WORD = 64;

// A byte-order mark counts as white space here; U+001A is how some Windows tools end a file.
const WORD_START = /[^\s\cZ]/g;
const WORD_END = /[\s\cZ]/g;
const LINE_END = /[\r\n]/g;

/** Typed text as a stream of words, the way C++'s `cin` reads it. */
export class Words {
  private text = '';
  private at = 0;
  private ended = false;

  constructor(private readonly ask: Ask) {}

  /** The next word, or null at the end of input. */
  async next(): Promise<string | null> {
    if (!(await this.skipTo(WORD_START))) return null;
    let word = '';
    do {
      const end = this.find(WORD_END);
      word += this.text.slice(this.at, Math.min(end, this.at + LONGEST_WORD + 1));
      this.at = end;
    } while (this.at === this.text.length && word.length <= LONGEST_WORD && (await this.refill()));
    return word;
  }

  /** It looks only at the text that has come so far, which from a terminal is whole lines. */
  hasMoreOnLine(): boolean {
    return this.find(WORD_START) < this.find(LINE_END);
  }

  async dropLine(): Promise<void> {
    await this.skipTo(LINE_END);
  }

  private find(pattern: RegExp): number {
    pattern.lastIndex = this.at;
    return pattern.exec(this.text)?.index ?? this.text.length;
  }

  private async skipTo(pattern: RegExp): Promise<boolean> {
    do {
      this.at = this.find(pattern);
      if (this.at < this.text.length) return true;
    } while (await this.refill());
    return false;
  }

  private async refill(): Promise<boolean> {
    const more = this.ended ? null : await this.ask();
    this.ended = more === null;
    this.text = more ?? '';
    this.at = 0;
    return !this.ended;
  }
}
