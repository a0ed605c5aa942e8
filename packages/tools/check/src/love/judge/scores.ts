// Judges the distances, the scores and who is said to win.
import { formatScore, type Point, type Winner } from '@oddsmith/love-core/internal';
import { counted } from '@oddsmith/rng/figures';
import { mistakeText } from '../../report.js';
import type { Evidence } from '../../evidence.js';
import type { Game } from '../read/games.js';
import type { Id } from '../requirements.js';
import { follow, leaderOf, missesIn, scoresOf, turnsOn } from './courses.js';
import type { Course, Miss, Settled } from './courses.js';
import { idOf, weighPieces } from './pieces.js';
import { columnsIn } from './facts.js';
import { settled } from './meanings.js';
import { MISTAKES, RIGHT, TITLES, WHOLE, type Variant } from './mistakes.js';

export interface Scored {
  readonly facts: readonly Settled[];
  /** For each game, its best courses. */
  readonly courses: readonly Course[][];
}

const RESULTS: Record<Winner, string> = {
  player: 'the Player wins',
  rival: 'the Rival wins',
  tie: 'it is a tie',
};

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

/** Reports only the first error, since later errors mostly follow from it. */
export function judgeScores(games: readonly Game[], turns: number, evidence: Evidence<Id>): Scored {
  const facts = settled(games, columnsIn(games, turns));
  const courses = follow(games, facts, RIGHT);
  const boards = games.flatMap((game) => game.boards);
  const impossibleIn = (variant: Variant): number | undefined =>
    boards.find((board) => turnsOn(board, variant).length === 0)?.marks[0].line;
  const misses = missesIn(courses);
  let [miss] = misses;
  const impossible = impossibleIn(RIGHT);
  if (miss || impossible) {
    const explains = (variant: Variant): boolean =>
      !impossibleIn(variant) && missesIn(follow(games, facts, variant)).length === 0;
    const { mistake, hiders = RIGHT.hiders } = MISTAKES.find(explains) ?? {};
    const cause = mistake && mistakeText(mistake);
    // Whole numbers were allowed as truncated values. Treat them as exact to find the first error.
    if (mistake === WHOLE)
      [miss] = missesIn(
        follow(
          games,
          facts.map((fact) => ({ ...fact, isExact: true })),
          RIGHT,
        ),
      );
    if (impossible && !(miss?.fact.line < impossible)) {
      evidence.fail(
        'marks',
        'marks',
        impossible,
        'This board has no L. On a shared point L hides P and R, so L is always visible.',
        cause,
      );
    } else if (hiders !== RIGHT.hiders) {
      const text = `This does not fit the board of turn ${miss.fact.turn}, given that L hides P and P hides R.`;
      evidence.fail('marks', 'marks', miss.fact.line, text, cause);
    } else {
      const [rule, text] = explanationOf(miss);
      evidence.fail(idOf(miss.fact), rule, miss.fact.line, text, cause);
    }
  }

  for (const { fact } of misses) evidence.leaveOpen(idOf(fact), [fact]);
  games.forEach((game, i) => {
    const own = facts.filter((fact) => fact.game === game);
    if (game.boards.length === turns) weighPieces(game, own, evidence);
    if (courses[i].length === 0) for (const fact of own) evidence.leaveOpen(idOf(fact), [fact]);
  });
  if (!impossible) evidence.holds('marks', boards);
  return { facts, courses };
}
