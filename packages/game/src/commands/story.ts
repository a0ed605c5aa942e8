// A game of one's own as lines, and the dialogue with a person who plays it.
import { listed, printable, shortened, type Host } from '@oddsmith/kit';
import { chanceText, counted } from '@oddsmith/rng/figures';
import { optionText, type Call, type Played, type Question } from '../simulate/play.js';

const LONGEST_ANSWER = 10_000;
/** Hints come from the solver, and are good to far more digits than they show. */
const HINT_ERROR = 1e-9;

export function callsText(calls: readonly Call[]): string {
  const told = calls.map(
    ({ call, who, result }) =>
      `${who === undefined ? call : `${who} chooses`} ${optionText(result)}`,
  );
  return told.join(', ');
}

/** The lines of the start and of the listed steps. */
export function stepLines({ first, steps }: Played): string[] {
  const lines = steps.map(
    ({ calls, shown }, i) =>
      `${String(i + 1).padStart(5)}  ${calls.length > 0 ? `${callsText(calls)}  ->  ` : ''}${shown}`,
  );
  return [`Start  ${first.shown}`, ...lines].map(printable);
}

export function endLines({ steps, length, outcome }: Played): string[] {
  return [
    ...(length > steps.length ? [`  ...  and ${counted(length - steps.length, 'more step')}`] : []),
    '',
    outcome === null
      ? 'The game was left unfinished.'
      : printable(`Outcome: ${outcome}, after ${counted(length, 'step')}.`),
  ];
}

export function hintText(chance: number): string {
  return chanceText(chance, 2, chance === 0 ? 0 : HINT_ERROR);
}

/** Unless they are numbers themselves, options can be taken by their number in the list. */
function isNumbered({ options }: Question): boolean {
  return !options.some((option) => /^\d+$/.test(option));
}

function questionLines(question: Question): string[] {
  const { who, calls, chances } = question;
  const options = question.options.map((option, i) =>
    isNumbered(question) ? `(${i + 1}) ${option}` : option,
  );
  const hints = chances?.map((chance, i) => `${question.options[i]} ${hintText(chance)}`);
  return [
    ...(calls.length > 0 ? [`       ${callsText(calls)}`] : []),
    ...(hints ? [`Hint: the chance of ${who} is, by option: ${hints.join(', ')}.`] : []),
    `Choose for ${who}: ${listed(options, 'or')}?`,
  ].map(printable);
}

/** The place of the option that `text` names: in full, by its number, or by how it alone starts. */
function optionNamed(question: Question, text: string): number {
  const tidy = (one: string): string => one.toLowerCase().replace(/[\s"[\]]/g, '');
  const [options, wanted] = [question.options.map(tidy), tidy(text)];
  const number = /^\d+$/.test(wanted) ? Number(wanted) : undefined;
  if (number !== undefined && isNumbered(question))
    return number <= options.length ? number - 1 : -1;
  if (question.options.includes(text)) return question.options.indexOf(text);
  const started = options.filter((option) => option.startsWith(wanted));
  const isClear = started.length === 1 && number === undefined;
  return options.indexOf(isClear && !options.includes(wanted) ? started[0] : wanted);
}

/** Asks a person for options. An answer is a line, or a word of a line that has several. */
export class Asker {
  private unread = '';
  private words: string[] = [];

  constructor(private readonly host: Pick<Host, 'ask' | 'tell'>) {}

  /** Null at the end of input. */
  async ask(question: Question): Promise<number | null> {
    questionLines(question).forEach(this.host.tell);
    for (;;) {
      const text = this.words.shift() ?? (await this.nextLine());
      if (text === null) return null;
      if (text === '') continue;
      const place = optionNamed(question, text);
      if (place >= 0) return place;
      this.words = /\s/.test(text) ? text.split(/\s+/) : [];
      if (this.words.length === 0)
        this.host.tell(`"${shortened(text)}" is no option. ${questionLines(question).at(-1)}`);
    }
  }

  private async nextLine(): Promise<string | null> {
    while (!/[\r\n]/.test(this.unread)) {
      const more = await this.host.ask();
      if (more === null && this.unread === '') return null;
      this.unread = this.unread.slice(0, LONGEST_ANSWER) + (more ?? '\n');
    }
    const end = this.unread.search(/[\r\n]/);
    const line = this.unread.slice(0, end);
    this.unread = this.unread.slice(end + 1);
    return line.trim();
  }
}
