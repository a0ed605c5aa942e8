// `--figure`: shows a single figure from a result, or from each run of `--vary`.
import { estimate } from '@oddsmith/montecarlo';
import { chanceText, counted, percent, withCommas } from '@oddsmith/rng/figures';
import type { Figure, Result, Vary } from '../game.js';
import { isNumberName } from '../outcome-names.js';
import { meanText, provedText, type Means } from '../output/layout.js';
import { decimalOf } from '../settings/kinds.js';
import { mention, say } from '../settings/message.js';
import { listed, quote, refuseSetting } from '../settings/problem.js';
import { decimalsFor, shareText } from '../simulate/text.js';
import { COMPARED_DECIMALS, decimalsWithin } from '../solve-verb.js';
import type { Varied } from './run.js';

const MOST_OFFERED = 12;
const TINY_CHANCE = 1e-4;

/** What the results of `solve` and `simulate` have in common. */
interface Data {
  readonly outcomes?: readonly { name: string; probability?: number; share?: number }[];
  readonly means?: Means;
  readonly margins?: Means;
  readonly marginals?: readonly {
    name: string;
    outcomes: Data['outcomes'];
    mean?: number | null;
    margin?: number;
  }[];
  readonly longRun?: { readonly scores: Readonly<Record<string, number>>; errorBound: number };
  readonly errorBound?: number;
  readonly cutChance?: number;
  readonly trials?: number;
  readonly given?: number;
}

interface Cell {
  readonly text: string;
  readonly value?: number;
  /** The 95% interval of a simulated figure, where that is known. */
  readonly interval?: readonly [low: number, high: number];
}

/** The most decimals of a percentage, and of any other figure. */
interface Decimals {
  readonly chances: number;
  readonly means: number;
}

export interface OneFigure {
  readonly title: string;
  readonly isChance: boolean;
  /** One cell for each run. */
  readonly cells: readonly Cell[];
  /** A sentence that gives the trial count and margin of error of simulated figures. */
  readonly doubt?: string;
}

/** The figures of each run. */
export function variedFigures(name: string | undefined, varied: Varied): Figure[][] {
  const runs = varied.runs.map(({ command }) => command.settings);
  const results = varied.runs.map(({ data }) => data);
  return varied.runs.map(
    ({ command: { verb, settings }, data }) =>
      verb.figures?.(data, name === undefined ? undefined : { name, settings, runs, results }) ??
      [],
  );
}

interface Mean {
  readonly title: string;
  readonly value: number | null | undefined;
  readonly margin?: number;
}

function flattened(means: Means): Map<string, number | null | undefined> {
  const all = Object.entries(means).flatMap(([key, mean]) =>
    typeof mean === 'object' && mean !== null
      ? Object.entries(mean).map(([who, one]) => [`${key}.${who}`, one] as const)
      : [[key, mean] as const],
  );
  return new Map(all);
}

/** Every mean by its name, such as `steps`, `scores.me`, `hits.mean` or `longRun.me`. */
function meansIn({ means = {}, margins = {}, marginals = [], longRun }: Data): Map<string, Mean> {
  const all = new Map<string, Mean>();
  const marginOf = flattened(margins);
  for (const [name, value] of flattened(means))
    if (value !== null || !longRun)
      all.set(name, { title: `mean ${name}`, value, margin: marginOf.get(name) ?? undefined });
  for (const { name, mean: value, margin } of marginals)
    if (value !== undefined) all.set(`${name}.mean`, { title: `mean ${name}`, value, margin });
  for (const [who, value] of Object.entries(longRun?.scores ?? {}))
    all.set(`longRun.${who}`, { title: `rate of ${who}`, value });
  return all;
}

function meanCell(data: Data, name: string, mostDecimals: number): Cell {
  const { value, margin } = meansIn(data).get(name) ?? {};
  const { longRun } = data;
  // A score that occurs in other runs but never in this run has a rate of 0.
  if (longRun && name.startsWith('longRun.'))
    return {
      value: value ?? 0,
      text: provedText(value ?? 0, mostDecimals + 2, longRun.errorBound),
    };
  if (typeof value !== 'number' || Number.isNaN(value)) return { text: 'none' };
  const decimals = data.trials ? Math.min(3, mostDecimals) : mostDecimals;
  const text = meanText(value, decimals, margin);
  return { value, text, interval: margin ? [value - margin, value + margin] : undefined };
}

/** Gives a tiny chance enough decimals for three significant digits, if the error bound allows. */
function decimalsOf(chance: number, errorBound: number, mostDecimals: number): number {
  const forTiny = chance > 0 && chance < TINY_CHANCE ? -Math.floor(Math.log10(chance)) : 0;
  return decimalsWithin(errorBound, Math.max(mostDecimals, forTiny));
}

/** The total chance of the outcomes for which `counts` is true. */
function chanceCell(data: Data, counts: (name: string) => boolean, mostDecimals: number): Cell {
  const { outcomes = [] } = data;
  const chanceOf = (rows: typeof outcomes): number =>
    rows.reduce((sum, row) => sum + (row.probability ?? row.share ?? 0), 0);
  const rest = chanceOf(outcomes.filter(({ name }) => !counts(name)));
  return chanceOfSome(
    data,
    chanceOf(outcomes.filter(({ name }) => counts(name))),
    rest,
    mostDecimals,
  );
}

/** The chance of some outcomes, given their `total` and that of the `rest`. It is certain only if the rest has none. */
export function chanceOfSome(data: Data, total: number, rest: number, mostDecimals: number): Cell {
  const { trials, errorBound = 0, cutChance } = data;
  if (trials === 0) return { text: 'none' };
  const value = Math.min(1, total);
  if (trials !== undefined) {
    const { share, low, high } = estimate(Math.round(value * trials), trials);
    return {
      value: share,
      text: shareText(share, Math.min(mostDecimals, decimalsFor(trials))),
      interval: [low, high],
    };
  }
  const decimals = decimalsOf(value, errorBound, mostDecimals);
  if (cutChance || (value > 0 && rest > 0))
    return { value, text: chanceText(value, decimals, errorBound) };
  return value === 0 ? { value, text: '-' } : { value: 1, text: chanceText(1, decimals) };
}

function doubtOf(
  all: readonly Data[],
  cells: readonly Cell[],
  isChance: boolean,
): string | undefined {
  const trials = Math.min(...all.map((data) => data.trials ?? Infinity));
  if (trials === Infinity) return undefined;
  // A mean shows its own margin.
  const reaches = cells.flatMap(({ value = 0, interval = [] }) =>
    interval.map((end) => Math.abs(end - value)),
  );
  const reach = isChance ? Math.max(0, ...reaches) : 0;
  const from =
    all.length > 1
      ? `Each is from ${withCommas(trials)} trials or more`
      : `It is from ${counted(trials, 'trial')}`;
  return `${from}${reach > 0 ? `, give or take ${percent(reach, decimalsFor(trials))}` : ''}.`;
}

function namesIn(all: readonly Data[]): { outcomes: string[]; means: string[]; theMean?: string } {
  const outcomes = [...new Set(all.flatMap((data) => data.outcomes ?? []).map(({ name }) => name))];
  const means = [...new Set(all.flatMap((data) => [...meansIn(data).keys()]))];
  // `--figure mean` is the mean outcome or, failing that, the mean of the only score or payoff.
  const ofPlayers = means.filter((name) => name.includes('.'));
  const onlyOne = ofPlayers.length === 1 ? ofPlayers[0] : undefined;
  return { outcomes, means, theMean: means.includes('outcome') ? 'outcome' : onlyOne };
}

/** The names that `--figure` can have for these runs. */
export function figureNames({ runs }: Varied): ReturnType<typeof namesIn> {
  return namesIn(runs.map(({ data }) => data as Data));
}

/** Parses a figure such as `>=10`. Undefined if it has another form or no row is a number. */
function atLeastIn(
  figure: string,
  rows: readonly string[],
): { title: string; counts: (name: string) => boolean } | undefined {
  const least = decimalOf(/^\s*(?:>=|≥)(.*)$/.exec(figure)?.[1] ?? 'none');
  if (!Number.isFinite(least) || !rows.some(isNumberName)) return undefined;
  return { title: `at least ${least}`, counts: (name) => name !== '' && Number(name) >= least };
}

/** Parses a figure such as `hits>=2` or `crit=messy`, which refers to one marginal distribution. */
function ofOneResult(
  figure: string,
  all: readonly Data[],
  mostDecimals: number,
): { title: string; cellOf: (data: Data) => Cell } | undefined {
  const rowsOf = ({ marginals }: Data, result: string): NonNullable<Data['outcomes']> =>
    marginals?.find(({ name }) => name === result)?.outcomes ?? [];
  for (const { name: result } of all.flatMap((data) => data.marginals ?? [])) {
    if (!figure.startsWith(result)) continue;
    const rest = figure.slice(result.length);
    const rows = all.flatMap((data) => rowsOf(data, result)).map(({ name }) => name);
    const isRow = (name: string): boolean => rest === `=${name}`;
    // A number that never occurred is a valid query, but other unknown text is probably a typo.
    const isNumber = rest === `=${Number(rest.slice(1))}` && atLeastIn('>=0', rows);
    const counts = rows.some(isRow) || isNumber ? isRow : atLeastIn(rest, rows)?.counts;
    if (counts)
      return {
        title: figure,
        cellOf: (data) =>
          chanceCell({ ...data, outcomes: rowsOf(data, result) }, counts, mostDecimals),
      };
  }
  return undefined;
}

/** Throws an InputError if no run has the figure. With `decimals`, the game's own wording is not used. */
export function oneFigure(
  { name: varied, figure }: Partial<Vary>,
  { runs }: Varied,
  decimals?: Decimals,
): OneFigure {
  const most = decimals ?? { chances: COMPARED_DECIMALS, means: COMPARED_DECIMALS };
  const all = runs.map(({ data }) => data as Data);
  const { outcomes, means, theMean } = namesIn(all);
  // Prefer the game's own text, since the game knows what is impossible and how precise it is.
  const ownFigures = (run: Result): Figure[] => variedFigures(varied, { runs: [run] })[0];
  const wanted = figure ?? (theMean ? 'mean' : ownFigures(runs[0])[0].name);
  const made = (
    title: string,
    isChance: boolean,
    cellOf: (data: Data, run: Result) => Cell,
  ): OneFigure => {
    const cells = runs.map((run, i) => cellOf(all[i], run));
    return { title, isChance, cells, doubt: doubtOf(all, cells, isChance) };
  };
  const ownText = (run: Result): string | undefined =>
    ownFigures(run).find(({ name }) => name === wanted)?.text;

  const isOutcome = outcomes.includes(wanted) && (figure !== undefined || !theMean);
  if (isOutcome) {
    return made(wanted, true, (data, run) => {
      const cell = chanceCell(data, (name) => name === wanted, most.chances);
      if (decimals !== undefined) return cell;
      const isTiny =
        cell.value !== undefined && cell.value > 0 && cell.value < TINY_CHANCE && !data.trials;
      return isTiny && varied === undefined ? cell : { ...cell, text: ownText(run) ?? cell.text };
    });
  }
  const named = means.filter((name) => name === wanted || name.startsWith(`${wanted}.`));
  const mean = wanted === 'mean' ? theMean : named.length === 1 && named[0];
  const title = mean && all.map((data) => meansIn(data).get(mean)?.title).find(Boolean);
  if (mean && title) return made(title, false, (data) => meanCell(data, mean, most.means));
  if (wanted === 'given' && all.some((data) => data.given !== undefined))
    return made('kept by given', false, ({ given = 1, trials }) => ({
      value: given,
      text: percent(given, trials ? decimalsFor(trials) : most.means),
    }));
  const atLeast = atLeastIn(wanted, outcomes);
  if (atLeast)
    return made(atLeast.title, true, (data) => chanceCell(data, atLeast.counts, most.chances));
  const ofResult = ofOneResult(wanted, all, most.chances);
  if (ofResult) return made(ofResult.title, true, ofResult.cellOf);
  if (runs.some((run) => ownText(run) !== undefined))
    return made(wanted, true, (_data, run) => ({ text: ownText(run) ?? '-' }));

  const offered = [
    ...(theMean ? ['mean'] : []),
    ...(atLeastIn('>=0', outcomes) ? ["'>=N'"] : []),
    ...means,
  ];
  const names = ownFigures(runs[0])
    .slice(0, Math.min(MOST_OFFERED, outcomes.length || Infinity))
    .map(({ name }) => name);
  throw refuseSetting(
    'figure',
    say`${mention('figure')} must be a figure of these results, such as ${listed([...offered, ...names], 'or')}, not ${quote(wanted)}.`,
  );
}
