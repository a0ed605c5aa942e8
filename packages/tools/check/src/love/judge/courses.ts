// Replays games under the correct rules or with a mistake, and lists the facts that do not fit. A
// hidden mark may be in several places, so a game can take several courses. The best fit is used.
import {
  scoreTurn,
  winnerOf,
  type Point,
  type Turn,
  type Winner,
} from '@oddsmith/love-core/internal';
import { groupedBy } from '../../groups.js';
import { shows } from '../../read/numbers.js';
import type { Board, Mark } from '../read/boards.js';
import type { Who } from '../read/figures.js';
import type { Game } from '../read/games.js';
import type { Fact } from './facts.js';
import type { Variant } from './mistakes.js';

/** A fact whose meaning has been decided. Its `turn` is the turn that the fact is about. */
export interface Settled extends Fact {
  readonly isSum: boolean;
  /** Set if other figures have decimals, so a figure without any is exact and not truncated. */
  readonly isExact: boolean;
}

export interface Miss {
  readonly fact: Settled;
  /** The game up to the fact's turn. */
  readonly course: Course;
}

export interface Course extends Readonly<Record<Who, number>> {
  readonly turns: readonly Turn[];
  readonly misses: readonly Miss[];
}

const START: Course = { turns: [], player: 0, rival: 0, misses: [] };
const MOST_COURSES = 500;
/** A course is dropped once its cost exceeds that of the best course by more than this. */
const HOPELESS = 4;
const SAME_SCORE = 1e-9;
/** Programs that keep few digits print 10.04 as 10. */
const WHOLE_ENOUGH = 0.05;

/** Every turn that fits a board. A hidden mark may be under any mark that can hide it. */
export function turnsOn({ marks }: Board, { hiders, distance }: Variant): Turn[] {
  const shown = (mark: Mark): Point[] =>
    marks.filter((one) => one.mark === mark).map(({ point }) => point);
  const placesOf = (mark: Mark): Point[] =>
    shown(mark).length > 0 ? shown(mark) : hiders[mark].flatMap(shown);
  const measured = (turn: Turn): Turn =>
    distance
      ? {
          ...turn,
          playerDistance: distance(turn.player, turn.love),
          rivalDistance: distance(turn.rival, turn.love),
        }
      : turn;
  return placesOf('L').flatMap((love) =>
    placesOf('P').flatMap((player) =>
      placesOf('R').map((rival) => measured(scoreTurn(player, rival, love))),
    ),
  );
}

/** The two scores of a course's last turn, or of all its turns. */
export function scoresOf(course: Course, isSum: boolean): Record<Who, number> {
  const last = course.turns[course.turns.length - 1];
  return isSum ? course : { player: last.playerDistance, rival: last.rivalDistance };
}

export function leaderOf(course: Course, isSum: boolean, variant: Variant): Winner {
  const { distance, carriesScores, announced, announcedForTurn } = variant;
  const { player, rival } = scoresOf(course, isSum);
  const byScores =
    Math.abs(player - rival) < SAME_SCORE ? 'tie' : player < rival ? 'player' : 'rival';
  const leader =
    distance || carriesScores ? byScores : winnerOf(course.turns.slice(isSum ? 0 : -1));
  return (isSum ? announced : announcedForTurn)?.(leader) ?? leader;
}

function fits(
  { figure, winner, isSum, isExact }: Settled,
  course: Course,
  variant: Variant,
): boolean {
  if (!figure) return winner === leaderOf(course, isSum, variant);
  const { printed, who } = figure;
  const value = scoresOf(course, isSum)[who];
  const values = variant.shown && !isSum ? [value, variant.shown(value)] : [value];
  return values.some((one) =>
    isExact && printed.decimals === 0
      ? Math.abs(printed.value - one) < WHOLE_ENOUGH
      : shows(printed, one),
  );
}

/** A printed number locates a hidden mark far better than a claim of who won, so it weighs more. */
function costOf({ misses }: Course): number {
  return misses.reduce((cost, { fact }) => cost + (fact.figure ? 1 : 1 / 8), 0);
}

function withinReach(courses: readonly Course[], reach: number): Course[] {
  const least = Math.min(...courses.map(costOf));
  return courses.filter((course) => costOf(course) <= least + reach);
}

/** The courses that fit best. Empty if a board is impossible, or too many courses are possible. */
function followGame(
  game: Game,
  facts: readonly Settled[],
  variant: Variant,
  starts: readonly Course[],
): Course[] {
  const { scored = (distance: number) => distance } = variant;
  const checked = (course: Course): Course => {
    const wrong = facts.filter(
      (fact) => fact.turn === course.turns.length && !fits(fact, course, variant),
    );
    return { ...course, misses: [...course.misses, ...wrong.map((fact) => ({ fact, course }))] };
  };
  let courses = starts.map(checked);
  for (const board of game.boards) {
    const longer = turnsOn(board, variant).flatMap((turn) =>
      courses.map((course) =>
        checked({
          ...course,
          turns: [...course.turns, turn],
          player: course.player + scored(turn.playerDistance),
          rival: course.rival + scored(turn.rivalDistance),
        }),
      ),
    );
    const alike = groupedBy(
      withinReach(longer, HOPELESS),
      ({ player, rival }) => `${player.toFixed(9)} ${rival.toFixed(9)}`,
    );
    if (alike.length > MOST_COURSES) return [];
    courses = alike.map((same) => withinReach(same, 0)[0]);
  }
  return withinReach(courses, 0);
}

/** For each game, its best courses. */
export function follow(
  games: readonly Game[],
  facts: readonly Settled[],
  variant: Variant,
): Course[][] {
  let starts = [START];
  return games.map((game) => {
    const courses = followGame(
      game,
      facts.filter((fact) => fact.game === game),
      variant,
      starts,
    );
    if (variant.carriesScores)
      starts = courses.map((course) => ({ ...course, turns: [], misses: [] }));
    return courses;
  });
}

export function missesIn(followed: readonly Course[][]): Miss[] {
  return followed
    .flatMap(([course]) => course?.misses ?? [])
    .sort((a, b) => a.fact.line - b.fact.line);
}
