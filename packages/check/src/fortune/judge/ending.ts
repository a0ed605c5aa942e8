// What part 1 prints besides its moves: the rounds, who is out, and the standings.
import { sum } from '@oddsmith/fortune-core/internal';
import { counted } from '@oddsmith/rng/figures';
import { wholeNumbersIn } from '../../read/numbers.js';
import { findingAt, type Finding } from '../../report.js';
import { wordingOf, type Named } from '../read/named.js';
import type { Step, Walk } from './walk.js';

export interface Page {
  readonly lines: readonly string[];
  readonly names: readonly string[];
  readonly named: readonly Named[];
}

const BOARD = /board|table|brett|tisch|plateau|tablero|tabellone|tavol|bord|plansz/i;
/** A column is the round if it is that in this share of the moves. */
const MOSTLY = 0.8;

export function roundFindings({ lines }: Page, steps: readonly Step[]): Finding[] {
  const count = steps[0].move.numbers.length;
  const usual = steps.filter(({ move }) => move.numbers.length === count);
  if (usual.length < 20) return [];
  for (let column = 0; column < count; column++) {
    // Rounds may be counted from 0.
    const offset = usual[0].move.numbers[column] === 0 ? -1 : 0;
    const wrong = usual.filter(({ move, round }) => move.numbers[column] !== round + offset);
    if (wrong.length === 0) return [];
    if (
      wrong.length > (1 - MOSTLY) * usual.length ||
      wordingOf(wrong[0].move) !== wordingOf(usual[0].move)
    )
      continue;
    const [{ move, round }] = wrong;
    return [
      findingAt(
        lines,
        move.line,
        'rounds',
        `This move is in round ${round + offset}, and the line has ${move.numbers[column]}.`,
      ),
    ];
  }
  return [];
}

export function announcementFindings({ lines, names }: Page, steps: readonly Step[]): Finding[] {
  const ordinary = new Set(steps.filter(({ isOut }) => !isOut).map(({ move }) => wordingOf(move)));
  const silent = steps.find(({ move, isOut }, i) => {
    const next = steps[i + 1]?.move.line;
    const isNothingBetween =
      next !== undefined && lines.slice(move.line, next - 1).every((line) => line.trim() === '');
    return isOut && isNothingBetween && ordinary.has(wordingOf(move));
  });
  if (!silent) return [];
  return [
    findingAt(
      lines,
      silent.move.line,
      'elimination',
      `${names[silent.move.seat]} is out here, and the very next line should say so.`,
    ),
  ];
}

/** Runs of lines that follow each other, with equally many numbers and a different player each. */
export function listsIn(named: readonly Named[], countOf: (line: Named) => number): Named[][] {
  const lists: Named[][] = [];
  for (const line of named) {
    const list = lists.at(-1) ?? [];
    const last = list.at(-1);
    const goesOn =
      last &&
      line.line - last.line <= 2 &&
      countOf(line) === countOf(last) &&
      list.every(({ seat }) => seat !== line.seat);
    if (goesOn) list.push(line);
    else lists.push([line]);
  }
  return lists;
}

function boardFindings(
  { lines, named }: Page,
  { game }: Walk,
  first: number,
  end: number,
): Finding[] {
  const hasName = new Set(named.map(({ line }) => line));
  const told = lines.slice(first, end).flatMap((text, i) => {
    const numbers = wholeNumbersIn(text);
    const isBoard =
      BOARD.test(text) && /[:=]|coin/i.test(text) && !/round|part|field|game/i.test(text);
    return isBoard && numbers.length === 1 && !hasName.has(first + i + 1)
      ? { line: first + i + 1, coins: numbers[0] }
      : [];
  });
  const coins = sum(game.board);
  if (told.length !== 1 || told[0].coins === coins) return [];
  return [
    findingAt(
      lines,
      told[0].line,
      'standings',
      `The moves leave ${counted(coins, 'coin')} on the board, and the line has ${told[0].coins}.`,
    ),
  ];
}

/** Null if no standings are found before line `end`. */
export function standingsFindings(page: Page, walked: Walk, end: number): Finding[] | null {
  const { lines, names } = page;
  const { game, steps } = walked;
  const lastMove = steps[steps.length - 1].move.line;
  const after = page.named.filter(
    ({ line, numbers }) =>
      line > lastMove && line < end && numbers.length > 0 && numbers.length < 5,
  );
  const readings = listsIn(after.slice(0, 200), ({ numbers }) => numbers.length).flatMap((list) => {
    const rows = list.filter(({ seat }) => game.playing.includes(seat));
    return list[0].numbers.map((_, column) => ({
      rows,
      column,
      right: rows.filter(({ seat, numbers }) => numbers[column] === game.coins[seat]).length,
    }));
  });
  const [best] = readings.sort((a, b) => b.right - a.right);
  if (!best || 2 * best.right <= best.rows.length || 2 * best.rows.length < game.playing.length)
    return null;

  const { rows, column } = best;
  const wrong = rows.find(({ seat, numbers }) => numbers[column] !== game.coins[seat]);
  const risen = rows.find(
    ({ seat }, i) => i > 0 && game.coins[seat] > game.coins[rows[i - 1].seat],
  );
  // One who is listed in other words, or on the same line as another, is listed all the same.
  const rest = lines
    .slice(lastMove, end - 1)
    .join('\n')
    .toLowerCase();
  const absent = game.playing.find((seat) => !rest.includes(names[seat].toLowerCase()));
  const isCutOff = rows[rows.length - 1].line >= lines.length - 2;
  const findings = boardFindings(
    page,
    walked,
    lastMove,
    Math.min(end - 1, rows[rows.length - 1].line + 4),
  );
  const add = (row: Named, text: string): number =>
    findings.push(findingAt(lines, row.line, 'standings', text));
  if (wrong)
    add(
      wrong,
      `The moves leave ${names[wrong.seat]} with ${counted(game.coins[wrong.seat], 'coin')}, and the line has ${wrong.numbers[column]}.`,
    );
  else if (risen)
    add(
      risen,
      `The players should stand by falling number of coins, so ${names[risen.seat]} belongs further up.`,
    );
  else if (absent !== undefined && !isCutOff)
    add(rows[rows.length - 1], `${names[absent]} is still in, and is missing from the standings.`);
  return findings;
}
