// Builds a league from the user's files and settings, or from randomly drawn clubs.
import { blaming, mention, messageText, say } from '@oddsmith/kit';
import { createRng, type Seed } from '@oddsmith/rng';
import type { Notice } from '../files/text.js';
import { fitLevels } from '../model/fit.js';
import { CLUB_LIMITS, drawClubs } from '../model/league.js';
import type { Clubs, EarlierSeason, League } from '../model/league.js';
import { usualLevels } from '../model/levels.js';
import { MOST_GOALS, isBeyondModel } from '../model/solve.js';
import type { Choices, Sources } from './choices.js';
import { relegatedTo, type Earlier, type Linked } from './history.js';
import { inOrderOfRecord, playedIn } from './order.js';
import { keptRemarks, type Remarks } from './remarks.js';
import { shapeOf, wholeSeason, type Shape } from './schedule.js';
import { pastOf, thisSeasonIn, type Past } from './selection.js';
import { earlierSquads, withSquads } from './squads.js';
import { withWhatIfs } from './what-if.js';

type Rated = Clubs & Pick<League, 'history' | 'levels'>;

/** Omits the field if no club was relegated, to match the parts saved by earlier versions. */
function withRelegated(relegated: readonly string[]): Pick<Clubs, 'relegated'> {
  return relegated.length > 0 ? { relegated: [...new Set(relegated)].sort() } : {};
}

function earlierSeasonOf({ clubs, entries, yearsToNext }: Earlier, today: Clubs): EarlierSeason {
  const ordered = inOrderOfRecord(clubs, entries);
  return { ...earlierSquads(ordered, today), played: playedIn(entries, ordered), yearsToNext };
}

/** Gives the clubs their squads and their games, and fits their levels. */
function rated(
  { clubs, entries }: Linked,
  past: Past,
  sources: Sources,
  choices: Choices,
  remarks: Remarks,
): Rated {
  const { alias: aliases = [], scale } = choices;
  const source = { squads: sources.squads, isStretched: scale === 'fitted', aliases };
  const squads = blaming('squads', () => withSquads(clubs, source, remarks.notice));
  const today = { ...squads, played: playedIn(entries, clubs), ...withRelegated(past.relegated) };
  const history = past.seasons.map((season, i) => ({
    ...earlierSeasonOf(season, today),
    ...withRelegated(relegatedTo(season, past.seasons[i - 1], aliases)),
  }));
  const levels = fitLevels(today, history);
  if (isBeyondModel({ ...today, levels }))
    remarks.warn(
      `Some sides are expected to score more than ${MOST_GOALS} goals in a game. That is past what the model can do, so it forecasts too few.`,
    );
  return { ...today, history, levels };
}

/** The fields of a league that follow from its clubs and its schedule. */
function joined(
  clubs: Rated,
  shape: Shape,
  { points }: Choices,
): Omit<League, 'isNeutral' | 'hasCalendar' | 'warnings'> {
  const { meetings, evidence, toCome, gamesAdded, isSure } = shape;
  const competition = {
    clubs: clubs.teams.length,
    meetings,
    evidence,
    gamesPlayed: clubs.played.length,
    gamesToCome: toCome.length,
    gamesAdded,
    earlierSeasons: clubs.history.length,
  };
  return { ...clubs, toCome, isSure, competition, points, deductions: clubs.teams.map(() => 0) };
}

/** The clubs depend only on the seed, so they are the same for every verb and generator. */
export function drawnLeague(choices: Choices, seed: Seed, notice: Notice): League {
  const count = typeof choices.teams === 'number' ? choices.teams : CLUB_LIMITS.usual;
  const teams = drawClubs(createRng(`clubs of ${seed}`, 'seedrandom'), count);
  const levels = { best: usualLevels(count) };
  const clubs = { teams, hasSquad: teams.map(() => true), played: [], history: [], levels };
  const league = joined(clubs, wholeSeason(count, choices), choices);
  return withWhatIfs(
    { ...league, isNeutral: choices.neutral, hasCalendar: true, warnings: [] },
    choices,
    notice,
  );
}

export function leagueFrom(sources: Sources, choices: Choices, notice: Notice): League {
  const ofGames = keptRemarks(notice, sources.results?.warnings ?? []);
  const remarks = keptRemarks(
    notice,
    sources.history.flatMap((one) => one.warnings ?? []),
  );
  const season = thisSeasonIn(sources, choices, ofGames, remarks);
  const past = pastOf(season, choices, remarks);

  const { current, entries } = season;
  const last = past.seasons.at(-1);
  const hasCalendar = !current && season.earlier.length === 0;
  const clubs = hasCalendar
    ? season.clubs
    : inOrderOfRecord(season.clubs, [...entries, ...(last?.entries ?? [])]);
  const isNeutral =
    choices.neutral || (entries.length > 0 && entries.every((entry) => entry.isNeutral));
  const listing = { ...current, clubs, entries, isNeutral, lastSeason: last?.allGames ?? [] };
  const shape = hasCalendar
    ? wholeSeason(clubs.length, choices)
    : shapeOf(listing, choices, ofGames);

  const plain = joined(rated({ clubs, entries }, past, sources, choices, remarks), shape, choices);
  const competition = {
    ...(current?.season && { season: current.season }),
    ...(current?.group && { group: current.group }),
    ...plain.competition,
  };
  const byText = new Map(
    [...ofGames.warnings, ...remarks.warnings].map((one) => [messageText(one), one]),
  );
  const league = { ...plain, competition, isNeutral, hasCalendar, warnings: [...byText.values()] };
  if (!choices.fixture) return withWhatIfs(league, choices, notice);
  if (choices.assume ?? choices.deduct)
    notice(
      say`${mention('assume')} and ${mention('deduct')} change only the table, so they do not affect the odds of one game.`,
    );
  return league;
}
