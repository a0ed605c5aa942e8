// Finds the columns of a results file by the words in its header.
import { listed, mention, quote, say } from '@oddsmith/kit';
import type { ColumnKey, ColumnNames } from './columns.js';
import { plain } from './plain.js';
import { placesOfBest, type Layout } from './sheet.js';

export const CLUBS = ['home', 'away'] as const;
export const GOALS = ['homeGoals', 'awayGoals'] as const;
export const SHOTS = ['homeShots', 'awayShots'] as const;
export const ON_TARGET = ['homeOnTarget', 'awayOnTarget'] as const;
export const XG = ['homeXg', 'awayXg'] as const;
/** Columns that say where and when a game is played. If two headers match, the first is used. */
const OCCASION = [
  'season',
  'date',
  'round',
  'stage',
  'group',
  'division',
  'neutral',
  'status',
] as const;

/** Well-known headers, best first. They take precedence over headers matched by pattern. */
const USUAL: Partial<Record<ColumnKey, readonly string[]>> = {
  home: ['hometeam', 'home', 'team1'],
  away: ['awayteam', 'away', 'team2'],
  homeGoals: ['fthg', 'homegoals', 'hg', 'homescore'],
  awayGoals: ['ftag', 'awaygoals', 'ag', 'awayscore'],
  score: ['ft', 'score', 'result', 'ftscore', 'fulltime', 'fulltimescore', 'finalscore'],
  homeShots: ['hs'],
  awayShots: ['as'],
  homeOnTarget: ['hst'],
  awayOnTarget: ['ast'],
  season: ['season', 'seasonname', 'seasonendyear', 'seasonyear'],
  date: [
    'date',
    'matchdate',
    'gamedate',
    'datetime',
    'utcdate',
    'dategmt',
    'kickofftime',
    'kickoff',
  ],
  round: ['wk', 'matchday', 'matchweek', 'gameweek', 'week', 'roundnumber', 'round'],
  stage: ['stage', 'stagename', 'phase', 'competitiontype', 'matchtype', 'type', 'round'],
  group: ['group', 'groupname', 'pool'],
  division: [
    'div',
    'division',
    'league',
    'competition',
    'competitionname',
    'competitionid',
    'tournament',
    'tier',
  ],
  neutral: ['neutral', 'neutralvenue', 'neutralground', 'neutralsite'],
  status: ['status', 'matchstatus', 'played', 'finished'],
};

// Regex fragments, as [home, away] where paired. They match headers normalised by `plain`.
const SIDES = ['home|hosts?|local', 'away|visitors?|visiting|guests?'];
const INITIALS = ['h', 'a|v'];
const NUMBERS = ['1', '2'];
const TEAM = '(?:team|club|side)';
const NAME = '(?:name|title)';
const FULL_TIME = '(?:ft|fulltime|final)';
/** For each home and away pair of columns, a pattern for the quantity that its headers name. */
const THINGS = new Map<readonly ColumnKey[], string>([
  [GOALS, `${FULL_TIME}?(?:goals?|score)(?:count|scored|${FULL_TIME})?|${FULL_TIME}`],
  [SHOTS, '(?:total)?shots?'],
  [ON_TARGET, 'shots?on(?:target|goal)|sot'],
  [XG, 'xg|xgoals|expectedgoals'],
]);
/** Headers of columns that cannot hold a score. A list of fixtures may have these extra columns. */
const SCORELESS =
  /^(|time|day|venue|location|stadium|ground|referee|country|tv|notes?|(match|game)?(id|no|number))$/;

type Places = Map<ColumnKey, number[]>;

function matching(pattern: string, names: readonly string[]): number[] {
  const whole = new RegExp(`^(?:${pattern})$`);
  return [...names.keys()].filter((place) => whole.test(names[place]));
}

function clubPlaces(side: number, names: readonly string[]): number[] {
  const any = `(?:${SIDES[side]}|${INITIALS[side]}|${NUMBERS[side]})`;
  const thing = `(?:${TEAM}${NAME}?|${NAME})`;
  return matching(`${SIDES[side]}|${any}${thing}|${thing}${any}|${TEAM}${any}${NAME}`, names);
}

/** The indexes of the columns that may hold a quantity, for the home side and the away side. */
function figurePlaces(thing: string, names: readonly string[], isHomeFirst: boolean): number[][] {
  const bare = matching(thing, names);
  // Two columns with the same name follow the clubs' order. Some programs add ".1" to the second.
  const second = names.findIndex(
    (name, place) => place > bare[0] && [names[bare[0]], `${names[bare[0]]}1`].includes(name),
  );
  const isBarePair = second >= 0 && bare.length <= 2 && !names.includes(`${names[bare[0]]}2`);
  if (isBarePair) return isHomeFirst ? [[bare[0]], [second]] : [[second], [bare[0]]];
  return SIDES.map((words, side) => {
    // "Score 1" is the home side's only if that side comes first.
    const sides = [words, INITIALS[side], ...(isHomeFirst ? [NUMBERS[side]] : [])].join('|');
    const whose = `${TEAM}?(?:${sides})${TEAM}?`;
    return matching(`${FULL_TIME}?${whose}(?:${thing})|(?:${thing})${whose}`, names);
  });
}

function placesOfNamed(name: string, cells: readonly string[]): number[] {
  if (name === '') return [];
  const exact = placesOfBest(
    [name],
    cells.map((cell) => cell.trim()),
  );
  return exact.length > 0 || plain(name) === ''
    ? exact
    : placesOfBest([plain(name)], cells.map(plain));
}

function placesIn(cells: readonly string[], named: ColumnNames): Places {
  const places: Places = new Map();
  for (const [key, name] of Object.entries(named))
    places.set(key as ColumnKey, placesOfNamed(name, cells));
  const taken = [...places.values()].flat();
  const names = cells.map((cell, place) => (taken.includes(place) ? '' : plain(cell)));
  const find = (key: ColumnKey, byWords: number[], most: number = Infinity): void => {
    const usual = placesOfBest(USUAL[key] ?? [], names);
    if (!places.has(key)) places.set(key, (usual.length > 0 ? usual : byWords).slice(0, most));
  };
  // HT means "home team" only if there is also an AT. Otherwise it is the half-time score.
  const initials = ['ht', 'at'].map((name) => matching(name, names));
  CLUBS.forEach((key, side) => {
    const byWords = clubPlaces(side, names);
    find(
      key,
      byWords.length === 0 && initials.every(({ length }) => length > 0) ? initials[side] : byWords,
    );
  });
  const [home, away] = CLUBS.map((key) => places.get(key)?.[0] ?? 0);
  for (const [keys, thing] of THINGS) {
    const found = figurePlaces(thing, names, home < away);
    keys.forEach((key, side) => find(key, found[side], keys === GOALS ? Infinity : 1));
  }
  find('score', []);
  for (const key of OCCASION) find(key, [], 1);
  // "Round" is the stage only if another column, such as "Week", gives the round.
  if (places.get('stage')?.[0] === places.get('round')?.[0]) places.delete('stage');
  return places;
}

/** A list of fixtures without scores is accepted with `mayLackScores`, or `--columns score=`. */
export function resultsLayout(named: ColumnNames, mayLackScores: boolean): Layout<ColumnKey> {
  const isFixtureList = (cells: readonly string[]): boolean => {
    const places = placesIn(cells, named);
    const known = [...CLUBS, ...OCCASION].flatMap((key) => places.get(key) ?? []);
    return cells.every((cell, place) => known.includes(place) || SCORELESS.test(plain(cell)));
  };
  return {
    placesIn: (cells) => placesIn(cells, named),
    choose(found, cells) {
      const has = (keys: readonly ColumnKey[]): boolean => keys.every((key) => found.has(key));
      const absent = Object.entries(named).filter(
        ([key, name]) => name && !has([key as ColumnKey]),
      );
      if (absent.length > 0)
        return {
          lacks: say`${listed(
            absent.map(([, name]) => quote(name)),
            'and',
          )}, which ${mention('columns')} names`,
        };
      if (!has(CLUBS))
        return {
          lacks: say`columns for the two clubs, such as HomeTeam and AwayTeam; name yours as in ${mention('columns', '"home=Heim,away=Gast,score=Ergebnis"')}`,
        };
      const scores = has(GOALS) && !named.score ? GOALS : (['score'] as const);
      const needsNone = named.score === '' || (mayLackScores && isFixtureList(cells));
      if (!has(scores) && !needsNone)
        return {
          lacks: say`the goals: FTHG and FTAG, or one column Score; name yours as in ${mention('columns', '"score=Ergebnis"')} or "homeGoals=T1,awayGoals=T2", or give "score=" for a list of fixtures`,
        };
      return [...CLUBS, ...[scores, SHOTS, ON_TARGET, XG].filter(has).flat(), ...OCCASION];
    },
  };
}
