// Judges the end of part 1: the standings, the coins on the board, and who is said to have won.
import { sum } from '@oddsmith/fortune-core/internal';
import { counted } from '@oddsmith/rng/figures';
import { bestOf } from '../../groups.js';
import type { Evidence } from '../../evidence.js';
import type { Line } from '../read/page.js';
import { boardNumbersIn, listsIn, type Entry } from '../read/standings.js';
import type { Id } from '../requirements.js';
import type { Replay } from './replay.js';

/** A list, with one of its columns taken as the coins. */
interface Reading {
  readonly rows: readonly (Entry & { readonly coins: number })[];
  readonly right: number;
}

function readingsOf(list: readonly Entry[], { playing, coins }: Replay): Reading[] {
  const wordings = list.filter(({ seat }) => playing.includes(seat)).map(({ wording }) => wording);
  return list[0].numbers.flatMap((_, column) => {
    // Eliminated players may be listed with no coins, or in different wording, so skip those rows.
    const rows = list
      .map((entry) => ({ ...entry, coins: entry.numbers[column] }))
      .filter(
        (row) => playing.includes(row.seat) || (row.coins > 0 && wordings.includes(row.wording)),
      );
    const right = rows.filter((row) => row.coins === coins[row.seat]).length;
    const isCounting = [
      rows.map(({ seat }) => seat),
      rows.map(({ seat }) => seat + 1),
      rows.map((__, i) => i + 1),
    ].some((counts) => rows.every((row, i) => row.coins === counts[i]));
    const isSure = right === rows.length || (2 * right >= rows.length && !isCounting);
    return right > 0 && isSure && 2 * rows.length >= playing.length ? { rows, right } : [];
  });
}

/** Returns the lines of the standings, if it finds them. */
export function judgeStandings(
  lines: readonly Line[],
  game: Replay,
  names: readonly string[],
  evidence: Evidence<Id>,
): number[] {
  // If two lists are both correct, the later list is the final standings.
  const readings = listsIn(lines)
    .toReversed()
    .flatMap((list) => readingsOf(list, game));
  const rows = bestOf(readings, ({ right }) => right)?.rows;
  if (!rows) return [];
  const fail = (row: Entry, text: string): void =>
    evidence.fail('standings', 'standings', row.line, text);
  const wrong = rows.find((row) => row.coins !== game.coins[row.seat]);
  const risen = rows.find((row, i) => row.coins > rows[i - 1]?.coins);
  const twice = rows.findLast((row, i) => rows.findIndex(({ seat }) => seat === row.seat) < i);
  // A player who is mentioned in any wording does not count as absent.
  const absent = game.playing.find((seat) => !lines.some(({ seats }) => seats.includes(seat)));
  const strange = lines.filter(({ isStrange }) => isStrange);
  if (wrong)
    fail(
      wrong,
      `The moves leave ${names[wrong.seat]} with ${counted(game.coins[wrong.seat], 'coin')}, and the line has ${wrong.coins}.`,
    );
  else if (risen)
    fail(
      risen,
      `The players should be listed from most coins to fewest, so ${names[risen.seat]} belongs further up.`,
    );
  else if (absent !== undefined && strange.length > 0) evidence.leaveOpen('standings', strange);
  else if (absent !== undefined)
    fail(
      twice ?? rows[rows.length - 1],
      `${names[absent]} is still in, and is missing from the standings.`,
    );
  evidence.holds('standings', rows);
  const unlisted = game.playing.filter((seat) => !rows.some((row) => row.seat === seat));
  evidence.leaveOpen(
    'standings',
    lines.filter(({ seats }) => seats.some((seat) => unlisted.includes(seat))),
  );
  return lines.flatMap(({ line }) =>
    line >= rows[0].line && line <= rows[rows.length - 1].line ? line : [],
  );
}

/** Returns the lines that give the board's coins. An unlabelled number counts only if correct. */
export function judgeBoard(lines: readonly Line[], game: Replay, evidence: Evidence<Id>): number[] {
  const coins = sum(game.board);
  const told = lines.filter((line) => boardNumbersIn(line).length > 0);
  const isRight = (numbers: readonly number[]): boolean =>
    numbers.includes(coins) || sum(numbers) === coins;
  const right =
    told.length > 0
      ? told.filter((line) => isRight(boardNumbersIn(line)))
      : lines.filter(
          ({ seats, numbers }) => seats.length === 0 && numbers.join() === String(coins),
        );
  if (right.length > 0) evidence.holds('coins-on-board', right);
  else if (told.length === 1 && boardNumbersIn(told[0]).length === 1)
    evidence.fail(
      'coins-on-board',
      'standings',
      told[0].line,
      `The moves leave ${counted(coins, 'coin')} on the board, and the line has ${boardNumbersIn(told[0])[0]}.`,
    );
  return (evidence.isBroken('coins-on-board') ? told : right).map(({ line }) => line);
}

/** Returns the lines that say who has won, or who leads after the last round. */
export function judgeWinner(
  lines: readonly Line[],
  game: Replay,
  names: readonly string[],
  evidence: Evidence<Id>,
): number[] {
  const claims = lines.filter(
    ({ seat, numbers, tellsOfWin }) => seat !== undefined && tellsOfWin && numbers.length <= 1,
  );
  const isLeader = ({ seat = 0 }: Line): boolean => game.coins[seat] === Math.max(...game.coins);
  if (claims.length !== 1 || isLeader(claims[0]) || claims[0].numbers.length > 0)
    return claims.filter(isLeader).map(({ line }) => line);
  const [{ line, seat = 0 }] = claims;
  evidence.fail(
    'standings',
    'standings',
    line,
    `The moves leave ${names[seat]} with ${counted(game.coins[seat], 'coin')}, which is not the most.`,
  );
  return [line];
}
