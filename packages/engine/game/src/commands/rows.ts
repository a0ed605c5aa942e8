// The tables of `solve` and `simulate` as cells of text, for the terminal and the web page.
import { decimalsFor, decimalsWithin, intervalText, shareText } from '@oddsmith/kit';
import { shortened, solvedFigures, type Simulated } from '@oddsmith/kit';
import { estimate } from '@oddsmith/montecarlo';
import { chanceText, withCommas } from '@oddsmith/rng/figures';
import { callsText, optionText } from '../chance/calls.js';
import type { PolicyRow } from '../exact/best-play.js';
import type { OwnSolved } from '../exact/result.js';
import type { OwnSummary } from '../simulate/simulate.js';
import { areOnlyChances, valueText } from './story.js';

export type OwnSimulated = Simulated<OwnSummary>;

/** The cells of a table, whose first row holds the column headers. */
type Rows = string[][];

export interface OutcomeRows {
  readonly rows: Rows;
  /** The chance or count of each row below the headers, which sets the length of its bar. */
  readonly weights: readonly number[];
}

/** An outcome is rare below this share of games, or below this count in 1,000 games or more. */
const RARE = { share: 1e-6, count: 5 };
/** It takes this many consecutive rare outcomes to merge their rows. */
const FEWEST_MERGED = 3;
/** With more options than this, the best are listed first so that they are easy to find. */
const FEW_OPTIONS = 4;

interface Row {
  readonly name: string;
  /** A chance, or a count of games. */
  readonly weight: number;
  readonly atLeast?: number;
}

/** Merges ascending numeric outcomes with weights below `least` into ranges, such as "30 to 36". */
function mergeRareRows(rows: readonly Row[], least: number): Row[] {
  const groups: Row[][] = [];
  const isRare = ({ weight, atLeast }: Row): boolean => weight < least && atLeast !== undefined;
  for (const row of rows) {
    const group = groups.at(-1);
    const isAscending = Number(row.name) > Number(group?.at(-1)?.name);
    if (group && isAscending && isRare(row) && isRare(group[0])) group.push(row);
    else groups.push([row]);
  }
  return groups.flatMap((group) =>
    group.length < FEWEST_MERGED
      ? group
      : {
          name: `${group[0].name} to ${group.at(-1)?.name}`,
          weight: group.reduce((sum, { weight }) => sum + weight, 0),
          atLeast: group[0].atLeast,
        },
  );
}

export function hasAtLeast({ outcomes }: OwnSolved | OwnSimulated): boolean {
  return outcomes.some((outcome) => outcome.atLeast !== undefined);
}

export function solvedRows(
  solved: OwnSolved,
  heading: string = 'Outcome',
  mostDecimals?: number,
): OutcomeRows {
  const { errorBound } = solved;
  const rows = mergeRareRows(
    solved.outcomes.map((row) => ({ ...row, weight: row.probability })),
    RARE.share,
  );
  const outcomes = rows.map(({ name, weight }) => ({ name, probability: weight }));
  const lowestName = rows
    .filter(({ atLeast }) => atLeast !== undefined)
    .sort((a, b) => parseFloat(a.name) - parseFloat(b.name))[0]?.name;
  const atLeastText = ({ name, atLeast }: Row): string => {
    if (atLeast === undefined) return '';
    // The lowest outcome or a higher one is certain if every game ends and nothing was truncated.
    const isCertain =
      name === lowestName &&
      solved.means.steps !== null &&
      !solved.cutChance &&
      atLeast > 1 - errorBound;
    const decimals = decimalsWithin(errorBound, mostDecimals);
    return isCertain ? chanceText(1, decimals, 0) : chanceText(atLeast, decimals, errorBound);
  };
  const width = hasAtLeast(solved) ? 3 : 2;
  const cells = solvedFigures({ ...solved, outcomes }, { mostDecimals }).map(
    ({ name, text }, i) => [name, text, atLeastText(rows[i])],
  );
  const table = [[heading, 'Chance', 'At least'], ...cells].map((row) => row.slice(0, width));
  return { rows: table, weights: rows.map(({ weight }) => weight) };
}

export function simulatedRows(data: OwnSimulated, heading: string = 'Outcome'): OutcomeRows {
  const { trials } = data;
  const decimals = decimalsFor(trials);
  const least = Math.max(RARE.count, RARE.share * trials);
  const rows = mergeRareRows(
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
  const table = [[heading, 'Count', 'Share', '95% interval', 'At least'], ...cells];
  return {
    rows: table.map((row) => (hasAtLeast(data) ? row : row.slice(0, -1))),
    weights: rows.map(({ weight }) => weight),
  };
}

/** The chance and value of each option, if the game begins with a choice. */
export function adviceRows(solved: OwnSolved, mostDecimals?: number): Rows {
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
  const figures = solvedFigures(
    { ...solved, outcomes },
    { isImpossible: () => false, mostDecimals },
  );
  const rows = figures.map(({ name, text }, i) => ({
    cells: [name, text, valueText(values[i], mostDecimals)],
    value: values[i],
  }));
  if (rows.length > FEW_OPTIONS)
    rows.sort((a, b) => (b.value ?? -Infinity) - (a.value ?? -Infinity) || 0);
  const table = [
    ['First option', "Chooser's chance", 'Value to the chooser'],
    ...rows.map(({ cells }) => cells),
  ];
  const isShown = [true, hasChances, hasValues];
  return table.map((row) => row.filter((_, i) => isShown[i]));
}

/** The text of each state and option is shortened to `longest` characters. */
export function policyRows(
  policy: readonly PolicyRow[],
  longest: number,
  mostDecimals?: number,
): Rows {
  const rows = policy.map(({ shown, calls, who, option, margin, visits }) => [
    [shortened(shown, longest), callsText(calls)].filter(Boolean).join('; '),
    who,
    shortened(optionText(option), longest),
    valueText(margin, mostDecimals),
    valueText(visits, mostDecimals),
  ]);
  return [['Best play in', 'Who', 'Option', 'Margin', 'Met per game'], ...rows];
}
