// Reads the cells of one row of results.
import type { Pair } from '@oddsmith/football-core/internal';
import type { Figures } from '../model/league.js';
import type { ColumnKey } from './columns.js';
import { GOALS, ON_TARGET, SHOTS, XG } from './headers.js';
import { plain } from './plain.js';
import type { Row, Sheet } from './sheet.js';

export type ResultsSheet = Sheet<ColumnKey>;
export type ResultsRow = Row<ColumnKey>;

/** Why a row has no score. A cancelled game will never have one. */
export type Unplayed = 'to come' | 'postponed' | 'cancelled';

const MOST = { goals: 99, shots: 199, xg: 99 };
const NO_VALUE = /^(|[-–—?]|na|n\/a|nan|null|v|vs\.?|[-–?]\s*[-:]\s*[-–?]|tb[acd])$/i;
const POSTPONED =
  /^(p\s*[-–:]\s*p|a\s*[-–:]\s*a|pp?|ppd\.?|pst|(match )?(postponed|abandoned|suspended))$/i;
const CANCELLED = /^(c\s*[-–:]\s*c|canc\.?|(match )?(cancell?ed|void|annulled|expunged))$/i;
/** A status under which a row's goals, if it has any, are not the final ones. */
const UNFINISHED =
  /^(incomplete|scheduled|timed|not(started|played)|unplayed|to(be)?play(ed)?|pending|fixture|ns|upcoming|inplay|inprogress|live|paused|n|no|false)$/;
const FINISHED =
  /^(|(match)?finished|completed?|played|final|result|ft|fulltime|ended|done|aet|pen|awarded|awd|y|yes|true)$/;
/** A score may come with a shoot-out, a half-time score, or a mark for extra time or an award. */
const SCORE =
  /^(?:\(\d+\)\s*)?(\d{1,2})\s*[-–—−:]\s*(\d{1,2})(?:\s*(?:\([^()]*\)|a\.?e\.?t\.?|awd\.?|\*))*$/i;
/** Matches dates such as 02-Jan, 2/1/2024, 02.01. or a serial number, and times such as 02:01. */
const DATE =
  /^\d{1,2}[-./ ]+\p{L}{3}|^\p{L}{3,}\.?[-/ ]\d|^\d+[-./:]\d+[-./:]|^\d+[./]\d+$|^\d{5}$|^0\d[-:]|[-:]0\d$/u;
/** A kick-off time, which some fixture lists put in the score column. */
const TIME = /^(1\d|2[0-3]):(15|30|45)$/;
const NO_CLUB =
  /^(tb[acd]|to be (announced|confirmed|decided|determined)|n\.n\.|bye|free( week)?|spielfrei|\?+|(winners?|losers?|runners?[- ]up) (of )?(match|game|group|tie|play|semi|quarter|[sq]f|\d).*)$/i;
const YES = /^(true|t|yes|y|1|10|neutral|wahr|vrai|verdadero|ja|oui|si|x)$/;
const NO = /^(false|f|no|n|0|00|falsch|faux|falso|nein|non)$/;

export function isEmpty(cell: string = ''): boolean {
  return NO_VALUE.test(cell);
}

export function isUnannounced(club: string = ''): boolean {
  return NO_CLUB.test(club);
}

/** Whether a status says that its game is over. */
export function isFinished(status: string = ''): boolean {
  return FINISHED.test(plain(status));
}

export function isNeutralIn(sheet: ResultsSheet, row: ResultsRow): boolean {
  const { neutral = '' } = row.cells;
  if (isEmpty(neutral) || NO.test(plain(neutral))) return false;
  if (YES.test(plain(neutral))) return true;
  throw sheet.refusal(row, 'neutral', 'is not TRUE or FALSE');
}

function countsIn(
  sheet: ResultsSheet,
  row: ResultsRow,
  keys: Pair<ColumnKey>,
  most: number,
): Pair<number> | undefined {
  if (keys.every((key) => isEmpty(row.cells[key]))) return undefined;
  const [home, away] = keys.map((key) => {
    const digits = /^(\d+)([.,]0+)?$/.exec(row.cells[key] ?? '')?.[1];
    if (digits && Number(digits) <= most) return Number(digits);
    throw sheet.refusal(row, key, `is not a whole number from 0 to ${most}`);
  });
  return [home, away];
}

function xgIn(sheet: ResultsSheet, row: ResultsRow): Pair<number> | undefined {
  if (XG.some((key) => isEmpty(row.cells[key]))) return undefined;
  const [home, away] = XG.map((key) => {
    const text = row.cells[key] ?? '';
    const value = /^(\d+|\d*[.,]\d+)$/.test(text) ? Number(text.replace(',', '.')) : NaN;
    if (value <= MOST.xg) return value;
    throw sheet.refusal(row, key, `is not a number from 0 to ${MOST.xg}`);
  });
  return [home, away];
}

function goalsIn(sheet: ResultsSheet, row: ResultsRow): Pair<number> | undefined {
  const { score } = row.cells;
  if (score === undefined) return countsIn(sheet, row, GOALS, MOST.goals);
  if (isEmpty(score)) return undefined;
  const refuse = (reason: string): never => {
    throw sheet.refusal(row, 'score', reason);
  };
  if (DATE.test(score))
    refuse(
      'looks like a time, or a score that a spreadsheet turned into a date; format the column as text, and type the scores again',
    );
  const goals = TIME.test(score) ? null : SCORE.exec(score);
  if (!goals) return refuse('is not a score such as 2-1; leave it empty for a game still to play');
  return [Number(goals[1]), Number(goals[2])];
}

/** The result of a row's game, or the reason that it has none. */
export function figuresIn(sheet: ResultsSheet, row: ResultsRow): Figures | Unplayed {
  const { status = '', score = '', homeGoals = '', awayGoals = '' } = row.cells;
  const remark = /\((.*)\)$/.exec(score)?.[1] ?? '';
  const says = (pattern: RegExp): boolean =>
    [status, score, remark, homeGoals, awayGoals].some((cell) => pattern.test(cell));
  if (says(CANCELLED)) return 'cancelled';
  if (says(POSTPONED)) return 'postponed';
  const goals = UNFINISHED.test(plain(status)) ? undefined : goalsIn(sheet, row);
  if (!goals) return 'to come';
  const shots = countsIn(sheet, row, SHOTS, MOST.shots);
  const shotsOnTarget = countsIn(sheet, row, ON_TARGET, MOST.shots);
  const xg = xgIn(sheet, row);
  return {
    goals,
    ...(shots && { shots }),
    ...(shotsOnTarget && { shotsOnTarget }),
    ...(xg && { xg }),
  };
}
