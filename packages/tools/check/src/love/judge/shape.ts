// What can be judged without arithmetic: the marks, and the numbers of turns and games.
import { LIMITS } from '@oddsmith/love-core/internal';
import { counted } from '@oddsmith/rng/figures';
import { groupedBy, voteOn } from '../../groups.js';
import { mistakeText } from '../../report.js';
import type { Evidence } from '../../evidence.js';
import type { Board } from '../read/boards.js';
import { marksOf, type Game } from '../read/games.js';
import type { Id } from '../requirements.js';

import { say, advise } from '@oddsmith/kit';

const CARRIED = mistakeText('marks are carried over, and the board is not cleared');
/** A counter that matches the turn in this share of its lines is taken to be the turn number. */
const MOSTLY = 0.75;

function judgeMarks({ marks }: Board, evidence: Evidence<Id>): void {
  const twice = groupedBy(marks, ({ mark }) => mark).find((same) => same.length > 1)?.[1];
  const shared = groupedBy(marks, ({ point }) => point.join()).find((same) => same.length > 1)?.[1];
  if (twice)
    evidence.fail(
      'marks',
      'marks',
      twice.line,
      `This board has ${twice.mark} twice. It should show only this turn's points.`,
      CARRIED,
    );
  else if (shared)
    evidence.fail(
      'marks',
      'marks',
      shared.line,
      'One point has two marks. On a shared point L hides P, and P hides R.',
    );
}

/** Stops at the first fault, because after it the boards cannot be matched to turns. */
export function judgeShape(games: readonly Game[], turns: number, evidence: Evidence<Id>): void {
  for (const [i, { boards, isClosed, said }] of games.entries()) {
    const previous = games[i - 1]?.boards.at(-1);
    if (i === LIMITS.gamesInMatch)
      return evidence.fail(
        'game-limit',
        'games',
        boards[0].line,
        `This is game ${i + 1}. A match should stop after game ${i} without asking.`,
      );
    if (previous && boards.length === turns + 1 && marksOf(previous) === marksOf(boards[0]))
      return evidence.fail(
        'marks',
        'marks',
        boards[0].marks[0].line,
        "A new game should begin with an empty board, and this has the last game's marks.",
        CARRIED,
      );
    for (const board of boards) if (!evidence.isBroken('marks')) judgeMarks(board, evidence);
    if (evidence.isBroken('marks')) return;
    const hasResult = said.some(
      ({ turn, claims }) => turn === boards.length && claims.some(({ about }) => !about),
    );
    const hasTurnResults = said.some(
      ({ turn, claims }) => turn < boards.length && claims.length > 0,
    );
    const isEnded = isClosed || (hasResult && !hasTurnResults);
    if (boards.length > turns || (boards.length < turns && isEnded)) {
      const { line } = boards[Math.min(turns, boards.length - 1)];
      evidence.notes.push(say`If another number of turns is meant, ${advise('give', 'turns')}.`);
      return evidence.fail(
        'turns',
        'turns',
        line,
        `Game ${i + 1} has ${counted(boards.length, 'turn')}, and should have ${turns}.`,
      );
    }
  }
}

/** Checks the opening board and the column numbers. In a city of 1, either may be a lone 0. */
export function judgeLayout(
  games: readonly Game[],
  lines: readonly string[],
  evidence: Evidence<Id>,
): void {
  const larger = games.filter(({ boards }) => boards[0].size > 1);
  const openings = games.flatMap(({ opening }) => opening ?? []);
  evidence.holds('opening-board', openings);
  if (openings.length === 0 && larger.length > 0) {
    const { boards, said } = larger[0];
    const undrawn = said.filter(
      ({ line }) =>
        line < boards[0].line && /(\S ?)\1\1.*\d|\d.*([^\w\s] *)\2/.test(lines[line - 1]),
    );
    evidence.lacks('opening-board', undrawn.length >= boards[0].size ? undrawn : []);
  }

  const boards = larger.flatMap((game) => [game.opening ?? [], game.boards].flat());
  const hasAnyAxis = boards.some(({ axisLine }) => axisLine);
  for (const { axisLine, neighbours, line } of boards) {
    const suspects = neighbours.filter((near) => !/\p{L}{3}/u.test(lines[near - 1]));
    if (axisLine) evidence.holds('x-axis', [{ line: axisLine }]);
    else
      evidence.lacks(
        'x-axis',
        (hasAnyAxis ? [line] : suspects).map((near) => ({ line: near })),
      );
  }
}

/** Checks counters such as "Turn 3". Returns the lines that count neither turns nor games. */
export function judgeCounters(
  games: readonly Game[],
  turns: number,
  evidence: Evidence<Id>,
): { line: number }[] {
  const all = games.flatMap(({ said }, game) =>
    said.flatMap(({ line, turn, counters }) =>
      counters.map((one) => ({ ...one, line, turn, game })),
    ),
  );
  return groupedBy(all, ({ wording }) => wording).flatMap((counters) => {
    // Turns may be counted from 0 or from 1, and before the board or after it.
    const { others } = voteOn(counters, ({ value, turn }) => (value - turn + turns) % turns);
    if (
      others.length === 0 ||
      voteOn(counters, ({ value, game }) => value - game).others.length === 0
    )
      return [];
    const isOfTurns =
      new Set(counters.map(({ turn }) => turn)).size > 2 &&
      others.length <= (1 - MOSTLY) * counters.length;
    if (!isOfTurns) return counters;
    evidence.fail(
      'turns',
      'turns',
      others[0].line,
      `Judging by the boards and the other turns' numbers, this is not turn ${others[0].value}.`,
    );
    return [];
  });
}
