// The results of `solve` and `simulate` as text and as tables, with what a game of one's own adds.
import { boundText, columns, countLine, decimalsFor, decimalsWithin } from '@oddsmith/kit';
import { intervalText, lengthsText, meanFigures, meansLines, shareText } from '@oddsmith/kit';
import { shortened, solvedFigures, withBars } from '@oddsmith/kit';
import type { Figure, ResultTable, Simulated, Style, Wording } from '@oddsmith/kit';
import { estimate } from '@oddsmith/montecarlo';
import { chanceText, counted, withCommas } from '@oddsmith/rng/figures';
import { callsText, optionText } from '../chance/calls.js';
import type { PolicyRow } from '../exact/best-play.js';
import type { OwnSolved } from '../exact/result.js';
import type { OwnSummary } from '../simulate/simulate.js';
import { areOnlyChances, valueText } from './story.js';

export type OwnSimulated = Simulated<OwnSummary>;

export const WORDING: Wording = {
  outcome: 'Outcome',
  means: { scores: 'score', payoffs: 'payoff' },
};

/** So many rows in a run, each with less than this share, are folded into one. */
const FOLDED = { rows: 3, share: 1e-6, count: 5 };
/** With more numbers as outcomes than this, `--vary` shows only their means. */
const MOST_COMPARED = 12;
const FEW_OPTIONS = 4;
const POLICY_ROWS = 20;
const LONGEST_CELL = 60;

interface Row {
  readonly name: string;
  /** A chance, or a count of games. */
  readonly weight: number;
  readonly atLeast?: number;
}

function folded(rows: readonly Row[], least: number): Row[] {
  const runs: Row[][] = [];
  const isSmall = ({ weight, atLeast }: Row): boolean => weight < least && atLeast !== undefined;
  for (const row of rows) {
    const run = runs.at(-1);
    const joins =
      run && isSmall(row) && isSmall(run[0]) && Number(row.name) > Number(run.at(-1)?.name);
    if (joins) run.push(row);
    else runs.push([row]);
  }
  return runs.flatMap((run) =>
    run.length < FOLDED.rows
      ? run
      : {
          name: `${run[0].name} to ${run.at(-1)?.name}`,
          weight: run.reduce((sum, { weight }) => sum + weight, 0),
          atLeast: run[0].atLeast,
        },
  );
}

export function hasAtLeast({ outcomes }: OwnSolved | OwnSimulated): boolean {
  return outcomes.some((outcome) => outcome.atLeast !== undefined);
}

function deviationLines(standardDeviation: number | null | undefined, decimals: number): string[] {
  if (typeof standardDeviation !== 'number') return [];
  return [`Standard deviation of the outcome: ${standardDeviation.toFixed(decimals)}`];
}

function adviceLines(solved: OwnSolved): string[] {
  const { advice } = solved;
  if (!advice) return [];
  const outcomes = advice.map(({ option, probability }) => ({
    name: optionText(option),
    probability,
  }));
  const chances = advice.map(({ probability }) => probability);
  const values = advice.map(({ value }) => value);
  const hasValues = !areOnlyChances(values, chances);
  const hasChances = !hasValues || chances.some((chance) => chance > 0);
  const figures = solvedFigures({ ...solved, outcomes }, { isImpossible: () => false });
  const rows = figures.map(({ name, text }, i) => ({
    cells: [name, text, valueText(values[i])],
    value: values[i],
  }));
  // In a long list the best option would be hard to find.
  if (rows.length > FEW_OPTIONS)
    rows.sort((a, b) => (b.value ?? -Infinity) - (a.value ?? -Infinity) || 0);
  const table = [
    ['First option', "Chooser's chance", 'Value to the chooser'],
    ...rows.map(({ cells }) => cells),
  ];
  const isShown = [true, hasChances, hasValues];
  return ['', ...columns(table.map((row) => row.filter((_, i) => isShown[i])))];
}

function policyLines(policy: readonly PolicyRow[] | undefined): string[] {
  if (!policy) return [];
  if (policy.length === 0) return ['', 'Best play meets no choice.'];
  const rows = policy
    .slice(0, POLICY_ROWS)
    .map(({ shown, calls, who, option, margin, visits }) => [
      [shortened(shown, LONGEST_CELL), callsText(calls)].filter(Boolean).join('; '),
      who,
      shortened(optionText(option), LONGEST_CELL),
      valueText(margin),
      valueText(visits),
    ]);
  const rest = policy.length - rows.length;
  return [
    '',
    ...columns([['Best play in', 'Who', 'Option', 'Margin', 'Met per game'], ...rows], 3),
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
  const { errorBound } = solved;
  const rows = folded(
    solved.outcomes.map((row) => ({ ...row, weight: row.probability })),
    FOLDED.share,
  );
  const outcomes = rows.map(({ name, weight }) => ({ name, probability: weight }));
  const lowestName = rows
    .filter(({ atLeast }) => atLeast !== undefined)
    .sort((a, b) => parseFloat(a.name) - parseFloat(b.name))[0]?.name;
  const atLeastText = ({ name, atLeast }: Row): string => {
    if (atLeast === undefined) return '';
    const isSure = name === lowestName && solved.means.steps !== null && atLeast > 1 - errorBound;
    return chanceText(isSure ? 1 : atLeast, decimalsWithin(errorBound), isSure ? 0 : errorBound);
  };
  const width = hasAtLeast(solved) ? 3 : 2;
  const cells = solvedFigures({ ...solved, outcomes }).map(({ name, text }, i) => [
    name,
    text,
    atLeastText(rows[i]),
  ]);
  const table = [['Outcome', 'Chance', 'At least'], ...cells].map((row) => row.slice(0, width));
  return [
    '',
    ...withBars(
      columns(table),
      rows.map(({ weight }) => weight),
      style,
    ),
    '',
    boundText(solved),
    ...meansLines(solved.means, 6, WORDING),
    ...deviationLines(solved.standardDeviation, 6),
    ...lengthLines(solved),
    `States: ${withCommas(solved.states)}`,
    ...adviceLines(solved),
    ...policyLines(solved.policy),
  ];
}

/** For outcomes that are numbers. */
export function simulatedText(data: OwnSimulated, style: Style): string[] {
  const { trials } = data;
  const decimals = decimalsFor(trials);
  const least = Math.max(FOLDED.count, FOLDED.share * trials);
  const rows = folded(
    data.outcomes.map((row) => ({ ...row, weight: row.count })),
    trials < 1000 ? 1 : least,
  );
  const cells = rows.map(({ name, weight, atLeast }) => [
    name,
    withCommas(weight),
    shareText(weight / trials, decimals),
    intervalText(estimate(weight, trials), decimals),
    atLeast === undefined ? '' : shareText(atLeast, decimals),
  ]);
  const table = columns([['Outcome', 'Count', 'Share', '95% interval', 'At least'], ...cells]);
  return [
    countLine(data),
    '',
    ...withBars(
      table,
      rows.map(({ weight }) => weight),
      style,
    ),
    '',
    ...meansLines(data.means, 3, WORDING),
    ...deviationLines(data.standardDeviation, 3),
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
