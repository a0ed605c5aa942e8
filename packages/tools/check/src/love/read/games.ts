// Splits an output into games, each with its turns' boards and the text between them.
import { strangeAmong } from '../../read/lines.js';
import { boardsIn, type Board } from './boards.js';
import { AGAIN, readLine, styleOf, type Said } from './line.js';

export interface Placed extends Said {
  /** How many of the game's turns were shown before this line. */
  readonly turn: number;
}

export interface Game {
  /** The boards with marks. */
  readonly boards: Board[];
  /** The empty board before the first turn. */
  opening?: Board;
  readonly said: Placed[];
  /** Whether the game is followed by a "play again?" prompt or by another game. */
  isClosed: boolean;
}

const MOST_GAMES = 200;
/** A heading applies to this many lines below it. */
const HEADING_REACH = 3;

export function marksOf({ marks }: Board): string {
  return marks.map(({ mark, point }) => mark + point.join()).join();
}

const isEmpty = ({ marks }: Board): boolean => marks.length === 0;

/** All the boards, except a final board that is truncated by the end of the output. */
function wholeBoards(lines: readonly string[]): Board[] {
  const boards = boardsIn(lines);
  const [before, last] = [boards.at(-2), boards.at(-1)];
  const isAtEnd = last && !/\p{L}{2}/u.test(lines.slice(last.end).join(''));
  const isCut = isAtEnd && (last.end === lines.length || last.size < (before?.size ?? 0));
  return isCut ? boards.slice(0, -1) : boards;
}

/** Where games end: at each "play again?" prompt or, without any, at the next game's start. */
function endsOf(
  lines: readonly string[],
  boards: readonly Board[],
  turns: number,
  said: readonly Said[],
): number[] {
  const marked = boards.filter((board) => !isEmpty(board));
  const asked = [...lines.keys()]
    .map((i) => i + 1)
    .filter((line) => line > marked[0].end && AGAIN.test(lines[line - 1]));
  // If typed input is not echoed, the next game's first row is on the same line as the prompt.
  const starts = new Set(boards.map(({ line }) => line));
  if (asked.length > 0) return asked.map((line) => (starts.has(line) ? line - 1 : line));
  const empty = boards.filter(isEmpty);
  if (empty.length > 1 && (turns === 1 || empty.length < marked.length))
    return empty.map(({ line }) => line - 1);
  const firsts = marked.length % turns === 0 ? marked.filter((_, i) => i % turns === 0) : [];
  return firsts.map((first) => {
    const after = marked[marked.indexOf(first) - 1]?.end ?? Infinity;
    const ending = said.findLast(
      ({ line, claims, rates }) =>
        line > after && line < first.line && claims.length + rates.length > 0,
    );
    return ending?.line ?? first.line - 1;
  });
}

/** Drops boards that a program merely prints again, before each turn or with the result. */
function withoutRepeats(game: Game, turns: number): Game {
  const { boards } = game;
  const isRepeat = (i: number): boolean => marksOf(boards[i]) === marksOf(boards[i - 1]);
  const isEachTwice =
    boards.length > turns &&
    Math.ceil(boards.length / 2) === turns &&
    boards.every((_, i) => i % 2 === 0 || isRepeat(i));
  const isLastTwice =
    boards.length === turns + 1 &&
    isRepeat(turns) &&
    !game.said.some(
      ({ turn, figures }) => turn > turns && figures.some(({ hint }) => hint === 'distance'),
    );
  if (!isEachTwice && !isLastTwice) return game;
  const turnOf = (shown: number): number =>
    isEachTwice ? Math.ceil(shown / 2) : Math.min(shown, turns);
  return {
    ...game,
    boards: boards.filter((_, i) => turnOf(i + 1) !== turnOf(i)),
    said: game.said.map((one) => ({ ...one, turn: turnOf(one.turn) })),
  };
}

function saidIn(lines: readonly string[], boards: readonly Board[]): Said[] {
  const style = styleOf(lines);
  const isStrange = strangeAmong(lines);
  const said: Said[] = [];
  const starts = new Map(boards.map((board) => [board.line, board]));
  for (let line = 1; line <= lines.length; line++) {
    const board = starts.get(line);
    if (board) line = board.end;
    if (board || !/[\p{L}\d]/u.test(lines[line - 1])) continue;
    const above = said
      .slice(-HEADING_REACH)
      .findLast((one) => one.heading && line - one.line <= HEADING_REACH + 1);
    const read = readLine(lines[line - 1], line, style, above?.heading);
    const one = { ...read, isStrange: read.hasWords && isStrange(line) };
    // A greeting may explain the rules, so only its clearly labelled figures are kept.
    const isGreeting = line < boards[0].line;
    const figures = one.figures.filter(({ oddLabel }) => oddLabel === undefined);
    said.push(isGreeting ? { ...one, figures, claims: [], rates: [], isUnread: false } : one);
  }
  return said;
}

/** The last game may have no boards, if it is only the text after the last prompt. */
export function gamesIn(lines: readonly string[], turns: number): Game[] {
  const boards = wholeBoards(lines);
  if (boards.every(isEmpty)) return [];
  const said = saidIn(lines, boards);
  const ends = endsOf(lines, boards, turns, said).map((line) => ({ line: line + 0.5 }));
  const games: Game[] = [{ boards: [], said: [], isClosed: false }];
  for (const item of [...boards, ...said, ...ends].sort((a, b) => a.line - b.line)) {
    const game = games[games.length - 1];
    if ('figures' in item) game.said.push({ ...(item as Said), turn: game.boards.length });
    else if ('marks' in item && !isEmpty(item as Board)) game.boards.push(item as Board);
    else if ('marks' in item)
      game.opening ??= game.boards.length === 0 ? (item as Board) : undefined;
    else if (game.boards.length > 0) {
      game.isClosed = true;
      if (games.length === MOST_GAMES) break;
      games.push({ boards: [], said: [], isClosed: false });
    }
  }
  return games.map((game) => withoutRepeats(game, turns));
}
