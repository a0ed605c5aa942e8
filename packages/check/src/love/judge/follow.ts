// Follows an output's games under the right rules or with a mistake, up to the first thing that does not fit.
import { formatScore, scoreTurn, winnerOf } from '@oddsmith/love-core/internal';
import type { Point, Turn, Winner } from '@oddsmith/love-core/internal';
import { counted } from '@oddsmith/rng/figures';
import { shows, type Printed } from '../../read/numbers.js';
import type { Board, Mark } from '../read/boards.js';
import type { Figure, Rate } from '../read/facts.js';
import type { Told } from '../read/transcript.js';
import type { Variant } from './mistakes.js';

export interface Slip {
  readonly line: number;
  readonly rule: 'marks' | 'distance' | 'score' | 'winner' | 'rate';
  readonly text: string;
  readonly figure?: Figure;
}

/** How a program's lines are to be taken. */
export interface Reading {
  readonly variant: Variant;
  /** The kinds of figure that are printed before their turn's board, and not after it. */
  readonly early: readonly Figure['kind'][];
  readonly ignored: ReadonlySet<Figure>;
  readonly turns: number;
}

/** One way in which a game may have gone, where hidden marks leave that open. */
export interface Course {
  readonly turns: readonly Turn[];
  readonly player: number;
  readonly rival: number;
}

export interface Followed {
  readonly slip?: Slip;
  /** For each game that was followed to its end, one way in which it may have gone. */
  readonly courses: readonly Course[];
}

const MOST_COURSES = 500;
const SAME_SCORE = 1e-9;
/** A number without decimals among others that have them was whole, to the digits that the program keeps. */
const WHOLE_ENOUGH = 0.05;
const TITLES = { player: 'the Player', rival: 'the Rival' };
const RESULTS: Record<Winner, string> = {
  player: 'the Player wins',
  rival: 'the Rival wins',
  tie: 'it is a tie',
};

/** Every turn that a board can show. A hidden mark is under one of the marks that can hide it. */
function turnsOn({ marks }: Board, { hiders, distance }: Variant): Turn[] {
  const shown = (mark: Mark): Point[] =>
    marks.filter((one) => one.mark === mark).map(({ point }) => point);
  const placesOf = (mark: Mark): Point[] =>
    shown(mark).length > 0 ? shown(mark) : hiders[mark].flatMap(shown);
  return placesOf('L').flatMap((love) =>
    placesOf('P').flatMap((player) =>
      placesOf('R').map((rival) => {
        const turn = scoreTurn(player, rival, love);
        return distance
          ? {
              ...turn,
              playerDistance: distance(player, love),
              rivalDistance: distance(rival, love),
            }
          : turn;
      }),
    ),
  );
}

function figureSlip(
  figure: Figure,
  values: readonly number[],
  turn: Turn | undefined,
  played: number,
): Slip {
  const { line, who, kind, printed } = figure;
  const should = [...new Set(values.map(formatScore))].slice(0, 3).join(' or ');
  const place = ([x, y]: Point): string => `(${x}, ${y})`;
  const why =
    kind === 'distance' && turn
      ? `The board has ${TITLES[who]} at ${place(turn[who])} and the Love Interest at ${place(turn.love)}, so the distance`
      : `After ${counted(played, 'turn')} the score of ${TITLES[who]}`;
  return {
    line,
    figure,
    rule: kind === 'distance' ? 'distance' : 'score',
    text: `${why} should be ${should}, and the line has ${printed.text}.`,
  };
}

class Follower {
  readonly courses: Course[] = [];
  /** The numbers of wins that the Player may have so far. */
  private wins = new Set([0]);
  private finished = 0;
  private carried: Course[] = [{ turns: [], player: 0, rival: 0 }];
  private readonly hasDecimals: boolean;

  constructor(
    games: readonly Told[],
    private readonly reading: Reading,
  ) {
    this.hasDecimals = games.some(({ figures }) =>
      figures.some(({ printed }) => printed.decimals > 0),
    );
  }

  follow(game: Told): Slip | undefined {
    const { variant, early, ignored } = this.reading;
    const { scored = (distance: number) => distance } = variant;
    const figures = game.figures.filter((figure) => !ignored.has(figure));
    const turnOf = ({ kind, turn }: (typeof figures)[number]): number =>
      early.includes(kind) ? Math.min(turn + 1, game.isEnded ? game.turns.length : Infinity) : turn;
    let courses = this.carried;
    for (let played = 0; played <= game.turns.length; played++) {
      const board = game.turns[played - 1];
      const turns = board ? turnsOn(board, variant) : [];
      if (board && turns.length === 0)
        return {
          line: board.marks[0].line,
          rule: 'marks',
          text: 'This board has no L. On a shared point L hides P and R, so it is always to be seen.',
        };
      const longer = courses.flatMap((course) =>
        turns.map((turn) => ({
          turns: [...course.turns, turn],
          player: course.player + scored(turn.playerDistance),
          rival: course.rival + scored(turn.rivalDistance),
        })),
      );
      if (board)
        courses = [
          ...new Map(
            longer.map((course) => [
              `${course.player.toFixed(9)} ${course.rival.toFixed(9)} ${course.turns.at(-1)?.rivalDistance}`,
              course,
            ]),
          ).values(),
        ];
      // So many hidden marks, with no figure to settle them, leave nothing that can be checked.
      if (courses.length > MOST_COURSES) return this.giveUp();
      for (const figure of figures.filter(
        (one) => turnOf(one) === played && (played > 0 || one.kind !== 'distance'),
      )) {
        const valueOf = (course: Course): number =>
          figure.kind === 'distance'
            ? course.turns[played - 1][`${figure.who}Distance`]
            : course[figure.who];
        const fitting = courses.filter((course) => this.shows(figure.printed, valueOf(course)));
        if (fitting.length === 0)
          return figureSlip(figure, courses.map(valueOf), courses[0].turns.at(-1), played);
        courses = fitting;
      }
    }
    return game.isEnded || game.turns.length === this.reading.turns
      ? this.finish(game, courses)
      : this.checkRates(game);
  }

  private giveUp(): undefined {
    this.finished++;
    this.wins = new Set([...this.wins].flatMap((wins) => [wins, wins + 1]));
    return undefined;
  }

  private shows(printed: Printed, value: number): boolean {
    return printed.decimals === 0 && this.hasDecimals
      ? Math.abs(printed.value - value) < WHOLE_ENOUGH
      : shows(printed, value);
  }

  private winnerOf(course: Course): Winner {
    const {
      distance,
      carriesScores,
      announced = (winner: Winner) => winner,
    } = this.reading.variant;
    const lead = course.rival - course.player;
    if (!distance && !carriesScores) return announced(winnerOf(course.turns));
    return Math.abs(lead) < SAME_SCORE ? 'tie' : lead > 0 ? 'player' : 'rival';
  }

  private finish(game: Told, all: readonly Course[]): Slip | undefined {
    const { claim } = game;
    const courses = all.filter((course) => !claim || this.winnerOf(course) === claim.winner);
    if (claim && courses.length === 0) {
      const [{ player, rival }] = all;
      const text = `The Player has ${formatScore(player)} and the Rival ${formatScore(rival)}. The lower score wins, so ${RESULTS[this.winnerOf(all[0])]}, and the line says that ${RESULTS[claim.winner]}.`;
      return { line: claim.line, rule: 'winner', text };
    }
    const gains = new Set(courses.map((course) => Number(this.winnerOf(course) === 'player')));
    this.wins = new Set([...this.wins].flatMap((wins) => [...gains].map((gain) => wins + gain)));
    this.finished++;
    this.courses.push(courses[0]);
    if (this.reading.variant.carriesScores)
      this.carried = courses.map((course) => ({ ...course, turns: [] }));
    return this.checkRates(game);
  }

  private fitsRate({ fraction, shares }: Rate, wins: number): boolean {
    const rate = this.reading.variant.hasWholeRate
      ? Math.floor(wins / this.finished)
      : wins / this.finished;
    const isFraction =
      !fraction || (fraction[1] > 0 && fraction[0] * this.finished === wins * fraction[1]);
    // A bare 0 or 1 is the whole rate, and not its first digit.
    return (
      isFraction &&
      shares.every(({ printed, scale }) =>
        printed.decimals === 0 && scale === 1
          ? printed.value === rate
          : shows(printed, scale * rate),
      )
    );
  }

  private checkRates({ rates }: Told): Slip | undefined {
    const wrong =
      this.finished === 0
        ? undefined
        : rates.find((rate) => ![...this.wins].some((wins) => this.fitsRate(rate, wins)));
    if (!wrong) return undefined;
    const [wins] = this.wins;
    return {
      line: wrong.line,
      rule: 'rate',
      text: `The Player won ${wins} of ${counted(this.finished, 'game')}, and a tie is no win, so the win rate should be ${(wins / this.finished).toFixed(6)}.`,
    };
  }
}

export function follow(games: readonly Told[], reading: Reading): Followed {
  const follower = new Follower(games, reading);
  for (const game of games) {
    const slip = follower.follow(game);
    if (slip) return { slip, courses: follower.courses };
  }
  return { courses: follower.courses };
}
