// The text of `play`: the transcript of a game, and the prompts for a human player.
import { listed, printable, shortened, type Host } from '@oddsmith/kit';
import { chanceText, counted } from '@oddsmith/rng/figures';
import { callsText } from '../chance/calls.js';
import { outcomeText } from '../rules/results.js';
import { isEndless } from '../solve/values.js';
import { type Played, type Question, type Step } from '../simulate/play.js';

const LONGEST_ANSWER = 10_000;
const VALUE_DECIMALS = 6;
/** The solver's error bound, which applies to hints and is far below the precision they show. */
const HINT_ERROR = 1e-9;

function stepText({ calls, shown }: Step): string {
  return calls.length > 0 ? `${callsText(calls)}  ->  ${shown}` : shown;
}

function totalLines(what: string, totals: Played['scores']): string[] {
  const texts = Object.entries(totals ?? {}).map(
    ([who, total]) => `${who} ${Number(total.toPrecision(15))}`,
  );
  return texts.length > 0 ? [printable(`${what}: ${texts.join(', ')}`)] : [];
}

/** One line for the start of the game, and one for each recorded step. */
export function stepLines({ first, steps }: Played): string[] {
  const lines = steps.map((step, i) => `${String(i + 1).padStart(5)}  ${stepText(step)}`);
  return [`Start  ${stepText(first)}`, ...lines].map(printable);
}

export function endLines(played: Played): string[] {
  const { steps, length, outcome, scores, payoffs, thrownAway } = played;
  return [
    ...(length > steps.length ? [`  ...  and ${counted(length - steps.length, 'more step')}`] : []),
    '',
    outcome === null
      ? 'The game was left unfinished.'
      : printable(`Outcome: ${outcomeText(outcome)}, after ${counted(length, 'step')}.`),
    ...(thrownAway ? [`Thrown away earlier by given: ${counted(thrownAway, 'game')}.`] : []),
    ...totalLines('Score', scores),
    ...totalLines('Payoff', payoffs),
  ];
}

export function hintText(chance: number): string {
  return chanceText(chance, 2, chance === 0 ? 0 : HINT_ERROR);
}

/** Formats a mean with up to six decimals, or three significant digits if tiny. Null means unbounded. */
export function valueText(value: number | null, mostDecimals: number = VALUE_DECIMALS): string {
  if (value === null) return 'no limit';
  if (isEndless(value)) return value > 0 ? 'endless gain' : 'endless loss';
  const decimals = Math.min(VALUE_DECIMALS, mostDecimals);
  const isTiny = Math.abs(value) < Math.max(1e-4, 10 ** -decimals) && Math.abs(value) > 1e-13;
  return isTiny ? value.toExponential(2) : value.toFixed(decimals).replace(/^-(?=[0.]+$)/, '');
}

/** A player may type an option's number in the list, unless some option is itself a number. */
function isNumbered({ options }: Question): boolean {
  return !options.some((option) => /^\d+$/.test(option));
}

/**
 * Whether the options' values add nothing to their chances of winning: either every value is the
 * chance p itself, or every value is 2p - 1, the lead over an opponent who wins otherwise.
 */
export function areOnlyChances(
  values: readonly (number | null)[],
  chances: readonly number[],
): boolean {
  const allMatch = (valueOf: (chance: number) => number): boolean =>
    chances.every(
      (chance, i) => Math.abs((values[i] ?? Infinity) - valueOf(chance)) < 4 * HINT_ERROR,
    );
  return allMatch((chance) => chance) || allMatch((chance) => 2 * chance - 1);
}

function hintLines({ who, options, chances, values }: Question): string[] {
  const line = (what: string, texts: string[]): string =>
    `Hint: the ${what} ${who} is, by option: ${texts.map((text, i) => `${options[i]} ${text}`).join(', ')}.`;
  const hasValues = values && !(chances && areOnlyChances(values, chances));
  return [
    ...(chances ? [line('chance of', chances.map(hintText))] : []),
    ...(hasValues ? [line('value to', values.map(valueText))] : []),
  ];
}

function questionLines(question: Question): string[] {
  const { who, calls } = question;
  const options = question.options.map((option, i) =>
    isNumbered(question) ? `(${i + 1}) ${option}` : option,
  );
  return [
    ...(calls.length > 0 ? [`       ${callsText(calls)}`] : []),
    ...hintLines(question),
    `Choose for ${who}: ${listed(options, 'or')}?`,
  ].map(printable);
}

/** The index of the option that `text` names in full, by number or by a unique prefix, or -1. */
function optionNamed(question: Question, text: string): number {
  const normalize = (name: string): string => name.toLowerCase().replace(/[\s"[\]]/g, '');
  const options = question.options.map(normalize);
  const wanted = normalize(text);
  const number = /^\d+$/.test(wanted) ? Number(wanted) : undefined;
  if (number !== undefined && isNumbered(question))
    return number <= options.length ? number - 1 : -1;
  if (question.options.includes(text)) return question.options.indexOf(text);
  const completions = options.filter((option) => option.startsWith(wanted));
  const isUniquePrefix = completions.length === 1 && number === undefined;
  return options.indexOf(isUniquePrefix && !options.includes(wanted) ? completions[0] : wanted);
}

/** Prompts a human player. A line that names no option is split into words, each an answer. */
export class Asker {
  private unread = '';
  private words: string[] = [];

  constructor(private readonly host: Pick<Host, 'ask' | 'tell'>) {}

  /** Returns the index of the chosen option, or null at the end of input. */
  async ask(question: Question): Promise<number | null> {
    questionLines(question).forEach(this.host.tell);
    for (;;) {
      const text = this.words.shift() ?? (await this.nextLine(question));
      if (text === null) return null;
      if (text === '') continue;
      const index = optionNamed(question, text);
      if (index >= 0) return index;
      this.words = /\s/.test(text) ? text.split(/\s+/) : [];
      if (this.words.length === 0)
        this.host.tell(`"${shortened(text)}" is not an option. ${questionLines(question).at(-1)}`);
    }
  }

  private async nextLine({ options }: Question): Promise<string | null> {
    while (!/[\r\n]/.test(this.unread)) {
      const more = await this.host.ask(options);
      if (more === null && this.unread === '') return null;
      this.unread = this.unread.slice(0, LONGEST_ANSWER) + (more ?? '\n');
    }
    const end = this.unread.search(/[\r\n]/);
    const line = this.unread.slice(0, end);
    this.unread = this.unread.slice(end + 1);
    return line.trim();
  }
}
