// Holds the boards to what was typed. The input is read as the game's own dialogue reads it.
import { Match, type Point } from '@oddsmith/love-core/internal';
import { createRng } from '@oddsmith/rng';
import { mistakeText, type Output } from '../../report.js';
import type { Review } from '../../review.js';
import type { Game } from '../read/games.js';
import type { Id } from '../requirements.js';

const isAt = (a: Point, b: Point): boolean => a.join() === b.join();

export async function judgeInput(
  games: readonly Game[],
  turns: number,
  { input = '', isScripted }: Output,
  review: Review<Id>,
): Promise<void> {
  const pieces = [input];
  const dialogue = { ask: async () => pieces.shift() ?? null, tell() {} };
  const typed = (await new Match(createRng(0), dialogue, { turns }).run()).games;
  const pairs = games.flatMap((game, i) =>
    game.boards.flatMap(({ marks, isFromZero, size }, turn) => {
      const point = typed[i]?.turns[turn]?.player;
      // A hidden P is under L.
      const mark = marks.find((one) => one.mark === 'P') ?? marks.find((one) => one.mark === 'L');
      return point && mark && isFromZero && size === typed[i].size ? { point, mark } : [];
    }),
  );
  const wrong = pairs.find(({ point, mark }) => !isAt(point, mark.point));
  const areSwapped = pairs.every(({ point: [x, y], mark }) => isAt([y, x], mark.point));
  if (wrong && (areSwapped || isScripted)) {
    const [[x, y], [column, row]] = [wrong.point, wrong.mark.point];
    const text = `${x} ${y} was typed, so P belongs in column ${x} of row ${y}, and the board has it in column ${column} of row ${row}.`;
    const cause = areSwapped
      ? mistakeText('x is taken as the row, and y as the column')
      : undefined;
    return review.fail('typed-points', 'input', wrong.mark.line, text, cause);
  }
  if (!wrong && !areSwapped) review.mark('met', 'typed-points');

  const pointsOfL = ({ boards }: Game): string =>
    boards.map(({ marks }) => marks.find(({ mark }) => mark === 'L')?.point).join();
  const drawn = typed.map(({ turns: all }) => all.map(({ love }) => love).join());
  if (
    games.some(
      (game, i) =>
        i > 0 &&
        i < typed.length &&
        drawn[i] === drawn[i - 1] &&
        typed[i].size > 2 &&
        pointsOfL(game) !== pointsOfL(games[i - 1]),
    )
  )
    review.notes.push(
      'A rematch in the same city has fresh points, where the assignment repeats them.',
    );

  const wanted = typed.map(({ size }) => size).join(', ');
  const played = games
    .filter(({ boards }) => boards.length === turns)
    .map(({ boards }) => boards[0].size)
    .join(', ');
  if (isScripted && wanted !== played)
    review.fail(
      'play-again',
      'games',
      null,
      `The input asks for games in cities of ${wanted}, and the program finished ${played ? `them in ${played}` : 'none'}.`,
    );
}
