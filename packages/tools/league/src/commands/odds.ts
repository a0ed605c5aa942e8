// What `solve` answers: the odds of each game to come, or of one game and its scores.
import { blaming, messageText, quote, refuseSetting } from '@oddsmith/kit';
import type { Aliases } from '../competition/spellings.js';
import { gameBetween, placeOfClub, resultText } from '../competition/what-if.js';
import type { Notice } from '../files/text.js';
import type { Competition, Fixture, League } from '../model/league.js';
import { solveGames, solveScores, type Odds, type ScoreOdds } from '../model/solve.js';

/** A single fixture adds the odds of each score. The list of all games adds `competition`. */
export interface LeagueSolution extends Odds, Partial<ScoreOdds> {
  readonly competition?: Competition;
  readonly warnings?: readonly string[];
}

export function warningsOf({ warnings }: League): Pick<LeagueSolution, 'warnings'> {
  return warnings.length > 0 ? { warnings: warnings.map(messageText) } : {};
}

/** Resolves the user's two club names to a fixture, which is neutral if the league lists it so. */
export function namedGame(
  league: League,
  names: readonly string[],
  aliases: Aliases | undefined,
  notice: Notice,
): Fixture {
  const clubs = league.teams.map(({ name }) => name);
  const [home, away] = names.map((name) =>
    blaming('fixture', () => placeOfClub(name, clubs, aliases, notice)),
  );
  if (home === away) throw refuseSetting('fixture', `${quote(clubs[home])} cannot play itself.`);
  const listed = gameBetween(home, away, league.toCome);
  const result = listed ? undefined : resultText(home, away, league.played, clubs);
  if (result) notice(`${result} These are the odds if they played again.`);
  const isNeutral = listed?.isNeutral ?? league.isNeutral;
  return { home, away, isNeutral };
}

export function solveFixture(league: League, game: Fixture): LeagueSolution {
  return { ...solveGames(league, [game]), ...solveScores(league, game), ...warningsOf(league) };
}

export function solveLeague(league: League): LeagueSolution {
  return {
    competition: league.competition,
    ...solveGames(league, league.toCome),
    ...warningsOf(league),
  };
}
