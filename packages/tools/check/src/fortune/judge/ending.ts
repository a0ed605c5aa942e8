// Judges everything in part 1 except its moves, and lists the lines that were not understood.
import type { Evidence } from '../../evidence.js';
import { linesBetween, type Line, type Page } from '../read/page.js';
import type { Id } from '../requirements.js';
import { judgeEliminations, judgeRoundNumbers, type Placed } from './between.js';
import { judgeBoard, judgeStandings, judgeWinner } from './standings.js';
import type { Walk } from './walk.js';

const MOST_AFTER_MOVES = 200;

export interface Bounds {
  /** The line at which part 2 or another game begins. */
  readonly end: number;
  readonly rounds: number;
  readonly games: number;
}

function needsReading({ numbers, seats, tellsOfWin }: Line): boolean {
  return numbers.length + seats.length > 0 || tellsOfWin;
}

function placed(lines: readonly Line[], { steps }: Walk): Placed[] {
  let passed = 0;
  return lines.map((line) => {
    const isMove = steps[passed]?.move.line === line.line;
    if (isMove) passed++;
    return { ...line, last: steps[passed - 1], next: steps[isMove ? passed - 1 : passed] };
  });
}

export function judgeEnding(
  page: Page,
  walked: Walk,
  { end, rounds, games }: Bounds,
  evidence: Evidence<Id>,
): void {
  const { steps, game } = walked;
  const { names } = page;
  const [first, last] = [steps[0], steps[steps.length - 1]];
  // A round's heading may stand just above the first move.
  const heading = linesBetween(page, first.move.line - 4, first.move.line).slice(-2);
  const during = placed(
    [...heading, ...linesBetween(page, first.move.line - 1, last.move.line + 1)],
    walked,
  );
  const after = linesBetween(page, last.move.line, end).slice(0, MOST_AFTER_MOVES);
  const read = new Set(steps.map(({ move }) => move.line));
  const isLeft = ({ line }: Line): boolean => !read.has(line);
  const addAll = (lines: readonly number[]): void => lines.forEach((line) => read.add(line));

  const numbered = judgeRoundNumbers(during, steps, evidence);
  const standings = judgeStandings(after, game, names, evidence);
  const afterLast = after
    .slice(0, 1)
    .filter(({ line }) => !standings.includes(line))
    .map((line) => ({ ...line, last }));
  const announcements = judgeEliminations(
    [...during.filter(isLeft), ...afterLast],
    steps,
    names,
    game.winner,
    evidence,
  );
  addAll([...standings, ...announcements.map(({ line }) => line)]);
  addAll(
    numbered
      .filter(({ seats, numbers }) => seats.length === 0 && numbers.length <= 2)
      .map(({ line }) => line),
  );
  addAll(
    during
      .filter(
        ({ seat, numbers, next, tellsOfWin }) =>
          seat === next?.move.seat && numbers.length === 0 && !tellsOfWin,
      )
      .map(({ line }) => line),
  );
  const board = judgeBoard(after, game, evidence);
  addAll(board);
  addAll(judgeWinner(after.filter(isLeft), game, names, evidence));

  // Headings such as "After 20 rounds" and "Part 2: 10,000 games" state no result.
  const headings = [
    1,
    2,
    rounds,
    last.round,
    games,
    ...games.toLocaleString('en').split(',').map(Number),
  ];
  const isHeading = ({ seats, numbers }: Line): boolean =>
    seats.length === 0 && numbers.every((number) => headings.includes(number));
  const unread = after.filter((line) => isLeft(line) && (line.isStrange || !isHeading(line)));
  const suspects = unread.filter(
    ({ seats, numbers, isStrange }) => isStrange || seats.length + numbers.length > 0,
  );
  if (standings.length === 0)
    evidence.lacks(
      'standings',
      suspects.filter(({ seats, isStrange }) => isStrange || seats.length > 0),
    );
  if (board.length === 0)
    evidence.lacks(
      'coins-on-board',
      suspects.filter(({ seats }) => seats.length === 0),
    );
  const left = [...during.filter(({ line }) => line > first.move.line).filter(isLeft), ...unread];
  evidence.listUnread(
    left.filter((line) => needsReading(line) && !(line.line > last.move.line && isHeading(line))),
  );

  if (game.isOver || game.round > rounds) return evidence.holds('rounds', [last.move]);
  const lacksOneMove = game.round === rounds && game.mover === game.playing.at(-1);
  const suspect = unread.find(
    ({ line, isStrange, seat }) => line !== page.openLine && (isStrange || seat === game.mover),
  );
  if (suspect && (lacksOneMove || game.playing.length === 2)) {
    for (const id of ['moves', 'turn-order', 'rounds'] as const) evidence.leaveOpen(id, [suspect]);
    return;
  }
  const text = `Part 1 ends here, in round ${last.round}, with ${game.playing.length} players still in. It should go on to the end of round ${rounds}.`;
  evidence.fail(
    'rounds',
    'rounds',
    last.move.line,
    text,
    after.length <= 1 ? 'The program may have crashed, or the file may be cut short.' : undefined,
  );
}
