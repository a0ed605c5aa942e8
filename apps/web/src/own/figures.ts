// The figures that Vary can plot, and what they are called on the page.
import {
  figureNames,
  InputError,
  isNumberName,
  numberNamesIn,
  oneFigure,
  type Command,
  type Varied,
} from '@oddsmith/kit';
import { capitalised } from '../capitalised.js';
import { ofResult, resultNames, type OwnResult } from './result.js';

export type Vary = NonNullable<Command['vary']>;

/** Stands for the chances of the likeliest outcomes, each with a line of its own. */
export const LIKELIEST = '';
/** Ends a choice that is completed by a number, as in `>=25` or `hits>=2`. */
export const AT_LEAST = '>=';

/** The figure that matters most, which is plotted until another is chosen. */
export function usualFigure(vary: Vary, varied: Varied): string {
  const { outcomes, means, theMean } = figureNames(varied);
  const lead = theMean ?? (outcomes.length === 1 ? means.at(-1) : undefined);
  return lead ?? (vary.across ? outcomes[0] : LIKELIEST);
}

/** The figures to choose from, each with its words: the means, "at least", and then each chance. */
export function figuresOf(vary: Vary, varied: Varied): Map<string, string> {
  const { outcomes, means } = figureNames(varied);
  const runs = varied.runs.map(({ data }) => data as OwnResult);
  const results = [...new Set(runs.flatMap(resultNames))].map((result) => ({
    result,
    names: runs.flatMap((run) => ofResult(run, result).outcomes.map(({ name }) => name)),
  }));
  const figures = new Map<string, string>();
  for (const figure of [...means, ...(runs.some(({ given }) => given) ? ['given'] : [])])
    figures.set(figure, capitalised(oneFigure({ ...vary, figure }, varied).title));
  if (outcomes.length === 1) return figures;
  if (!vary.across) figures.set(LIKELIEST, 'The likeliest outcomes');
  for (const { result, names } of results) {
    if (!names.some(isNumberName)) continue;
    figures.set((result ?? '') + AT_LEAST, `Chance that ${result ?? 'the outcome'} is at least…`);
  }
  for (const { result, names } of results) {
    for (const name of new Set([...numberNamesIn(names), ...names])) {
      const figure = result === undefined ? name : `${result}=${name}`;
      figures.set(figure, `Chance of ${figure}`);
    }
  }
  return figures;
}

/** Whether the runs have the figure, which may be one that no list could hold, such as `>=25`. */
export function hasFigure(vary: Vary, varied: Varied, figure: string): boolean {
  if (figure === LIKELIEST) return !vary.across;
  try {
    return oneFigure({ ...vary, figure }, varied).cells.some(({ value }) => value !== undefined);
  } catch (error) {
    if (error instanceof InputError) return false;
    throw error;
  }
}

/** A first number for a choice that ends in `AT_LEAST`: the median of the first run. */
export function firstThreshold(choice: string, { runs }: Varied): string {
  const data = runs[0].data as OwnResult;
  const { outcomes } = ofResult(data, choice.slice(0, -AT_LEAST.length));
  const likely = outcomes.filter(({ atLeast = 0 }) => atLeast >= 0.5).map(({ name }) => name);
  return numberNamesIn(likely).at(-1) ?? '1';
}
