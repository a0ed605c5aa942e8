// Parsers for the values of the league's settings.
import { readValue, whole, type Kind } from '@oddsmith/kit';
import type { Aliases } from '../competition/spellings.js';
import type { Assumption, Deduction } from '../competition/what-if.js';
import { COLUMN_KEYS, type ColumnNames } from '../files/columns.js';
import { rangeOf } from '../files/dates.js';
import { plain } from '../files/plain.js';
import { CLUB_LIMITS, MEETINGS, type Meetings, type Points } from '../model/league.js';

const { fewest, most } = CLUB_LIMITS;
const MOST_DEDUCTED = 999;
const MOST_POINTS = 10;

function partsOf(text: string, separator: string | RegExp): string[] {
  return text.split(separator).map((part) => part.trim());
}

/** Splits at commas or, if there are any, at semicolons, so that a name can contain a comma. */
function listIn(text: string): string[] {
  return partsOf(text, text.includes(';') ? ';' : ',').filter(Boolean);
}

function listText(names: readonly string[]): string {
  return names.join(names.join('').includes(',') ? ';' : ',');
}

/** Reads `A=B;C=D` and `A=B,C=D`. */
function pairsIn(text: string): string[][] | undefined {
  const pairs = partsOf(text, ';')
    .flatMap((part) => (partsOf(part, '=').length > 2 ? partsOf(part, ',') : part))
    .filter(Boolean)
    .map((entry) => partsOf(entry, '='));
  return pairs.length > 0 && pairs.every((pair) => pair.length === 2) ? pairs : undefined;
}

/** The items, or undefined if there are none or any failed to parse. */
function allRead<Item>(items: readonly (Item | undefined)[] = []): Item[] | undefined {
  return items.length > 0 && !items.includes(undefined) ? (items as Item[]) : undefined;
}

/** The entries of an object passed as a library option, such as `{ Everton: 8 }`. */
function pairsOf(value: unknown): [string, unknown][] {
  return typeof value === 'object' && !Array.isArray(value) ? Object.entries(value ?? {}) : [];
}

function nameOf(value: unknown): string | undefined {
  const isName = typeof value === 'string' || typeof value === 'number';
  return (isName && String(value).trim()) || undefined;
}

function teamsOf(value: unknown): number | string[] | undefined {
  if (!Array.isArray(value)) return readValue(whole(fewest, most), value);
  return value.length >= fewest && value.length <= most ? allRead(value.map(nameOf)) : undefined;
}

function aliasesOf(pairs?: readonly unknown[][]): Aliases | undefined {
  return allRead(pairs?.map((pair) => allRead(pair.map(nameOf))));
}

function columnsOf(pairs?: readonly unknown[][]): ColumnNames | undefined {
  const named = allRead(
    pairs?.map(([typed, header]) => {
      const key = COLUMN_KEYS.find((one) => plain(one) === plain(String(typed)));
      return key && [key, String(header).trim()];
    }),
  );
  const headers = named?.map(([, header]) => header).filter(Boolean) ?? [];
  return named && new Set(headers).size === headers.length ? Object.fromEntries(named) : undefined;
}

function deductionsOf(pairs?: readonly unknown[][]): Deduction[] | undefined {
  return allRead(
    pairs?.map(([name, given]) => {
      const club = nameOf(name);
      const points = readValue(whole(-MOST_DEDUCTED, MOST_DEDUCTED), given);
      return club === undefined || points === undefined ? undefined : { club, points };
    }),
  );
}

export const teamsKind: Kind<number | readonly string[]> = {
  allowed: `a number of clubs from ${fewest} to ${most}, or as many names with commas between them`,
  placeholder: 'N|NAMES',
  isList: true,
  parse: (text) => teamsOf(listIn(text)) ?? teamsOf(text),
  accept: teamsOf,
  write: (teams) => (typeof teams === 'number' ? String(teams) : listText(teams)),
};

export const namesKind: Kind<readonly string[]> = {
  allowed: 'names of clubs with commas between them',
  placeholder: 'NAMES',
  isList: true,
  parse: (text) => allRead(listIn(text)),
  accept: (names) => (Array.isArray(names) ? allRead(names.map(nameOf)) : undefined),
  write: listText,
};

export const datesKind: Kind<string> = {
  allowed: 'a first and a last day such as 2024-08-01..2025-05-31, of which one may be left out',
  placeholder: 'FROM..TO',
  parse: (text) => rangeOf(text) && text.replace(/\s/g, ''),
  write: String,
};

function pointsOf(given: unknown): Points | undefined {
  const all = Array.isArray(given)
    ? allRead(given.map((one) => readValue(whole(0, MOST_POINTS), one)))
    : undefined;
  const [win, draw, loss] = all ?? [];
  return all?.length === 3 && win >= draw && draw >= loss && win > loss
    ? [win, draw, loss]
    : undefined;
}

export const pointsKind: Kind<Points> = {
  allowed: `the points for a win, a draw and a loss, in decreasing order and at most ${MOST_POINTS}, such as 3,1,0`,
  placeholder: 'W,D,L',
  isList: true,
  parse: (text) => pointsOf(partsOf(text, ',')),
  accept: pointsOf,
  write: (points) => points.join(),
};

export const fixtureKind: Kind<readonly string[]> = {
  allowed: 'the home club and the away club, such as "Arsenal,Chelsea"',
  placeholder: 'HOME,AWAY',
  isList: true,
  parse: (text) => (listIn(text).length === 2 ? listIn(text) : undefined),
  write: listText,
};

/** A flag that is given twice has its values joined with semicolons. */
export const historyKind: Kind<readonly string[]> = {
  allowed: 'the name of a file or a folder',
  placeholder: 'FILE',
  isFile: true,
  parse: (text) => allRead(text.split(';').map((name) => (name.trim() === '' ? undefined : name))),
  accept: (names) => (Array.isArray(names) ? names : undefined),
  write: (names) => names.join(';'),
};

export const aliasKind: Kind<Aliases> = {
  allowed: 'two names of one club, such as "Wolves=Wolverhampton Wanderers"',
  placeholder: 'A=B',
  isList: true,
  parse: (text) => aliasesOf(pairsIn(text)),
  accept: (value) => aliasesOf(pairsOf(value)),
  write: (pairs) => pairs.map((pair) => pair.join('=')).join(';'),
};

export const columnsKind: Kind<ColumnNames> = {
  allowed: `headers as in "home=Heim,away=Gast,score=Ergebnis", each for one of ${COLUMN_KEYS.join(', ')}`,
  placeholder: 'KEY=HEADER',
  isList: true,
  parse: (text) => columnsOf(pairsIn(text)),
  accept: (value) => columnsOf(pairsOf(value)),
  write: (names) =>
    Object.entries(names)
      .map((pair) => pair.join('='))
      .join(';'),
};

export const meetingsKind: Kind<Meetings> = {
  allowed: '1, 2, 3, 4 or listed',
  placeholder: 'M',
  choices: MEETINGS.map(String),
  parse: (text) => MEETINGS.find((one) => String(one) === text.trim().toLowerCase()),
  write: String,
};

export const deductKind: Kind<readonly Deduction[]> = {
  allowed: `a club and the points that it loses, up to ${MOST_DEDUCTED}, such as "Everton=8"; a bonus is negative`,
  placeholder: 'CLUB=N',
  isList: true,
  parse: (text) => deductionsOf(pairsIn(text)),
  accept: (value) => deductionsOf(pairsOf(value)),
  write: (deductions) => deductions.map(({ club, points }) => `${club}=${points}`).join(';'),
  // In "Everton=0,4,8" the club goes with each number.
  valuesIn(list) {
    const entries = [...list.matchAll(/([^=,;]+)=((?:\s*[-\d.:]+\s*(?:[,;]|$|(?<=\s)))+)/g)];
    if (entries.map(([entry]) => entry).join('') !== list) return [list];
    return entries.flatMap(([, club, numbers]) =>
      partsOf(numbers, /[\s,;]+/)
        .filter(Boolean)
        .map((number) => `${club.trim()}=${number}`),
    );
  },
};

const SCORE = /\s(\d{1,2})\s*[-–:]\s*(\d{1,2})\s/;

function assumptionsIn(text: string): string[] {
  // Commas separate games only if there are several scores, since a name may contain a comma.
  const hasSeveral = (part: string): boolean => part.split(SCORE).length > 4;
  return partsOf(text, ';')
    .flatMap((part) => (hasSeveral(part) ? partsOf(part, ',') : part))
    .filter(Boolean);
}

function assumptionOf(game: unknown): Assumption | undefined {
  const [home, homeGoals, awayGoals, away, more] = partsOf(String(game), SCORE);
  if (!home || !away || more !== undefined) return undefined;
  return { home, away, goals: [Number(homeGoals), Number(awayGoals)] };
}

export const assumeKind: Kind<readonly Assumption[]> = {
  allowed: 'a game and its score, such as "Arsenal 2-1 Chelsea"',
  placeholder: 'RESULT',
  isList: true,
  parse: (text) => allRead(assumptionsIn(text).map(assumptionOf)),
  accept: (games) => (Array.isArray(games) ? allRead(games.map(assumptionOf)) : undefined),
  write: (games) =>
    games.map(({ home, away, goals }) => `${home} ${goals.join('-')} ${away}`).join(';'),
  valuesIn: assumptionsIn,
};
