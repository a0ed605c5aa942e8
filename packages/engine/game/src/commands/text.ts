// The terminal output of `solve` and `simulate` for a game file.
import { boundText, columns, countLine, lengthsText, meanFigures, printable } from '@oddsmith/kit';
import {
  decimalsWithin,
  limitText,
  meansLines,
  meanText,
  provedText,
  withBars,
} from '@oddsmith/kit';
import type { Figure, Means, Style, Wording } from '@oddsmith/kit';
import { counted, withCommas } from '@oddsmith/rng/figures';
import type { PolicyRow } from '../exact/best-play.js';
import type { LongRun } from '../exact/long-run.js';
import type { Marginal } from '../rules/outcomes.js';
import type { OwnSolved } from '../exact/result.js';
import { adviceRows, policyRows, simulatedRows, solvedRows } from './rows.js';
import type { OutcomeRows, OwnSimulated } from './rows.js';
import { turningPoints } from './turning-points.js';

export const WORDING: Wording = {
  outcome: 'Outcome',
  means: { scores: 'score', payoffs: 'payoff' },
};

export const HOW_TO_GET_RATES =
  'For the share of time in each state, call score(name, 1) in every step.';

const POLICY_ROWS = 20;
const LONGEST_CELL = 60;

/** Omits the mean number of steps if it is 0, as in a game that is over right after `start`. */
export function shownMeans(means: OwnSolved['means']): Means {
  return means.steps === 0 ? { ...means, steps: undefined } : means;
}

export function marginsOf(data: OwnSolved | OwnSimulated): OwnSimulated['margins'] {
  return 'margins' in data ? data.margins : undefined;
}

/** The share of games that `given` keeps, to three significant digits because it may be tiny. */
export function keptText(given: number): string {
  return `about ${Number((100 * given).toPrecision(3))}%`;
}

function givenLines(given: number | undefined): string[] {
  if (given === undefined) return [];
  return [`All figures are given the condition, which holds in ${keptText(given)} of games.`];
}

/** Lines for the `given` condition, the means and, for numeric outcomes, the standard deviation. */
export function averagesLines(data: OwnSolved | OwnSimulated, decimals: number): string[] {
  const { means, standardDeviation, given } = data;
  const lines = [
    ...givenLines(given),
    ...meansLines(shownMeans(means), decimals, WORDING, marginsOf(data)),
  ];
  if (typeof standardDeviation !== 'number') return lines;
  return [...lines, `Standard deviation of the outcome: ${standardDeviation.toFixed(decimals)}`];
}

/** The headline of mean scores and payoffs, if anyone chooses or there is only one outcome. */
export function leadOf(data: OwnSolved | OwnSimulated, decimals: number): string | undefined {
  const { scores, payoffs } = data.means;
  if (data.nobodyChose && data.outcomes.length > 1) return undefined;
  const figures = meanFigures({ scores, payoffs }, decimals, WORDING, marginsOf(data));
  if (figures.length === 0) return undefined;
  return `Mean ${figures.map(({ name, text }) => `${name}: ${text}`).join(', ')}`;
}

function tableLines({ rows, weights }: OutcomeRows, style: Style): string[] {
  return withBars(columns(rows), weights, style);
}

export function marginalMeanLines(
  { name, mean, margin, standardDeviation }: Marginal<unknown>,
  decimals: number,
): string[] {
  if (typeof mean !== 'number') return [];
  const spread =
    typeof standardDeviation === 'number'
      ? `, standard deviation ${standardDeviation.toFixed(decimals)}`
      : '';
  return [printable(`Mean ${name}: ${meanText(mean, decimals, margin)}${spread}`)];
}

/** The table of outcomes, or one for each of several results. */
function outcomeLines<Data extends OwnSolved | OwnSimulated>(
  data: Data,
  rowsOf: (data: Data, heading?: string) => OutcomeRows,
  decimals: number,
  style: Style,
): string[] {
  const lead = leadOf(data, decimals);
  if (data.marginals) {
    const tables = data.marginals.flatMap((marginal) => [
      ...tableLines(rowsOf({ ...data, outcomes: marginal.outcomes }, marginal.name), style),
      ...marginalMeanLines(marginal, decimals),
      '',
    ]);
    return ['', ...(lead === undefined ? [] : [lead, '']), ...tables];
  }
  const { rows, weights } = rowsOf(data);
  const table = [...tableLines({ rows, weights }, style), ''];
  if (lead === undefined) return ['', ...table];
  return [
    '',
    lead,
    '',
    ...(weights.length > 1 ? table : [printable(`Only outcome: ${rows[1]?.[0]}`)]),
  ];
}

function policyLines(policy: readonly PolicyRow[] | undefined): string[] {
  if (!policy) return [];
  if (policy.length === 0) return ['', 'Best play meets no choice.'];
  const rest = policy.length - POLICY_ROWS;
  return [
    '',
    ...(rest > 0 ? ['Where the best option changes, most frequent first:'] : []),
    ...columns(policyRows(turningPoints(policy, POLICY_ROWS), LONGEST_CELL), 3),
    ...(rest > 0 ? [`... and ${counted(rest, 'other choice')}. --format csv has them all.`] : []),
  ];
}

function lengthLines({ lengths, means }: OwnSolved): string[] {
  if (!lengths) return [];
  const quantile = (share: number): string => {
    let cumulative = 0;
    // The tolerance keeps rounding from hiding a quantile that is reached exactly, such as a half.
    const found = lengths.find(({ probability }) => {
      cumulative += probability;
      return cumulative >= share - 1e-12;
    });
    return found ? counted(found.length, 'step') : 'no limit';
  };
  const never = means.steps === null ? ' Games that never end count as longer than any.' : '';
  return [
    `Length: median ${quantile(0.5)}, 90% within ${quantile(0.9)}, 99% within ${quantile(0.99)}.${never}`,
  ];
}

/** Each score's rate, with no more digits than the bound supports. */
export function rateFigures({ longRun }: OwnSolved, mostDecimals?: number): Figure[] {
  if (!longRun) return [];
  const decimals = 2 + decimalsWithin(longRun.errorBound, mostDecimals);
  return Object.entries(longRun.scores).map(([name, rate]) => ({
    name,
    text: provedText(rate, decimals, longRun.errorBound),
  }));
}

function longRunLines(solved: OwnSolved, { scores, errorBound }: LongRun, style: Style): string[] {
  const rows = [
    ['Score', 'Points per step'],
    ...rateFigures(solved, 8).map(({ name, text }) => [name, text]),
  ];
  const weights = Object.values(scores).map((rate) => Math.max(0, rate));
  return [
    '',
    solved.outcomes.length > 1
      ? 'In the long run, where a game that has ended scores nothing more:'
      : 'The game never ends. In the long run:',
    '',
    ...tableLines({ rows, weights }, style),
    '',
    `No rate is off by more than ${limitText(errorBound)}.`,
  ];
}

export function solvedText(solved: OwnSolved, style: Style): string[] {
  const { longRun, outcomes } = solved;
  const hasRates = longRun && Object.keys(longRun.scores).length > 0;
  const hasTable = !hasRates || outcomes.length > 1;
  return [
    ...(hasRates ? longRunLines(solved, longRun, style) : []),
    ...(hasTable ? [...outcomeLines(solved, solvedRows, 6, style), boundText(solved)] : []),
    ...(longRun && !hasRates ? [HOW_TO_GET_RATES] : []),
    ...(solved.bestPlayProved === false
      ? ['That bound applies to the play that was found. Other play may do better.']
      : []),
    ...averagesLines(solved, 6),
    ...lengthLines(solved),
    `States: ${withCommas(solved.states)}`,
    ...(solved.advice ? ['', ...columns(adviceRows(solved))] : []),
    ...policyLines(solved.policy),
  ];
}

export function simulatedText(data: OwnSimulated, style: Style): string[] {
  if (data.trials === 0) return [countLine(data)];
  return [
    countLine(data),
    ...outcomeLines(data, simulatedRows, 3, style),
    ...averagesLines(data, 3),
    ...(data.lengths ? ['', ...lengthsText(data.lengths, 'step', style)] : []),
  ];
}
