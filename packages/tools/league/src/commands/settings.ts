import { anyText, fileName, mention, oneOf, onOrOff, say, whole } from '@oddsmith/kit';
import type { Declared, Reading } from '@oddsmith/kit';
import type { Choices } from '../competition/choices.js';
import type { ColumnNames } from '../files/columns.js';
import { CLUB_LIMITS, USUAL_POINTS } from '../model/league.js';
import { TIEBREAKS, type Tiebreak } from '../season/table.js';
import { groupPhrase, meetingsPhrase, seasonPhrase } from './heading.js';
import { aliasKind, assumeKind, columnsKind, deductKind, fixtureKind } from './kinds.js';
import { datesKind, historyKind, meetingsKind, namesKind, pointsKind, teamsKind } from './kinds.js';
import { SQUAD_FILE, type SquadFile } from './own-clubs.js';

export interface LeagueSettings extends SquadFile, Omit<Choices, 'fixture'> {
  readonly results?: string;
  readonly history?: readonly string[];
  readonly columns?: ColumnNames;
}

export interface TableSettings extends LeagueSettings {
  readonly tiebreak: Tiebreak;
}

export type OddsSettings = LeagueSettings & Pick<Choices, 'fixture'>;

export interface Places {
  readonly top: number;
  readonly bottom: number;
}

export function hasFiles({ results, history, squads }: Partial<LeagueSettings>): boolean {
  return Boolean(results ?? history ?? squads);
}

function ofResults<T>(value: T, { settings, refuse }: Reading<LeagueSettings>): T {
  if (value !== undefined && !settings.results)
    refuse(say`applies to a results file, so it needs ${mention('results')}.`);
  return value;
}

const CLUBS: Declared<LeagueSettings> = {
  results: {
    kind: fileName,
    about: "this season's games, as CSV or openfootball's JSON",
    optional: true,
  },
  history: {
    kind: historyKind,
    about:
      'earlier seasons, the oldest first, which tell strength and give no points; may be repeated',
    repeats: true,
    optional: true,
    validate(history, { settings, refuse }) {
      if (settings.results && history?.includes(settings.results))
        refuse(
          say`is for earlier seasons, not for the file of ${mention('results')}. The earlier seasons in that file are already used.`,
        );
      return history;
    },
  },
  ...SQUAD_FILE,
  teams: {
    kind: teamsKind,
    about: `which of the file's clubs play or, without a file, how many to draw (default: ${CLUB_LIMITS.usual})`,
    field: 'clubs',
    optional: true,
    validate(teams, { settings, refuse }) {
      if (typeof teams === 'number' && hasFiles(settings))
        refuse(
          say`must name the clubs when there is a file, as in ${mention('teams', '"A,B,C"')}.`,
        );
      if (typeof teams === 'object' && !hasFiles(settings))
        refuse(
          say`names clubs of a file, so it needs ${mention('squads')}, ${mention('results')} or ${mention('history')}. To draw clubs, give a number.`,
        );
      return teams;
    },
  },
  season: {
    kind: anyText('the name of a season', 'NAME'),
    about: "which of the file's seasons, if not the latest; those before it are its history",
    optional: true,
    phrase: seasonPhrase,
    validate: ofResults,
  },
  group: {
    kind: anyText('the name of a group', 'NAME'),
    about: "which of the file's groups or divisions",
    optional: true,
    phrase: groupPhrase,
    validate: ofResults,
  },
  dates: {
    kind: datesKind,
    about:
      "the season's first and last day; earlier games are its history, and later ones are left out",
    optional: true,
    validate: ofResults,
  },
  meetings: {
    kind: meetingsKind,
    about:
      "how often two clubs meet: 1, 2, 3 or 4, or listed for the file's rows alone (default: as the files show, or else 2)",
    optional: true,
    phrase: meetingsPhrase,
    validate: (meetings, reading) =>
      meetings === 'listed' ? ofResults(meetings, reading) : meetings,
  },
  points: {
    kind: pointsKind,
    about: `for a win, a draw and a loss (default: ${USUAL_POINTS})`,
    optional: true,
  },
  relegated: {
    kind: namesKind,
    about: 'new clubs that came down from a higher division, and so start above the average',
    optional: true,
    validate: (names, reading) => (reading.settings.history ? names : ofResults(names, reading)),
  },
  deduct: {
    kind: deductKind,
    about: 'points taken from a club, such as "Everton=8", or given if negative; may be repeated',
    repeats: true,
    optional: true,
  },
  assume: {
    kind: assumeKind,
    about: 'what if a game ends so, such as "Arsenal 2-1 Chelsea"; may be repeated',
    repeats: true,
    optional: true,
  },
  alias: {
    kind: aliasKind,
    about: 'two names of one club, in one file or in two; may be repeated',
    repeats: true,
    optional: true,
  },
  columns: {
    kind: columnsKind,
    about:
      'headers of the results that are not found by themselves, such as "home=Heim,away=Gast,score=Ergebnis"',
    repeats: true,
    optional: true,
    validate: (columns, reading) =>
      reading.settings.history ? columns : ofResults(columns, reading),
  },
  neutral: {
    kind: onOrOff,
    default: false,
    about: 'no side has a home advantage',
    label: 'Neutral grounds',
  },
};

export const TABLE: Declared<TableSettings> = {
  ...CLUBS,
  tiebreak: {
    kind: oneOf(TIEBREAKS),
    default: 'goal-difference',
    about: 'what first separates clubs that are level on points',
  },
};

export const ODDS: Declared<OddsSettings> = {
  ...CLUBS,
  fixture: {
    kind: fixtureKind,
    about: 'one game alone, with the chance of each score',
    optional: true,
    validate(fixture, { settings, refuse }) {
      if (fixture && settings.results && settings.teams)
        refuse(say`uses every club in the results file, so leave out ${mention('teams')}.`);
      return fixture;
    },
  },
};

export const PLACES: Declared<Places> = {
  top: {
    kind: whole(1, CLUB_LIMITS.most),
    default: 4,
    about: 'the highest places that are summed up',
  },
  bottom: {
    kind: whole(1, CLUB_LIMITS.most),
    default: 3,
    about: 'the lowest places that are summed up',
  },
};
