// The figures that `--vary` shows side by side. A figure that any run has is listed for every run.
import { decimalsFor, decimalsWithin, meanFigures, meanText, shareText } from '@oddsmith/kit';
import { numberNamesIn, simulatedFigures, solvedFigures, type Figure } from '@oddsmith/kit';
import { chanceText } from '@oddsmith/rng/figures';
import type { OwnSolved } from '../exact/result.js';
import type { OwnSimulated } from './rows.js';
import { keptText, marginsOf, rateFigures, shownMeans, WORDING } from './text.js';

const DECIMALS = { chance: 4, solvedMean: 4, simulatedMean: 3 };
/** Numeric outcomes below `chance` in every run are combined, if there are more than `most`. */
const RARE = { chance: 1e-6, most: 3, name: 'all rarer outcomes' };

type Run = OwnSolved | OwnSimulated;

function chancesIn({ outcomes }: Run): Map<string, number> {
  return new Map(outcomes.map((row) => [row.name, 'share' in row ? row.share : row.probability]));
}

/** Splits the outcomes of all runs into those shown separately (numbers first) and rare ones. */
function outcomesOf(runs: readonly Run[]): { shown: string[]; rare: string[] } {
  const highest = new Map<string, number>();
  for (const [name, chance] of runs.flatMap((run) => [...chancesIn(run)]))
    highest.set(name, Math.max(chance, highest.get(name) ?? 0));
  const names = [...highest.keys()];
  const numbers = numberNamesIn(names);
  const rare = numbers.filter((name) => (highest.get(name) ?? 0) < RARE.chance);
  const combined = new Set(rare.length > RARE.most ? rare : []);
  return {
    shown: [...new Set([...numbers, ...names])].filter((name) => !combined.has(name)),
    rare: [...combined],
  };
}

/**
 * `runFigures` has a figure for each outcome of `run`, followed by any others, such as the count of
 * games. `textOf` formats the chance of an outcome that `run` lacks, and of the rare outcomes.
 */
function outcomeFigures(
  run: Run,
  runs: readonly Run[],
  runFigures: readonly Figure[],
  textOf: (chance: number) => string,
): Figure[] {
  const { shown, rare } = outcomesOf(runs);
  const chances = chancesIn(run);
  const texts = new Map(runFigures.map(({ name, text }) => [name, text]));
  const rareChance = rare.reduce((sum, name) => sum + (chances.get(name) ?? 0), 0);
  return [
    ...shown.map((name) => ({ name, text: texts.get(name) ?? textOf(0) })),
    ...(rare.length > 0 ? [{ name: RARE.name, text: textOf(rareChance) }] : []),
    ...runFigures.slice(run.outcomes.length),
    ...(runs.some(({ given }) => given !== undefined)
      ? [{ name: 'games kept', text: keptText(run.given ?? 1) }]
      : []),
  ];
}

function comparedMeans(run: Run, runs: readonly Run[], decimals: number): Figure[] {
  const runFigures = meanFigures(run.means, decimals, WORDING, marginsOf(run));
  const names = runs.flatMap(({ means }) =>
    meanFigures(shownMeans(means), decimals, WORDING).map(({ name }) => name),
  );
  return [...new Set(names)].map((name) => ({
    name: `mean ${name}`,
    text: runFigures.find((figure) => figure.name === name)?.text ?? 'none',
  }));
}

/** Several results are compared one by one: by their mean if they are numbers, and else by each value's chance. */
function byResults<Own extends Run>(run: Own): Own {
  if (!run.marginals) return run;
  const outcomes = run.marginals.flatMap(({ name, outcomes: rows, mean }) =>
    typeof mean === 'number' ? [] : rows.map((row) => ({ ...row, name: `${name}=${row.name}` })),
  );
  return { ...run, outcomes };
}

function meansOfResults({ marginals = [] }: Run, decimals: number): Figure[] {
  return marginals.flatMap(({ name, mean, margin }) =>
    typeof mean === 'number'
      ? { name: `mean ${name}`, text: meanText(mean, decimals, margin) }
      : [],
  );
}

export function comparedSolutions(solved: OwnSolved, runs: readonly OwnSolved[]): Figure[] {
  const { errorBound, cutChance } = solved;
  const decimals = decimalsWithin(errorBound, DECIMALS.chance);
  const textOf = (chance: number): string =>
    chance > 0 || cutChance ? chanceText(chance, decimals, errorBound) : '-';
  const figuresOf = (run: OwnSolved): Figure[] =>
    solvedFigures(run, { mostDecimals: DECIMALS.chance });
  // Each result is worded by itself, since only its own rows say whether one of them is certain.
  const figures = solved.marginals?.flatMap((marginal) =>
    figuresOf(byResults({ ...solved, marginals: [marginal] })),
  );
  return [
    ...rateFigures(solved, DECIMALS.chance).map(({ name, text }) => ({
      name: `rate of ${name}`,
      text,
    })),
    ...meansOfResults(solved, DECIMALS.solvedMean),
    ...outcomeFigures(byResults(solved), runs.map(byResults), figures ?? figuresOf(solved), textOf),
    ...comparedMeans(solved, runs, DECIMALS.solvedMean),
  ];
}

export function comparedSimulations(data: OwnSimulated, runs: readonly OwnSimulated[]): Figure[] {
  const textOf = (share: number): string => shareText(share, decimalsFor(data.trials));
  const own = byResults(data);
  // The first figure after the outcomes is the margin of their shares, which a mean must not seem to have.
  const figures = simulatedFigures(WORDING, own).slice(own.outcomes.length === 0 ? 1 : 0);
  return [
    ...outcomeFigures(own, runs.map(byResults), figures, textOf),
    ...meansOfResults(data, DECIMALS.simulatedMean),
    ...comparedMeans(data, runs, DECIMALS.simulatedMean),
  ];
}
