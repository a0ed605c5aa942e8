// Reads a file of results and fixtures. `competition/` works out what league they make up.
import { quote } from '@oddsmith/kit';
import { counted } from '@oddsmith/rng/figures';
import type { Figures, Occasion } from '../model/league.js';
import { figuresIn, isEmpty, isFinished, isNeutralIn, isUnannounced } from './cells.js';
import type { ResultsRow, ResultsSheet, Unplayed } from './cells.js';
import type { ColumnNames } from './columns.js';
import { daysIn } from './dates.js';
import { CLUBS, resultsLayout } from './headers.js';
import { isJson, readOpenfootball } from './openfootball.js';
import { nameIn, readSheet } from './sheet.js';
import { stageOf, type Stage } from './stages.js';
import type { Notice, TextFile } from './text.js';

/** One game, as a file lists it. */
export interface Entry extends Occasion {
  /** Such as "line 7". */
  readonly where: string;
  readonly home: string;
  readonly away: string;
  readonly result: Figures | Unplayed;
  readonly stage: Stage['kind'];
  readonly season?: string;
  readonly division?: string;
  readonly group?: string;
}

export interface Results {
  readonly file: string;
  /** In the order of the file. */
  readonly entries: readonly Entry[];
  /** What may have been misread. */
  readonly warnings?: readonly string[];
}

export function figuresOf({ result }: Entry): Figures | undefined {
  return typeof result === 'string' ? undefined : result;
}

export function clubsIn(entries: readonly Entry[]): string[] {
  return [...new Set(entries.flatMap(({ home, away }) => [home, away]))].sort();
}

/** A line such as "Round 2" between the games has neither clubs nor goals. */
function isGame({ cells }: ResultsRow): boolean {
  const { home, away, score, homeGoals, awayGoals } = cells;
  return Boolean(home || away) || ![score, homeGoals, awayGoals].every(isEmpty);
}

function entryOf(sheet: ResultsSheet, row: ResultsRow, day: number | undefined): Entry {
  const [home, away] = CLUBS.map((key) => {
    // Some sites put a club's league position beside its name, as in "(3.)".
    const name = nameIn(sheet, row, key)?.replace(/^\(\d+\.\)\s*|\s*\(\d+\.\)$/g, '');
    if (!name) throw sheet.refusal(row, key, 'is not the name of a club');
    return name;
  });
  const [round, stageName, group, season, division] = (
    ['round', 'stage', 'group', 'season', 'division'] as const
  ).map((key) => (/^(na|n\/a|null|-)$/i.test(row.cells[key] ?? '') ? '' : (row.cells[key] ?? '')));
  const stage = stageOf(round, stageName, group);
  return {
    where: row.where,
    home,
    away,
    // Knock-out games are dropped later, so their scores, which can take any form, are not parsed.
    result: stage.kind === 'knock-out' ? 'to come' : figuresIn(sheet, row),
    stage: stage.kind,
    round: stage.round,
    group: stage.group,
    season: season || undefined,
    division: division || undefined,
    day,
    isNeutral: isNeutralIn(sheet, row),
  };
}

export async function resultsIn(
  source: TextFile,
  columns: ColumnNames,
  mayLackScores: boolean,
  notice: Notice,
): Promise<Results> {
  const { file } = source;
  const say = (text: string): void => notice(`${quote(file, Infinity)}: ${text}`);
  const sheet = isJson(source)
    ? readOpenfootball(source)
    : await readSheet(source, resultsLayout(columns, mayLackScores), notice);
  const { home = 0, away = 0, score } = sheet.places;
  const warnings: string[] = [];
  if (score !== undefined && away < home)
    warnings.push(
      "The away side's column comes first, but a score is read with the home side's goals first. If it has the away side's first, split it into two columns.",
    );

  const games = sheet.rows.filter(isGame);
  const rows = games.filter(({ cells }) => !CLUBS.some((key) => isUnannounced(cells[key])));
  if (rows.length < games.length)
    say(
      `skipped ${counted(games.length - rows.length, 'row')} with a bye, or with clubs still to be announced.`,
    );

  const days = daysIn(rows.map(({ cells }) => cells.date ?? ''));
  if (typeof days === 'string')
    say(`the dates are not used, since ${days}. Write them as 2024-08-31.`);
  const entries = rows.map((row, i) =>
    entryOf(sheet, row, typeof days === 'string' ? undefined : days[i]),
  );
  const doubtful = rows.filter(
    ({ cells }, i) => figuresOf(entries[i]) && !isFinished(cells.status),
  );
  const [status] = doubtful.map(({ cells }) => cells.status ?? '').sort();
  if (status)
    warnings.push(
      `The status ${quote(status)} is not known, and a score beside it counts as a result.`,
    );
  return { file, entries, warnings };
}
