// The input of the simulation and the solver. It is plain data, so it can be sent to a worker.
import { both, DEFAULTS, drawClubNames, drawTeams } from '@oddsmith/football-core/internal';
import type { Pair, Team } from '@oddsmith/football-core/internal';
import type { Rng } from '@oddsmith/rng';
import type { Levels } from './levels.js';
import type { Message } from '@oddsmith/kit';

export const CLUB_LIMITS = { fewest: 2, most: 64, usual: 20 } as const;

/** How often two clubs meet, or `listed` for a file's own rows and no others. */
export const MEETINGS = [1, 2, 3, 4, 'listed'] as const;
export type Meetings = (typeof MEETINGS)[number];

/** The evidence for how often clubs meet. `given` is `--meetings`, or the default with no games. */
export type Evidence = 'given' | 'list' | 'later rows' | 'last season' | 'many clubs' | 'guess';

/** For a win, a draw and a loss. */
export type Points = readonly [win: number, draw: number, loss: number];
export const USUAL_POINTS: Points = [3, 1, 0];

/** Where and when a game is, as far as that is known. */
export interface Occasion {
  readonly isNeutral?: boolean;
  readonly round?: number;
  /** Its date, as a count of days. */
  readonly day?: number;
}

/** A game's statistics, each as [home, away]. */
export interface Figures {
  readonly goals: Pair<number>;
  readonly shots?: Pair<number>;
  readonly shotsOnTarget?: Pair<number>;
  readonly xg?: Pair<number>;
}

/** `home` and `away` are indexes into the league's `teams`. */
export interface Fixture extends Occasion {
  readonly home: number;
  readonly away: number;
}

export interface Played extends Fixture, Figures {
  /** A result from `--assume`, which counts in the table but is not used to fit the levels. */
  readonly isAssumed?: boolean;
}

/** A summary of the competition, as inferred from the files and settings. */
export interface Competition {
  readonly season?: string;
  readonly group?: string;
  /** Parts saved by earlier versions lack `clubs` and `evidence`. */
  readonly clubs?: number;
  readonly meetings: Meetings;
  readonly evidence?: Evidence;
  readonly gamesPlayed: number;
  readonly gamesToCome: number;
  /** How many games to come were added to the file's own fixtures. 0 if it lists no fixtures. */
  readonly gamesAdded: number;
  readonly earlierSeasons: number;
}

/** Clubs and their games in one season. */
export interface Clubs {
  readonly teams: readonly Team[];
  /** Which clubs have their own players, and not an average side. */
  readonly hasSquad: readonly boolean[];
  readonly played: readonly Played[];
  /** The names of new clubs that came down from a higher division. */
  readonly relegated?: readonly string[];
}

export interface EarlierSeason extends Clubs {
  /** The years from this season to the next season for which there is data. */
  readonly yearsToNext: number;
}

export interface League extends Clubs {
  readonly toCome: readonly Fixture[];
  /** By default `USUAL_POINTS`. */
  readonly points?: Points;
  /** Whether the season's games are known. If not, no place is called certain or impossible. */
  readonly isSure: boolean;
  /** By club, the points that are taken away. A bonus is negative. */
  readonly deductions: readonly number[];
  readonly levels: Levels;
  /** Whether no game has a home side. */
  readonly isNeutral: boolean;
  /** Whether squads tire and train between rounds. Not with results, which reflect real fatigue. */
  readonly hasCalendar: boolean;
  readonly competition: Competition;
  /** The earlier seasons that the levels were fitted to, the oldest first. */
  readonly history: readonly EarlierSeason[];
  /** Problems that may make the forecast wrong, which the user should look into. */
  readonly warnings: readonly Message[];
}

export function drawClubs(rng: Rng, count: number): Team[] {
  const formations = both(() => DEFAULTS.formation);
  return drawClubNames(rng, count).map((name) => ({ ...drawTeams(rng, { formations })[0], name }));
}
