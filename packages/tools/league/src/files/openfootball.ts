// Reads openfootball's JSON as if it were a sheet with a row for each match.
import { quote, refuseAt, refuseFile, say } from '@oddsmith/kit';
import type { ResultsRow, ResultsSheet } from './cells.js';
import type { TextFile } from './text.js';

type Json = Record<string, unknown>;

const FIELDS = { home: 'team1', away: 'team2', homeGoals: 'score', awayGoals: 'score' };

const isObject = (value: unknown): value is Json => typeof value === 'object' && value !== null;

/** A club, group or round is given either as a name or as an object with a `name`. */
function cellOf(value: unknown): string {
  if (isObject(value)) return cellOf(value.name);
  return value === undefined || value === null ? '' : String(value).trim();
}

/** The full-time goals, which are in `score.ft`, `score`, or `score1` and `score2`. */
function goalsOf({ score, score1, score2 }: Json): unknown[] {
  const fullTime = isObject(score) && !Array.isArray(score) ? (score.ft ?? []) : score;
  if (fullTime === undefined || fullTime === null) return [score1, score2];
  return Array.isArray(fullTime) ? fullTime : [JSON.stringify(fullTime)];
}

function matchesIn(json: unknown): Json[] {
  if (!isObject(json)) return [];
  if (Array.isArray(json.matches)) return json.matches.filter(isObject);
  if (!Array.isArray(json.rounds)) return [];
  return json.rounds.flatMap((round) => matchesIn(round).map((match) => ({ round, ...match })));
}

function rowOf(match: Json, index: number): ResultsRow {
  const { team1, team2, date, round, stage, group, status } = match;
  const [homeGoals, awayGoals] = goalsOf(match);
  const values = {
    home: team1,
    away: team2,
    homeGoals,
    awayGoals,
    date,
    round,
    stage,
    group,
    status,
  };
  const cells = Object.entries(values).map(([key, value]) => [key, cellOf(value)]);
  return { where: `match ${index + 1}`, cells: Object.fromEntries(cells) };
}

export function isJson({ text }: TextFile): boolean {
  return /^\s*(\{|\[\s*\{)/.test(text);
}

export function readOpenfootball({ file, text }: TextFile): ResultsSheet {
  let json: unknown;
  try {
    json = JSON.parse(text);
  } catch {
    throw refuseFile(file, 'is cut short or damaged: it is not one whole JSON document');
  }
  const matches = matchesIn(json);
  if (!matches.some((match) => 'team1' in match))
    throw refuseFile(
      file,
      'is JSON, but not openfootball\'s: it has no "matches" with "team1" and "team2"',
    );
  const headers: ResultsSheet['headers'] = FIELDS;
  return {
    rows: matches.map(rowOf),
    headers,
    places: {},
    refusal: ({ where, cells }, key, reason) =>
      refuseAt(file, `${where}, ${headers[key] ?? key}`, say`${quote(cells[key] ?? '')} ${reason}`),
  };
}
