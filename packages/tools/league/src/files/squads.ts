// Reads a file of players and staff. A row is only checked once its club is asked for.
import { LIMITS, SKILLS_OF } from '@oddsmith/football-core/internal';
import type { Position, Skills, StaffMember } from '@oddsmith/football-core/internal';
import { LEAGUE } from '../model/constants.js';
import type { Candidate } from '../model/line-up.js';
import { clubKey } from './club-names.js';
import { plain } from './plain.js';
import { placesOfBest, nameIn, readSheet, type Layout, type Row, type Sheet } from './sheet.js';
import { readTextFile, type Reader } from './text.js';

/** The headers that each column may have, the best first. */
const COLUMNS = {
  name: ['name', 'shortname', 'player', 'playername', 'longname', 'fullname'],
  club: ['club', 'clubname', 'team', 'teamname'],
  position: ['playerpositions', 'position', 'positions', 'pos', 'role'],
  overall: ['overall', 'overallrating', 'ovr', 'rating', 'skill'],
  attack: ['attack'],
  defence: ['defence', 'defense'],
  goalkeeping: ['goalkeeping'],
  age: ['age'],
  salary: ['salary'],
  wage: ['wageeur', 'wage'],
} as const;
type Key = keyof typeof COLUMNS;
type Role = StaffMember['role'];

const SKILLS = ['attack', 'defence', 'goalkeeping'] as const;
const DAYS_IN_WEEK = 7;
const WORDS: Record<Position | Role, string> = {
  goalkeeper: 'goalkeeper keeper goalie gk g',
  defender:
    'defender defence defense back centreback centerback leftback rightback fullback wingback def df d cb lb rb lwb rwb lcb rcb sw',
  midfielder:
    'midfielder midfield centralmidfield defensivemidfield attackingmidfield mid mf m cdm cm cam lm rm dm am lcm rcm ldm rdm lam ram',
  attacker:
    'attacker attack forward striker winger centreforward leftwinger rightwinger fwd fw att f lw rw cf st ls rs lf rf',
  coach: 'coach manager headcoach',
  physio: 'physio physiotherapist',
  accountant: 'accountant',
};
const JOBS = new Map(
  Object.entries(WORDS).flatMap(([job, words]) =>
    words.split(' ').map((word) => [word, job as Position | Role] as const),
  ),
);

const LAYOUT: Layout<Key> = {
  placesIn(cells) {
    const names = cells.map(plain);
    const keys = Object.keys(COLUMNS) as Key[];
    return new Map(keys.map((key) => [key, placesOfBest(COLUMNS[key], names)]));
  },
  choose(found) {
    const lacking = (['name', 'club', 'position'] as const).find((key) => !found.has(key));
    if (lacking) return { lacks: `a column ${lacking}` };
    const hasSkills = SKILLS.every((skill) => found.has(skill));
    if (!hasSkills && !found.has('overall'))
      return { lacks: 'a column overall, or the three columns attack, defence and goalkeeping' };
    const unused = [...(hasSkills ? [] : SKILLS), ...(found.has('salary') ? ['wage'] : [])];
    return [...found].filter((key) => !unused.includes(key));
  },
};

export interface Person {
  readonly name: string;
  readonly age?: number;
  /** Per day. */
  readonly salary?: number;
}

export interface Roster {
  readonly players: (Person & Candidate)[];
  readonly staff: (Person & { role: Role; skill?: number })[];
  /** Whether any skill came from an overall rating. */
  readonly hasOveralls: boolean;
}

export interface Squads {
  readonly file: string;
  readonly clubs: readonly string[];
  rosterOf(club: string, stretch: boolean): Roster;
}

/** Converts a video game's overall rating to a skill. Ratings span a narrower range than skills. */
export function stretched(overall: number): number {
  const skill = LIMITS.rating * Math.exp(LEAGUE.stretch * (overall - LEAGUE.bestOverall));
  return Math.max(1, Math.min(LIMITS.rating, Math.round(skill)));
}

function numberIn(sheet: Sheet<Key>, row: Row<Key>, key: Key, most: number): number | undefined {
  const text = row.cells[key];
  if (!text || text === '-') return undefined;
  const value = /^\d+([.,]\d+)?$/.test(text) ? Number(text.replace(',', '.')) : NaN;
  if (value >= 0 && value <= most) return Math.round(value);
  throw sheet.refusal(row, key, `is not a number from 0 to ${most}`);
}

/** Reads 1200, $1,200.50, 1.200 and €565K. */
function moneyIn(sheet: Sheet<Key>, row: Row<Key>, key: Key): number | undefined {
  const text = row.cells[key]?.replace(/[\p{Sc}\s]/gu, '');
  if (!text) return undefined;
  const parts = /^(\d{1,3}(?:[.,]\d{3}){1,3}|\d{1,12})(?:[.,](\d{1,2}))?([km])?$/i.exec(text);
  if (!parts) throw sheet.refusal(row, key, 'is not an amount of money');
  const [, whole, cents = '0', unit = ''] = parts;
  return (
    Number(`${whole.replace(/\D/g, '')}.${cents}`) * ({ k: 1e3, m: 1e6 }[unit.toLowerCase()] ?? 1)
  );
}

function personIn(sheet: Sheet<Key>, row: Row<Key>): Person {
  const name = nameIn(sheet, row, 'name');
  if (!name) throw sheet.refusal(row, 'name', 'is not a name');
  const weekly = moneyIn(sheet, row, 'wage');
  const daily = weekly === undefined ? moneyIn(sheet, row, 'salary') : weekly / DAYS_IN_WEEK;
  return {
    name,
    age: numberIn(sheet, row, 'age', 120),
    salary: daily && Math.round(daily),
  };
}

function jobsIn(sheet: Sheet<Key>, row: Row<Key>): (Position | Role)[] {
  const text = row.cells.position ?? '';
  const words = JOBS.has(plain(text)) ? [text] : text.split(/[,;/|\s]+/).filter(Boolean);
  const jobs = words.flatMap((word) => JOBS.get(plain(word)) ?? []);
  if (jobs.length > 0 && jobs.length === words.length) return jobs;
  throw sheet.refusal(
    row,
    'position',
    'is not a position, such as goalkeeper, DEF, CM, ST or coach',
  );
}

const isPosition = (job: string): job is Position => Object.hasOwn(SKILLS_OF, job);

function rosterIn(sheet: Sheet<Key>, rows: readonly Row<Key>[], stretch: boolean): Roster {
  const [players, staff]: [Roster['players'], Roster['staff']] = [[], []];
  let hasOveralls = false;
  for (const row of rows) {
    const person = personIn(sheet, row);
    const jobs = jobsIn(sheet, row);
    // A 0 says that the person has no such skill.
    const rated = (key: Key): number | undefined =>
      numberIn(sheet, row, key, LIMITS.rating) || undefined;
    const own: Skills = Object.fromEntries(
      SKILLS.flatMap((skill) => (rated(skill) ? [[skill, rated(skill)]] : [])),
    );
    const overall = rated('overall');
    const [job] = jobs;
    if (!isPosition(job)) {
      staff.push({ ...person, role: job, skill: overall ?? Object.values(own)[0] });
      continue;
    }
    const lacking = SKILLS_OF[job].find((skill) => !own[skill]);
    if (lacking && !overall) {
      throw sheet.refusal(
        row,
        sheet.headers[lacking] ? lacking : 'overall',
        `is not a rating from 1 to ${LIMITS.rating}, which this ${job} needs`,
      );
    }
    const positions = jobs.filter(isPosition);
    const rating = overall && stretch ? stretched(overall) : overall;
    const byOverall = Object.fromEntries(
      positions.flatMap((position) => SKILLS_OF[position].map((skill) => [skill, rating])),
    );
    players.push({
      ...person,
      positions,
      skills: lacking ? byOverall : own,
      isRatedByLine: Boolean(lacking),
    });
    hasOveralls ||= Boolean(lacking);
  }
  return { players, staff, hasOveralls };
}

export async function readSquads(file: string, reader: Reader): Promise<Squads> {
  const sheet = await readTextFile(file, reader, (source) =>
    readSheet(source, LAYOUT, reader.notice),
  );
  const rowsByClub = new Map<string, Row<Key>[]>();
  // A row without a club is a free agent's.
  for (const row of sheet.rows.filter(({ cells }) => cells.club)) {
    const key = clubKey(nameIn(sheet, row, 'club') as string);
    const rows = rowsByClub.get(key) ?? [];
    rows.push(row);
    rowsByClub.set(key, rows);
  }
  return {
    file,
    clubs: [...rowsByClub.values()].map(([row]) => row.cells.club as string),
    rosterOf: (club, stretch) => rosterIn(sheet, rowsByClub.get(clubKey(club)) ?? [], stretch),
  };
}
