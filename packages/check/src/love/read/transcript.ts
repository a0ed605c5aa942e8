// An output as games: each with its turns' boards, and what was printed between them.
import { boardsIn, type Board } from './boards.js';
import { AGAIN, claimsIn, figuresIn, rateIn, styleOf } from './facts.js';
import type { Claim, Figure, Rate } from './facts.js';

export interface Told {
  /** The boards with marks. */
  readonly turns: Board[];
  /** Each with the number of boards before it. */
  readonly figures: (Figure & { readonly turn: number })[];
  claim?: Claim;
  readonly rates: Rate[];
  /** Whether anything shows that the game came to its end. */
  isEnded: boolean;
}

const MOST_GAMES = 200;

/** The lines after which a game is over: the question of another, or else the next empty board. */
function endsOf(lines: readonly string[], boards: readonly Board[], turns: number): Set<number> {
  const marked = boards.filter(({ marks }) => marks.length > 0);
  const asked = [...lines.keys()]
    .filter((i) => i >= marked[0].end && AGAIN.test(lines[i]))
    .map((i) => i + 1);
  // Where the answers are not shown, the next game's first row follows the question on its line.
  const starts = new Set(boards.map(({ line }) => line));
  if (asked.length > 0) return new Set(asked.map((line) => (starts.has(line) ? line - 1 : line)));
  const empty = boards.filter(({ marks }) => marks.length === 0);
  const opensGames = empty.length > 1 && (turns === 1 || empty.length < marked.length);
  return new Set(
    (opensGames
      ? empty
      : marked.filter((_, i) => i % turns === 0 && marked.length % turns === 0)
    ).map(({ line }) => line - 1),
  );
}

/** The statement of who won the game, told apart from those of who took a turn. */
function finalClaim(
  claims: readonly (Claim & { turn: number })[],
  { turns, figures }: Told,
): Claim | undefined {
  const last = claims.filter(({ turn }) => turn === turns.length);
  const claim = last.at(-1);
  const totalsAt = figures.findLast(({ kind }) => kind === 'total')?.line ?? Infinity;
  const isAlsoForTurns = claims.some(({ turn }) => turn > 0 && turn < turns.length);
  return claim && (!isAlsoForTurns || last.length > 1 || claim.line >= totalsAt)
    ? claim
    : undefined;
}

function sameMarks(a: Board, b: Board): boolean {
  const text = ({ marks }: Board): string =>
    marks.map(({ mark, point }) => mark + point.join()).join();
  return text(a) === text(b);
}

/** Some programs show the latest board again before each turn. Those are no turns. */
function withoutRepeats(game: Told, turns: number): Told {
  const repeats = game.turns.length - turns;
  const isRepeated =
    repeats >= turns - 1 &&
    repeats <= turns &&
    repeats > 0 &&
    game.turns.every((board, i) => i % 2 === 0 || sameMarks(board, game.turns[i - 1]));
  const isLastRepeated =
    repeats === 1 &&
    sameMarks(game.turns[turns], game.turns[turns - 1]) &&
    game.figures.every(({ kind, turn }) => kind !== 'distance' || turn <= turns);
  if (!isRepeated && !isLastRepeated) return game;
  const turnOf = (shown: number): number =>
    isRepeated ? Math.ceil(shown / 2) : Math.min(shown, turns);
  return {
    ...game,
    turns: game.turns.filter((_, i) => turnOf(i + 1) !== turnOf(i)),
    figures: game.figures.map((figure) => ({ ...figure, turn: turnOf(figure.turn) })),
  };
}

export function gamesIn(lines: readonly string[], turns: number): Told[] {
  const boards = boardsIn(lines);
  if (boards.every(({ marks }) => marks.length === 0)) return [];
  const boardAt = new Map(boards.map((board) => [board.line, board]));
  const ends = endsOf(lines, boards, turns);
  const style = styleOf(lines);
  const games: Told[] = [];
  let game: Told = { turns: [], figures: [], rates: [], isEnded: false };
  let claims: (Claim & { turn: number })[] = [];
  let heading = { text: '', line: 0 };
  const finish = (isEnded: boolean): void => {
    game.claim = finalClaim(claims, game);
    game.isEnded = isEnded || game.claim !== undefined;
    if (game.turns.length > 0) games.push(withoutRepeats(game, turns));
    game = { turns: [], figures: [], rates: [], isEnded: false };
    claims = [];
  };

  // Whatever comes before the first board is a greeting, and its numbers are no scores.
  for (let line = boards[0].line; line <= lines.length && games.length < MOST_GAMES; line++) {
    const text = lines[line - 1];
    const board = boardAt.get(line);
    if (board) {
      if (board.marks.length > 0) game.turns.push(board);
      line = board.end;
    } else if (/\p{L}/u.test(text)) {
      const turn = game.turns.length;
      const rate = rateIn(text, line);
      if (rate) (turn > 0 ? game : games.at(-1))?.rates.push(rate);
      for (const figure of figuresIn(
        text,
        line,
        style,
        line - heading.line <= 3 ? heading.text : '',
      ))
        game.figures.push({ ...figure, turn });
      for (const claim of claimsIn(text, line)) claims.push({ ...claim, turn });
      if (!/\d/.test(text)) heading = { text, line };
    }
    if (ends.has(line) && game.turns.length > 0) finish(true);
  }
  finish(false);
  return games;
}
