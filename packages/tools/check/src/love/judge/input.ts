// Checks the boards against the typed input, which is parsed by the game's own dialogue.
import { LIMITS, Match, type Point } from '@oddsmith/love-core/internal';
import { createRng } from '@oddsmith/rng';
import type { Evidence } from '../../evidence.js';
import { mistakeText, OUT_OF_STEP, type Output } from '../../report.js';
import type { Board } from '../read/boards.js';
import type { Game } from '../read/games.js';
import type { Id } from '../requirements.js';

type Typed = Awaited<ReturnType<Match['run']>>['games'];

interface Move {
  readonly board: Board;
  readonly point: Point;
}

/** The line at which the program stops following the input, and a description of the mismatch. */
type Parting = readonly [line: number, sign: string];

async function typedIn(input: string, turns: number): Promise<Typed> {
  const pieces = [input];
  const dialogue = { ask: async () => pieces.shift() ?? null, tell() {} };
  return (await new Match(createRng(0), dialogue, { turns }).run()).games;
}

/** If P is not visible, it may be hidden under any mark. */
function isShownAt({ marks }: Board, point: Point): boolean {
  const own = marks.filter(({ mark }) => mark === 'P');
  return (own.length > 0 ? own : marks).some((mark) => mark.point.join() === point.join());
}

const isRight = ({ board, point }: Move): boolean => isShownAt(board, point);
const isSwapped = ({ board, point: [x, y] }: Move): boolean => isShownAt(board, [y, x]);

function partingsIn(games: readonly Game[], typed: Typed, turns: number): Parting[] {
  return games.flatMap(({ opening, boards, isClosed, said }, i): Parting[] => {
    const first = opening ?? boards[0];
    const last = boards.at(-1)?.end;
    if (first && !first.isFromZero)
      return [[first.line, 'the axes count from 1, and our points from 0']];
    if (first && i < LIMITS.gamesInMatch && first.size !== typed[i]?.size)
      return [[first.line, `game ${i + 1} is in a city of ${first.size}, which was not asked for`]];
    const isLast = !games[i + 1]?.boards.length;
    if (isLast && last && isClosed && boards.length === turns && i + 1 < typed.length)
      return [[said.at(-1)?.line ?? last, `game ${i + 2} was asked for, and not played`]];
    return [];
  });
}

function noteFreshPoints(games: readonly Game[], typed: Typed, evidence: Evidence<Id>): void {
  const shown = games.map(({ boards }) =>
    boards.map(({ marks }) => marks.find(({ mark }) => mark === 'L')?.point).join(),
  );
  const drawn = typed.map(({ turns }) => turns.map(({ love }) => love).join());
  const isFresh = (i: number): boolean =>
    i > 0 && drawn[i] === drawn[i - 1] && typed[i]?.size > 2 && shown[i] !== shown[i - 1];
  if ([...games.keys()].some(isFresh))
    evidence.notes.push(
      'A rematch in the same city draws new points, but the assignment says to repeat them.',
    );
}

/** Must run after every other judge, since it may overrule them. The last game may be empty. */
export async function judgeInput(
  all: readonly Game[],
  turns: number,
  { input = '', isScripted }: Output,
  evidence: Evidence<Id>,
): Promise<void> {
  const typed = await typedIn(input, turns);
  const games = all.filter(({ boards }) => boards.length > 0);
  const partings = partingsIn(all, typed, turns);
  const moves = games
    .flatMap(({ boards }, i) =>
      boards.map((board, turn) => ({ board, point: typed[i]?.turns[turn]?.player })),
    )
    .filter(({ board, point }) => point && board.line < (partings[0]?.[0] ?? Infinity));
  const wrong = moves.find((move) => !isRight(move));
  const areSwapped = moves.every(isSwapped);
  if (wrong) {
    const [x, y] = wrong.point;
    const text = `${x} ${y} was typed, so P belongs in column ${x} of row ${y}`;
    const { line } = wrong.board.marks.find(({ mark }) => mark === 'P') ?? wrong.board;
    const cause = mistakeText('x is taken as the row, and y as the column');
    if (!areSwapped) partings.unshift([wrong.board.line, text]);
    else
      evidence.fail(
        'typed-points',
        'input',
        line,
        `${text}, and the board has it in column ${y} of row ${x}.`,
        cause,
      );
  } else if (!areSwapped)
    evidence.holds(
      'typed-points',
      moves.map(({ board }) => board),
    );

  if (partings.length > 0) {
    const [[line, sign]] = partings;
    // A person's own input may have typos that the program handled differently from us.
    if (!isScripted) return evidence.leaveOpen('typed-points', [{ line }]);
    return evidence.disregardFrom(
      line,
      `${OUT_OF_STEP} at line ${line}: ${sign}. Nothing after that is judged.`,
    );
  }
  noteFreshPoints(games, typed, evidence);
  if (isScripted && games.length < typed.length && !evidence.hasFindings) {
    const text = `The input asks for ${typed.length} games. The program stops after game ${games.length}, and does not offer another game.`;
    const { said } = games[games.length - 1];
    // The question may be in words that we do not know.
    if (!said.some(({ turn, asks }) => turn === turns && asks))
      evidence.fail('play-again', 'games', null, text);
    else
      evidence.disregardFrom(
        said[said.length - 1].line,
        `${OUT_OF_STEP} after game ${games.length}: the next was not played.`,
      );
  }
}
