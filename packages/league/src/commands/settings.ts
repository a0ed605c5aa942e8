import { fileName, oneOf, onOrOff, whole, type Declared, type Kind } from '@oddsmith/kit';
import { CLUB_LIMITS } from '../model/league.js';
import { TIEBREAKS, type Tiebreak } from '../season/table.js';
import { SQUAD_FILE, type SquadFile } from './own-clubs.js';

export interface LeagueSettings extends SquadFile {
  readonly results?: string;
  /** How many clubs to draw, or which of a file's play. */
  readonly teams?: number | readonly string[];
  readonly alias?: readonly (readonly string[])[];
  readonly neutral: boolean;
}

export interface TableSettings extends LeagueSettings {
  readonly tiebreak: Tiebreak;
}

export interface Places {
  readonly top: number;
  readonly bottom: number;
}

const { fewest, most, usual } = CLUB_LIMITS;

const partsOf = (text: string, separator: string): string[] =>
  text.split(separator).map((part) => part.trim());

/** With a semicolon between them, names may have commas. */
const listIn = (text: string): string[] =>
  partsOf(text, text.includes(';') ? ';' : ',').filter(Boolean);

const teamsKind: Kind<number | readonly string[]> = {
  allowed: `a number of clubs from ${fewest} to ${most}, or as many names with commas between them`,
  placeholder: 'N|NAMES',
  isList: true,
  parse(text) {
    const names = listIn(text);
    return names.length >= fewest && names.length <= most ? names : whole(fewest, most).parse(text);
  },
  write: (teams) =>
    typeof teams === 'number'
      ? String(teams)
      : teams.join(teams.join('').includes(',') ? ';' : ','),
};

const aliasKind: Kind<readonly (readonly string[])[]> = {
  allowed: 'two names of one club, such as "Wolves=Wolverhampton Wanderers"',
  placeholder: 'A=B',
  isList: true,
  parse(text) {
    const entries = partsOf(text, ';').flatMap((part) =>
      partsOf(part, '=').length > 2 ? partsOf(part, ',') : part,
    );
    const pairs = entries.filter(Boolean).map((entry) => partsOf(entry, '='));
    return pairs.length > 0 && pairs.every((pair) => pair.length === 2 && !pair.includes(''))
      ? pairs
      : undefined;
  },
  write: (pairs) => pairs.map((pair) => pair.join('=')).join(';'),
};

export const CLUBS: Declared<LeagueSettings> = {
  results: { kind: fileName, about: 'a CSV file of the games played so far', optional: true },
  ...SQUAD_FILE,
  teams: {
    kind: teamsKind,
    about: `which of the file's clubs play or, without a file, how many to draw (default: ${usual})`,
    field: 'clubs',
    optional: true,
    validate(teams, { settings, refuse }) {
      const hasFile = Boolean(settings.squads ?? settings.results);
      if (typeof teams === 'number' && hasFile)
        refuse('must name the clubs when there is a file, as in --teams "A,B,C".');
      if (typeof teams === 'object' && !hasFile)
        refuse(
          'names clubs of a file, so it needs --squads or --results. To draw clubs, give a number.',
        );
      return teams;
    },
  },
  alias: {
    kind: aliasKind,
    about: 'two names of one club, where the files differ; may be repeated',
    repeats: true,
    optional: true,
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
    about: 'what parts level clubs first',
  },
};

export const PLACES: Declared<Places> = {
  top: { kind: whole(1, most), default: 4, about: 'the highest places that are summed up' },
  bottom: { kind: whole(1, most), default: 3, about: 'the lowest places that are summed up' },
};
