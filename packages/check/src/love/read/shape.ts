// What can be checked without any arithmetic: the marks, the number of turns and games, and the axes.
import { LIMITS, Match, type Point } from '@oddsmith/love-core/internal';
import { createRng } from '@oddsmith/rng';
import { counted } from '@oddsmith/rng/figures';
import { findingAt, mistakeText, type Finding, type Output } from '../../report.js';
import type { Board } from './boards.js';
import type { Told } from './transcript.js';

const CARRIED = mistakeText('marks are carried over, and the board is not cleared');

const marksText = ({ marks }: Board): string =>
  marks.map(({ mark, point }) => mark + point.join()).join();

function markFinding(lines: readonly string[], { marks }: Board): Finding | undefined {
  const twice = marks.find(({ mark }, i) => marks.findIndex((other) => other.mark === mark) !== i);
  if (twice)
    return findingAt(
      lines,
      twice.line,
      'marks',
      `This board has ${twice.mark} twice. It should show this turn's points alone.`,
      CARRIED,
    );
  const shared = marks.find(
    ({ point }, i) => marks.findIndex((other) => other.point.join() === point.join()) !== i,
  );
  return (
    shared &&
    findingAt(
      lines,
      shared.line,
      'marks',
      'One point has two marks. On a shared point L hides P, and P hides R.',
    )
  );
}

export function shapeFinding(
  lines: readonly string[],
  games: readonly Told[],
  turns: number,
): Finding | undefined {
  for (const [i, game] of games.entries()) {
    const [first] = game.turns;
    const previous = games[i - 1]?.turns.at(-1);
    if (i === LIMITS.gamesInMatch)
      return findingAt(
        lines,
        first.line,
        'games',
        `This is game ${i + 1}. A match should stop after game ${i} without asking.`,
      );
    if (previous && game.turns.length === turns + 1 && marksText(previous) === marksText(first)) {
      return findingAt(
        lines,
        first.marks[0].line,
        'marks',
        "A new game should begin with an empty board, and this has the last game's marks.",
        CARRIED,
      );
    }
    for (const board of game.turns) {
      const finding = markFinding(lines, board);
      if (finding) return finding;
    }
    if (game.turns.length > turns || (game.turns.length < turns && game.isEnded)) {
      const { line } = game.turns[Math.min(turns, game.turns.length - 1)];
      return findingAt(
        lines,
        line,
        'turns',
        `Game ${i + 1} has ${counted(game.turns.length, 'turn')}, and should have ${turns}. If that is meant, give --turns.`,
      );
    }
  }
  return undefined;
}

/** Holds each P to the point that was typed. The input is read as the game's own dialogue reads it. */
export async function inputFinding(
  lines: readonly string[],
  games: readonly Told[],
  turns: number,
  { input = '', isScripted }: Output,
): Promise<Finding | undefined> {
  const pieces = [input];
  const typed = await new Match(
    createRng(0),
    { ask: async () => pieces.shift() ?? null, tell() {} },
    { turns },
  ).run();
  const pairs = games.flatMap((game, i) =>
    game.turns.flatMap((board, turn) => {
      const point = typed.games[i]?.turns[turn]?.player;
      // A hidden P is under L.
      const mark =
        board.marks.find((one) => one.mark === 'P') ?? board.marks.find((one) => one.mark === 'L');
      return point && mark && board.isFromZero && board.size === typed.games[i].size
        ? { point, mark }
        : [];
    }),
  );
  const isAt = (a: Point, b: Point): boolean => a.join() === b.join();
  const wrong = pairs.find(({ point, mark }) => !isAt(point, mark.point));
  const areSwapped = pairs.every(({ point: [x, y], mark }) => isAt([y, x], mark.point));
  if (wrong && (areSwapped || isScripted)) {
    const [x, y] = wrong.point;
    const text = `${x} ${y} was typed, so P belongs in column ${x} of row ${y}, and the board has it in column ${wrong.mark.point[0]} of row ${wrong.mark.point[1]}.`;
    return findingAt(
      lines,
      wrong.mark.line,
      'input',
      text,
      areSwapped ? mistakeText('x is taken as the row, and y as the column') : undefined,
    );
  }
  const sizes = (all: readonly { size: number }[]): string =>
    all.map(({ size }) => size).join(', ');
  const [wanted, played] = [sizes(typed.games), sizes(games.map((game) => game.turns[0]))];
  if (!isScripted || wanted === played || !games.at(-1)?.isEnded) return undefined;
  return findingAt(
    lines,
    null,
    'games',
    `The input asks for games in cities of ${wanted}, and the program played ${played}.`,
  );
}
