// Reads a file of games played and to come.
import type { Pair } from '@oddsmith/football-core/internal';
import { quote } from '@oddsmith/kit';
import type { Played } from '../model/league.js';
import { clubKey, nearClubs } from './club-names.js';
import { readSheet, type Layout, type Reader, type Row, type Sheet } from './sheet.js';

const COLUMNS = {
  home: ['hometeam', 'home', 'team1'],
  away: ['awayteam', 'away', 'team2'],
  homeGoals: ['fthg', 'homegoals', 'hg', 'homescore'],
  awayGoals: ['ftag', 'awaygoals', 'ag', 'awayscore'],
  score: ['ft', 'score', 'result'],
  homeShots: ['hs'],
  awayShots: ['as'],
  homeOnTarget: ['hst'],
  awayOnTarget: ['ast'],
} as const;
type Key = keyof typeof COLUMNS;

const GOALS = ['homeGoals', 'awayGoals'] as const;
const SHOTS = ['homeShots', 'awayShots'] as const;
const ON_TARGET = ['homeOnTarget', 'awayOnTarget'] as const;
const SEVERAL_ROWS = 3;
const MOST_NAMED = 5;
const MOST = { goals: 99, shots: 199 };
const NO_VALUE = /^(|-|–|na|n\/a|v|vs\.?|-:-)$/i;
const SCORE = /^(\d{1,2})\s*[-–—:]\s*(\d{1,2})$/;
/** Such as 02-Jan, 2/1/2024, 02.01. or a date's serial number. A time, such as 02:01, too. */
const DATE =
  /^\d{1,2}[-./ ]+\p{L}{3}|^\p{L}{3,}\.?[-/ ]\d|^\d+[-./:]\d+[-./:]|^\d+[./]\d+$|^\d{5}$|^0\d[-:]|[-:]0\d$/u;

const LAYOUT: Layout<Key> = {
  columns: COLUMNS,
  choose(found) {
    const has = (keys: readonly Key[]): boolean => keys.every((key) => found.has(key));
    if (!has(['home', 'away'])) return 'columns for the two clubs, such as HomeTeam and AwayTeam';
    if (!has(GOALS) && !has(['score'])) return 'the goals: FTHG and FTAG, or one column Score';
    return [
      'home',
      'away',
      ...(has(GOALS) ? GOALS : (['score'] as const)),
      ...[SHOTS, ON_TARGET].filter(has).flat(),
    ];
  },
};

export interface Results {
  /** In the order in which the file first has them. */
  readonly clubs: readonly string[];
  readonly played: readonly Played[];
}

function pairIn(
  sheet: Sheet<Key>,
  row: Row<Key>,
  keys: Pair<Key>,
  most: number,
): Pair<number> | undefined {
  if (keys.every((key) => NO_VALUE.test(row.cells[key] ?? ''))) return undefined;
  const [first, second] = keys.map((key) => {
    const digits = /^(\d+)([.,]0+)?$/.exec(row.cells[key] ?? '')?.[1];
    if (digits && Number(digits) <= most) return Number(digits);
    throw sheet.refusal(row, key, `is not a whole number from 0 to ${most}`);
  });
  return [first, second];
}

function scoreIn(sheet: Sheet<Key>, row: Row<Key>): Pair<number> | undefined {
  const { score } = row.cells;
  if (score === undefined) return pairIn(sheet, row, GOALS, MOST.goals);
  if (NO_VALUE.test(score)) return undefined;
  if (DATE.test(score)) {
    throw sheet.refusal(
      row,
      'score',
      'looks like a score that a spreadsheet turned into a date; format the column as text, and type the scores again',
    );
  }
  const goals = SCORE.exec(score);
  if (!goals)
    throw sheet.refusal(
      row,
      'score',
      'is not a score such as 2-1; leave it empty for a game still to play',
    );
  return [Number(goals[1]), Number(goals[2])];
}

/** Where clubs have several rows each, a name in only one is likely to be misspelt. */
function rareClubs(clubs: readonly string[], pairings: readonly string[]): string[] {
  const rows = clubs.map(() => 0);
  for (const club of pairings.flatMap((pairing) => pairing.split(' '))) rows[Number(club)]++;
  const meanRows = (2 * pairings.length) / clubs.length;
  return meanRows >= SEVERAL_ROWS
    ? clubs.filter((_, club) => rows[club] === 1).slice(0, MOST_NAMED)
    : [];
}

export async function readResults(file: string, reader: Reader): Promise<Results> {
  const sheet = await readSheet(file, LAYOUT, reader);
  const clubs: string[] = [];
  const places = new Map<string, number>();
  const lines = new Map<string, number>();
  const played: Played[] = [];
  const clubIn = (row: Row<Key>, key: Key): number => {
    const name = row.cells[key];
    if (!name) throw sheet.refusal(row, key, 'is not the name of a club');
    if (!places.has(clubKey(name))) places.set(clubKey(name), clubs.push(name) - 1);
    return places.get(clubKey(name)) as number;
  };
  for (const row of sheet.rows) {
    const [home, away] = [clubIn(row, 'home'), clubIn(row, 'away')];
    if (home === away) throw sheet.refusal(row, 'away', 'cannot play itself');
    const earlier = lines.get(`${home} ${away}`);
    if (earlier) {
      throw sheet.refusal(
        row,
        'away',
        `visits this home side twice, first on line ${earlier}; a file is one season, with each pairing once`,
      );
    }
    lines.set(`${home} ${away}`, row.line);
    const goals = scoreIn(sheet, row);
    if (!goals) continue;
    const shots = pairIn(sheet, row, SHOTS, MOST.shots);
    const shotsOnTarget = pairIn(sheet, row, ON_TARGET, MOST.shots);
    played.push({
      home,
      away,
      goals,
      ...(shots && { shots }),
      ...(shotsOnTarget && { shotsOnTarget }),
    });
  }
  for (const club of rareClubs(clubs, [...lines.keys()])) {
    reader.notice(
      `${quote(club)} is in only one row, and counts as a club of its own.${nearClubs(
        club,
        clubs.filter((other) => other !== club),
      )}`,
    );
  }
  return { clubs, played };
}
