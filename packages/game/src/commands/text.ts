// The results of `solve` and `simulate` as text and as tables, with what a game of one's own adds.
import { boundText, columns, countLine, lengthsText, meanFigures } from '@oddsmith/kit';
import { meansLines, withBars } from '@oddsmith/kit';
import type { Figure, ResultTable, Style, Wording } from '@oddsmith/kit';
import { counted, withCommas } from '@oddsmith/rng/figures';
import { callsText, optionText } from '../chance/calls.js';
import type { PolicyRow } from '../exact/best-play.js';
import type { OwnSolved } from '../exact/result.js';
import { adviceRows, hasAtLeast, policyRows, simulatedRows, solvedRows } from './rows.js';
import type { OutcomeRows, OwnSimulated } from './rows.js';

export const WORDING: Wording = {
  outcome: 'Outcome',
  means: { scores: 'score', payoffs: 'payoff' },
};

/** With more numbers as outcomes than this, `--vary` shows only their means. */
const MOST_COMPARED = 12;
const POLICY_ROWS = 20;
const LONGEST_CELL = 60;

/** The means, and the standard deviation where the outcomes are numbers. */
export function averagesLines(
  { means, standardDeviation }: OwnSolved | OwnSimulated,
  decimals: number,
): string[] {
  const lines = meansLines(means, decimals, WORDING);
  if (typeof standardDeviation !== 'number') return lines;
  return [...lines, `Standard deviation of the outcome: ${standardDeviation.toFixed(decimals)}`];
}

function outcomeLines({ rows, weights }: OutcomeRows, style: Style): string[] {
  return ['', ...withBars(columns(rows), weights, style), ''];
}

function policyLines(policy: readonly PolicyRow[] | undefined): string[] {
  if (!policy) return [];
  if (policy.length === 0) return ['', 'Best play meets no choice.'];
  const rest = policy.length - POLICY_ROWS;
  return [
    '',
    ...columns(policyRows(policy.slice(0, POLICY_ROWS), LONGEST_CELL), 3),
    ...(rest > 0 ? [`... and ${counted(rest, 'rarer choice')}. --format csv has them all.`] : []),
  ];
}

function lengthLines({ lengths, means }: OwnSolved): string[] {
  if (!lengths) return [];
  const within = (share: number): string => {
    let soFar = 0;
    // A share that is met exactly, such as a half, must not be missed by rounding.
    const found = lengths.find(({ probability }) => {
      soFar += probability;
      return soFar >= share - 1e-12;
    });
    return found ? counted(found.length, 'step') : 'no limit';
  };
  const never = means.steps === null ? ' Games that never end count as longer than any.' : '';
  return [
    `Length: median ${within(0.5)}, 90% within ${within(0.9)}, 99% within ${within(0.99)}.${never}`,
  ];
}

export function solvedText(solved: OwnSolved, style: Style): string[] {
  return [
    ...outcomeLines(solvedRows(solved), style),
    boundText(solved),
    ...averagesLines(solved, 6),
    ...lengthLines(solved),
    `States: ${withCommas(solved.states)}`,
    ...(solved.advice ? ['', ...columns(adviceRows(solved))] : []),
    ...policyLines(solved.policy),
  ];
}

/** For outcomes that are numbers. */
export function simulatedText(data: OwnSimulated, style: Style): string[] {
  return [
    countLine(data),
    ...outcomeLines(simulatedRows(data), style),
    ...averagesLines(data, 3),
    ...(data.lengths ? ['', ...lengthsText(data.lengths, 'step', style)] : []),
  ];
}

/** What `--vary` shows: the chances, unless they are of many numbers, and then the means. */
export function figuresOf(
  data: OwnSolved | OwnSimulated,
  chances: Figure[],
  decimals: number,
): Figure[] {
  const names = new Set(data.outcomes.map(({ name }) => name));
  const areMany = hasAtLeast(data) && names.size > MOST_COMPARED;
  const means = meanFigures(data.means, decimals, WORDING).map(({ name, text }) => ({
    name: `mean ${name}`,
    text,
  }));
  return [...chances.filter(({ name }) => !(areMany && names.has(name))), ...means];
}

/** The table of outcomes, with one more column where they are numbers. */
export function withAtLeast(table: ResultTable, data: OwnSolved | OwnSimulated): ResultTable {
  if (!hasAtLeast(data)) return table;
  return {
    columns: [...table.columns, 'atLeast'],
    rows: table.rows.map((row, i) => [...row, data.outcomes[i].atLeast ?? '']),
  };
}

export function policyTable(policy: readonly PolicyRow[]): ResultTable {
  return {
    columns: ['state', 'calls', 'who', 'option', 'margin', 'visits'],
    rows: policy.map(({ state, calls, who, option, margin, visits }) => [
      JSON.stringify(state),
      callsText(calls),
      who,
      typeof option === 'number' ? option : optionText(option),
      margin ?? '',
      visits ?? '',
    ]),
  };
}
