// Judges the distances, the scores and who is said to win.
import { formatScore, type Point, type Winner } from '@oddsmith/love-core/internal';
import { counted } from '@oddsmith/rng/figures';
import { mistakeText, type Status } from '../../report.js';
import type { Review } from '../../review.js';
import type { Game } from '../read/games.js';
import type { Id } from '../requirements.js';
import { follow, leaderOf, missesIn, scoresOf, turnsOn } from './courses.js';
import type { Course, Miss, Settled } from './courses.js';
import { columnsIn } from './facts.js';
import { settled } from './meanings.js';
import { MISTAKES, RIGHT, TITLES, type Variant } from './mistakes.js';

export interface Scored {
  readonly facts: readonly Settled[];
  /** For each game, its best courses. */
  readonly courses: readonly Course[][];
  readonly unread: readonly number[];
}

const RESULTS: Record<Winner, string> = {
  player: 'the Player wins',
  rival: 'the Rival wins',
  tie: 'it is a tie',
};

function idOf({ game, turn, isSum, figure }: Settled): Id {
  if (!isSum || turn < game.boards.length) return 'turn-points';
  return figure ? 'totals' : 'winner';
}

function explanationOf({
  fact: { figure, winner = 'tie', isSum, turn },
  course,
}: Miss): [rule: string, text: string] {
  const scores = scoresOf(course, isSum);
  if (!figure) {
    const both = `${isSum ? 'The' : 'In this turn the'} Player has ${formatScore(scores.player)} and the Rival ${formatScore(scores.rival)}`;
    return [
      'winner',
      `${both}. The lower score wins, so ${RESULTS[leaderOf(course, isSum, RIGHT)]}, and the line says that ${RESULTS[winner]}.`,
    ];
  }
  const { who, printed } = figure;
  const should = `should be ${formatScore(scores[who])}, and the line has ${printed.text}.`;
  if (isSum)
    return ['score', `After ${counted(turn, 'turn')} the score of ${TITLES[who]} ${should}`];
  const points = course.turns[turn - 1];
  const place = ([x, y]: Point): string => `(${x}, ${y})`;
  return [
    'distance',
    `The board of turn ${turn} has ${TITLES[who]} at ${place(points[who])} and the Love Interest at ${place(points.love)}, so the distance ${should}`,
  ];
}

/** How each piece stands, apart from what is wrong. One that is not found may be on a line that was not understood. */
function markPieces(
  games: readonly Game[],
  { facts, courses, unread }: Scored,
  review: Review<Id>,
): void {
  const wrong = missesIn(courses).map(({ fact }) => idOf(fact));
  const mark = (id: Id, statuses: Status[]): void => {
    const worst = (['missing', 'untested', 'met'] as const).find((status) =>
      statuses.includes(status),
    );
    review.mark(wrong.includes(id) || !worst ? 'untested' : worst, id);
  };
  const statusOf = (game: Game, turn: number, mustBeSum: boolean): Status => {
    const own = facts.filter(
      (fact) => fact.game === game && fact.turn === turn && (fact.isSum || !mustBeSum),
    );
    const isTold = ['player', 'rival'].every((who) =>
      own.some(({ figure }) => figure?.who === who),
    );
    if (isTold) return courses[games.indexOf(game)].length > 0 ? 'met' : 'untested';
    return game.said.some((one) => one.turn === turn && unread.includes(one.line))
      ? 'untested'
      : 'missing';
  };
  const winnerStatus = (game: Game): Status => {
    if (facts.some((fact) => fact.game === game && idOf(fact) === 'winner')) return 'met';
    return game.said.some(({ turn, line }) => turn === game.boards.length && unread.includes(line))
      ? 'untested'
      : 'missing';
  };
  mark(
    'turn-points',
    games.flatMap((game) => game.boards.map((_, i) => statusOf(game, i + 1, false))),
  );
  mark(
    'totals',
    games.map((game) => statusOf(game, game.boards.length, game.boards.length > 1)),
  );
  mark('winner', games.map(winnerStatus));
}

/** Of all that is wrong it reports the first, since the rest mostly follows from that. */
export function judgeScores(games: readonly Game[], turns: number, review: Review<Id>): Scored {
  const facts = settled(games, columnsIn(games, turns));
  const courses = follow(games, facts, RIGHT);
  const boards = games.flatMap((game) => game.boards);
  const impossibleIn = (variant: Variant): number | undefined =>
    boards.find((board) => turnsOn(board, variant).length === 0)?.marks[0].line;
  const [miss] = missesIn(courses);
  const impossible = impossibleIn(RIGHT);
  if (miss || impossible) {
    const explains = (variant: Variant): boolean =>
      !impossibleIn(variant) && missesIn(follow(games, facts, variant)).length === 0;
    const { mistake, hiders = RIGHT.hiders } = MISTAKES.find(explains) ?? {};
    const cause = mistake && mistakeText(mistake);
    if (impossible && !(miss?.fact.line < impossible)) {
      review.fail(
        'marks',
        'marks',
        impossible,
        'This board has no L. On a shared point L hides P and R, so it is always to be seen.',
        cause,
      );
    } else if (hiders !== RIGHT.hiders) {
      const text = `This does not fit the board of turn ${miss.fact.turn}, if L hides P there, and P hides R.`;
      review.fail('marks', 'marks', miss.fact.line, text, cause);
    } else {
      const [rule, text] = explanationOf(miss);
      review.fail(idOf(miss.fact), rule, miss.fact.line, text, cause);
    }
  }

  const used = new Set(facts.map(({ line, figure }) => figure ?? line));
  const unread = games.flatMap((game) => {
    const lacksWinner = !facts.some((fact) => fact.game === game && idOf(fact) === 'winner');
    return game.said.filter(
      ({ line, turn, isUnread, figures, claims, rates, hasWords, heading }) => {
        const isUnused =
          figures.some((figure) => !used.has(figure)) || (claims.length > 0 && !used.has(line));
        const mayBeResult =
          lacksWinner &&
          turn === turns &&
          hasWords &&
          !heading &&
          figures.length + claims.length + rates.length === 0;
        return (
          isUnread || mayBeResult || (isUnused && (turn < game.boards.length || turn === turns))
        );
      },
    );
  });
  const scored = { facts, courses, unread: unread.map(({ line }) => line) };
  const finished = games.filter((game) => game.boards.length === turns);
  markPieces(finished, scored, review);
  return scored;
}
