import { chanceText } from '@oddsmith/rng/figures';
import type { Figure, Verb } from './game.js';
import { tableOf } from './output/csv.js';
import {
  columns,
  limitText,
  meansLines,
  withBars,
  type Means,
  type Wording,
} from './output/layout.js';
import type { Declared } from './settings/setting.js';
import { varySettings } from './vary/read.js';

export interface Solved {
  readonly outcomes: readonly { readonly name: string; readonly probability: number }[];
  readonly errorBound: number;
  readonly means: Means;
  /** The probability that the game was truncated. If above 0, no outcome is shown as 0% or 100%. */
  readonly cutChance?: number;
}

export interface Solver<Settings, Data extends Solved>
  extends Wording, Pick<Verb<Settings, Data>, 'about' | 'example' | 'settings' | 'run'> {
  /** Lines that go under the table. */
  details?(data: Data, settings: Settings): string[];
  /** Whether an outcome cannot happen at all, where a probability of 0 does not show that. */
  isImpossible?(data: Data, outcome: number): boolean;
}

const MOST_DECIMALS = 10;
/** Enough decimals to tell the runs of `--vary` apart. */
export const COMPARED_DECIMALS = 4;
/** With an error bound above this, a computed probability of 0 may really be small but positive. */
const EXACT = 1e-9;

/** How many decimals a percentage can have before its last digit is finer than the error bound. */
export function decimalsWithin(errorBound: number, mostDecimals: number = MOST_DECIMALS): number {
  return Math.max(1, Math.min(mostDecimals, Math.floor(-Math.log10(errorBound)) - 2));
}

/** Each outcome's chance as text. Only what is certain is shown as 0% or 100%. */
export function solvedFigures<Data extends Solved>(
  data: Data,
  { mostDecimals, isImpossible }: Pick<Solver<object, Data>, 'mostDecimals' | 'isImpossible'> = {},
): Figure[] {
  const { outcomes, errorBound, cutChance } = data;
  const decimals = decimalsWithin(errorBound, mostDecimals);
  const impossible = outcomes.map(
    ({ probability }, i) =>
      isImpossible?.(data, i) ?? (probability === 0 && errorBound <= EXACT && !cutChance),
  );
  const isDecided = !cutChance && impossible.filter((cannot) => !cannot).length === 1;
  return outcomes.map(({ name, probability }, i) => ({
    name,
    text:
      impossible[i] || isDecided
        ? chanceText(impossible[i] ? 0 : 1, decimals)
        : chanceText(probability, decimals, errorBound),
  }));
}

export function boundText({ errorBound }: Solved): string {
  return `No probability is off by more than ${limitText(errorBound)}.`;
}

/** A game's `solve`, with its text and table. */
export function solveVerb<Settings, Data extends Solved>(
  solver: Solver<Settings, Data>,
): Verb<Settings, Data> {
  const mostCompared = Math.min(COMPARED_DECIMALS, solver.mostDecimals ?? COMPARED_DECIMALS);
  return {
    about: solver.about,
    example: solver.example,
    settings: { ...solver.settings, ...varySettings(solver.settings) } as Declared<Settings>,
    run: solver.run,
    figures: (data) => solvedFigures(data, { ...solver, mostDecimals: mostCompared }),
    table: ({ outcomes, errorBound }) =>
      tableOf(
        outcomes.map((outcome) => ({ ...outcome, errorBound })),
        ['name', 'probability', 'errorBound'],
      ),
    text(data, settings, style) {
      const rows = solvedFigures(data, solver).map(({ name, text }) => [name, text]);
      const chances = data.outcomes.map((outcome) => outcome.probability);
      return [
        '',
        ...withBars(columns([[solver.outcome ?? 'Result', 'Chance'], ...rows]), chances, style),
        '',
        boundText(data),
        ...meansLines(data.means, 6, solver),
        ...(solver.details?.(data, settings) ?? []),
      ];
    },
  };
}
