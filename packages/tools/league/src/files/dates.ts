// Reads a column of dates as counts of days. Whether the day or the month comes first is settled
// from the whole column.
import { quote } from '@oddsmith/kit';
import { isEmpty } from './cells.js';

const MONTHS = 'jan feb mar apr may jun jul aug sep oct nov dec'.split(' ');
const MONTH = `(${MONTHS.join('|')})[a-z]*\\.?`;
const YEAR = '(\\d{4}|\\d{2})(?![\\d:])';
const YEAR_FIRST = /\b(\d{4})[-/.](\d{1,2})[-/.](\d{1,2})|^(\d{4})(\d{2})(\d{2})$/;
const ALL_NUMBERS = new RegExp(`\\b(\\d{1,2})([-/.])(\\d{1,2})\\2${YEAR}`);
const DAY_THEN_NAME = new RegExp(`\\b(\\d{1,2})(?:st|nd|rd|th|\\.)?[-/ ]${MONTH}[-/, ]+${YEAR}`);
const NAME_THEN_DAY = new RegExp(`\\b${MONTH}[-/ ](\\d{1,2})(?:st|nd|rd|th)?[-/, ]+${YEAR}`);
/** Two-digit years below this are in the 2000s, and the rest are in the 1900s. */
const CENTURY_TURNS = 70;

type Day = number | undefined;

/** Days since 1 March of year 0, or NaN if invalid. Starting in March puts the leap day last. */
function dayOf(year: number, month: number, day: number): number {
  if (!(month >= 1 && month <= 12 && day >= 1 && day <= 31)) return NaN;
  const fullYear = year >= 100 ? year : year + (year < CENTURY_TURNS ? 2000 : 1900);
  const years = month < 3 ? fullYear - 1 : fullYear;
  const leapDays = Math.floor(years / 4) - Math.floor(years / 100) + Math.floor(years / 400);
  const sinceMarch = Math.floor((153 * ((month + 9) % 12) + 2) / 5);
  return 365 * years + leapDays + sinceMarch + day - 1;
}

/** A spreadsheet's serial numbers count from here. */
const SERIAL_START = dayOf(1899, 12, 30);

function readDate(cell: string, isDayFirst: boolean): Day {
  if (isEmpty(cell)) return undefined;
  const text = cell.toLowerCase();
  if (/^\d{5}([.,]\d+)?$/.test(text)) return SERIAL_START + parseInt(text);
  const monthOf = (name: string): number => MONTHS.indexOf(name) + 1;
  let parts = YEAR_FIRST.exec(text);
  if (parts) {
    const [year, month, day] = parts.slice(1).filter(Boolean).map(Number);
    return dayOf(year, month, day);
  }
  if ((parts = DAY_THEN_NAME.exec(text))) return dayOf(+parts[3], monthOf(parts[2]), +parts[1]);
  if ((parts = NAME_THEN_DAY.exec(text))) return dayOf(+parts[3], monthOf(parts[1]), +parts[2]);
  if (!(parts = ALL_NUMBERS.exec(text))) return NaN;
  const [, first, sign, second, year] = parts;
  // In a date written with dots, the day always comes first.
  return isDayFirst || sign === '.' ? dayOf(+year, +second, +first) : dayOf(+year, +first, +second);
}

const EPOCH = dayOf(1970, 1, 1);
const MS_IN_DAY = 864e5;

/** Formats a day number as in 2024-08-31. */
export function dateOf(day: number): string {
  // eslint-disable-next-line no-restricted-globals -- Given a time, Date reads no clock.
  return new Date((day - EPOCH) * MS_IN_DAY).toISOString().slice(0, 10);
}

/** The first and the last day of `FROM..TO`, of which either may be left out. */
export function rangeOf(text: string): readonly [first: number, last: number] | undefined {
  const ends = text.split('..').map((end) => end.trim());
  const [first, last] = ends.map((end, i) => {
    if (end === '') return i === 0 ? -Infinity : Infinity;
    const day = readDate(end, true) ?? NaN;
    return !Number.isNaN(day) && dateOf(day) === end ? day : NaN;
  });
  return ends.length === 2 && ends.some(Boolean) && first <= last ? [first, last] : undefined;
}

/** Each cell's day number or, if the dates cannot be used, a string that says why. */
export function daysIn(cells: readonly string[]): Day[] | string {
  const readings = [true, false].map((isDayFirst) =>
    cells.map((cell) => readDate(cell, isDayFirst)),
  );
  const [reading, other] = readings.filter((days) => !days.includes(NaN));
  if (!reading)
    return `${quote(cells[readings[0].findIndex(Number.isNaN)])} is not a date like the others`;
  if (other?.some((day, i) => day !== reading[i]))
    return 'either the day or the month could come first';
  return reading;
}
