import { isInside, type Point } from './rules.js';
import { LIMITS } from './settings.js';
import { LONGEST_WORD, type Words } from './words.js';

/** What a question makes of the words so far: its answer, or that it needs more, or neither. */
type Reading<T> = { answer: T } | 'more' | 'wrong';

export interface Question<T> {
  readonly prompt: string;
  readonly expected: string;
  /** Asks for the rest of an answer that a person has left half typed. */
  readonly rest?: string;
  read(text: string): Reading<T>;
}

const POINT = /^(?:\+?\d+(?: ?, ?| )\+?\d+|\( ?\+?\d+(?: ?, ?| )\+?\d+ ?\))$/;
const START_OF_POINT = /^(?:\+?\d+(?: ?,)?|\((?: ?\+?\d+(?: ?,)?(?: ?\+?\d+)?)?)$/;

const QUIT = /^(q|quit|exit)$/i;

export function sizeQuestion(smallest: number): Question<number> {
  return {
    prompt: 'How big is the city? Type N for a grid of N by N:',
    expected: `a whole number from ${smallest} to ${LIMITS.size}`,
    read(text) {
      const size = /^\+?\d+$/.test(text) ? Number(text) : NaN;
      return size >= smallest && size <= LIMITS.size ? { answer: size } : 'wrong';
    },
  };
}

export function pointQuestion(size: number): Question<Point> {
  return {
    prompt: 'Your point, as x y:',
    rest: 'And the rest of your point:',
    expected: `two whole numbers from 0 to ${size - 1}, the column and then the row`,
    read(text) {
      const [x, y] = (text.match(/\d+/g) ?? []).map(Number);
      if (POINT.test(text)) return isInside([x, y], size) ? { answer: [x, y] } : 'wrong';
      return START_OF_POINT.test(text) && !(x >= size) ? 'more' : 'wrong';
    },
  };
}

export function yesNoQuestion(prompt: string): Question<boolean> {
  return {
    prompt: `${prompt} (y/n)?`,
    expected: 'y or n',
    read: (text) => (/^(y|yes|n|no)$/i.test(text) ? { answer: /^y/i.test(text) } : 'wrong'),
  };
}

/** Asks until the answer is good. Returns null at the end of input, or when a person quits. */
export async function answerTo<T>(
  question: Question<T>,
  words: Words,
  tell: (line: string) => void,
  isInteractive: boolean = false,
): Promise<T | null> {
  tell(question.prompt);
  let text = '';
  for (let word = await words.next(); word !== null; word = await words.next()) {
    if (isInteractive && QUIT.test(word)) return null;
    text = text ? `${text} ${word}` : word;
    // A person's whole line is one answer, so that a word too many spoils no later one.
    if (isInteractive && words.hasMoreOnLine()) continue;
    const reading = word.length > LONGEST_WORD ? 'wrong' : question.read(text);
    if (reading === 'more' && isInteractive) tell(question.rest ?? question.prompt);
    if (reading === 'more') continue;
    if (reading !== 'wrong') return reading.answer;
    tell(`Please type ${question.expected}.`);
    await words.dropLine();
    tell(question.prompt);
    text = '';
  }
  return null;
}
