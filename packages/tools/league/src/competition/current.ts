// Selects the games of a results file that belong to the requested season and group.
import { InputError, mention, quote, say } from '@oddsmith/kit';
import type { Entry, Results } from '../files/results.js';
import type { Choices } from './choices.js';
import { chosenGroup } from './groups.js';
import { withoutPlaceholders } from './misleading.js';
import type { Remarks } from './remarks.js';
import { withEachGameOnce } from './repeats.js';
import { adviceOnDates, sameSeasonIn, withinDates } from './dates.js';
import {
  earlierSeasonsIn,
  isSeveralSeasons,
  seasonsIn,
  withCredibleDates,
  type FileSeason,
} from './seasons.js';
import { leagueStage, refuseNamedCup, refuseUnnamedCup } from './league-stage.js';

export interface Current {
  readonly file: string;
  readonly season?: string;
  readonly group?: string;
  readonly entries: readonly Entry[];
  /** The same games before any clean-up, in the file's order. */
  readonly rows: readonly Entry[];
  /** The games of this season that come after the end of `--dates`. */
  readonly later: readonly Entry[];
  /** The games of the season's other divisions or groups. */
  readonly others: readonly Entry[];
  /** Whether the file goes on to play-offs between named clubs. */
  readonly hasLaterStage: boolean;
  /** The file's earlier seasons, oldest first. */
  readonly earlier: readonly FileSeason[];
}

export function currentIn(results: Results, choices: Choices, remarks: Remarks): Current {
  const { file } = results;
  const { teams, fixture, meetings, dates } = choices;
  const { within, before, later } = withinDates(results, dates, remarks);
  const seasons = seasonsIn({ file, entries: within }, choices.season, remarks);
  const season = seasons[seasons.length - 1];
  const league = leagueStage(season.entries, remarks);
  refuseNamedCup(file, season.entries, league);
  const named = typeof teams === 'object' ? teams : (fixture ?? []);
  const group = chosenGroup(file, league, choices.group, named, remarks);
  const own = new Set(group.entries);
  const games = withEachGameOnce(file, withoutPlaceholders(group.entries, remarks), remarks);
  if (meetings === undefined && !fixture) {
    refuseUnnamedCup(file, games);
    if (isSeveralSeasons(games)) {
      const text = say`${quote(file, Infinity)} seems to have several seasons, judging by its dates.${adviceOnDates(games, dates)} Otherwise, name the season column with ${mention('columns', '"season=NAME"')}, or treat all the games as one season with ${mention('meetings', 'listed')}.`;
      throw new InputError([{ file, text }]);
    }
  }
  return {
    file,
    hasLaterStage: league.length < season.entries.length,
    season: season.name,
    group: group.name || undefined,
    entries: withCredibleDates(games, remarks),
    rows: group.entries,
    later: sameSeasonIn(later, games, 'first'),
    earlier: [
      ...(before.length > 0 ? earlierSeasonsIn({ file, entries: before }, remarks) : []),
      ...seasons.slice(0, -1),
    ],
    others: league.filter((entry) => !own.has(entry)),
  };
}
