import { type Message, say, mention } from '@oddsmith/kit';

/** No real line of output is this long. Longer lines are blanked, so no pattern searches them. */
const LONGEST_LINE = 8000;
const SAMPLED = 20_000;
/** More control characters than this share make a file binary. */
const MOST_CONTROLS = 0.05;

/** Colour codes and other instructions to a terminal. */
const ESCAPES = new RegExp(
  `${String.fromCharCode(27)}(?:\\[[0-?]{0,40}[ -/]?[@-~]|\\][^\\p{Cc}]{0,200}\\p{Cc}\\\\?|\\(B|[@-Zc])`,
  'gu',
);

const SOURCE_CODE =
  /^\s*(#include\s*[<"]|import [\w.*]+;?\s*$|def \w+\(.*:\s*$|public static void main\b)/m;

/** An output's lines as a terminal would show them. Line n is at n - 1. */
export function linesOf(text: string): string[] {
  return text
    .split(/\r*\n|\r/)
    .map((line) =>
      line.length > LONGEST_LINE ? '' : line.replace(ESCAPES, '').replaceAll('\u00a0', ' '),
    );
}

/** If a file is clearly not a program's output, returns a message that says why. */
export function rubbishIn(text: string): Message | undefined {
  const sample = text.slice(0, SAMPLED).replace(ESCAPES, '');
  if (text.trim() === '') return 'The output is empty.';
  const controls = sample.replace(/[\P{Cc}\t\r\n]/gu, '').length;
  if (controls > MOST_CONTROLS * sample.length)
    return say`This is not text. Give what the program prints, or run the program with ${mention('run')}.`;
  if (SOURCE_CODE.test(sample))
    return 'This is source code. Give what the program prints, or build and run it with mark.';
  if (sample.length === SAMPLED && !/[\r\n]/.test(text))
    return 'The output is one very long line. Print each move on a line of its own.';
  return undefined;
}

/** Words found in greetings, farewells and headings, which state no result. */
const HARMLESS =
  /\b(welcome|thanks?|(good ?)?bye|over|end|press|begin\w*|start\w*|final|results?|standings?|part|simulat\w+|name|luck)\b|[:?]\s*$/i;

/** Returns a test for unrecognised lines: those whose words occur once and are not `HARMLESS`. */
export function strangeAmong(lines: readonly string[]): (line: number) => boolean {
  const wordsOf = (text: string): string => text.replace(/\P{L}+/gu, '');
  const counts = new Map<string, number>();
  for (const words of lines.map(wordsOf)) counts.set(words, (counts.get(words) ?? 0) + 1);
  return (line) => {
    const text = lines[line - 1] ?? '';
    return wordsOf(text).length > 1 && counts.get(wordsOf(text)) === 1 && !HARMLESS.test(text);
  };
}
