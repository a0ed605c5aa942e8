import {
  columns,
  decimalsFor,
  LengthCounter,
  onOrOff,
  shareText,
  simulateVerb,
} from '@oddsmith/kit';
import type { Declared, Running, Simulated, Verb } from '@oddsmith/kit';
import { positionOf } from '../position.js';
import { NAMES } from '../settings.js';
import { simulationAt } from '../simulate/simulate.js';
import { TABLE, type TableSettings } from './settings.js';

interface Settings extends TableSettings {
  readonly withPlaces: boolean;
}

interface Summary {
  readonly means: { readonly rolls: number };
  /** For each seat, how often it finished in each place, from the first. */
  readonly places?: { name: string; counts: number[]; shares: number[] }[];
}

const placeKey = (seat: number, place: number): string => `${NAMES[seat]} in place ${place}`;

function placeLines({ places, trials }: Simulated<Summary>): string[] {
  if (!places) return [];
  const decimals = Math.min(2, decimalsFor(trials) - 1);
  const rows = places.map(({ name, shares }) => [
    name,
    ...shares.map((share) => shareText(share, decimals)),
  ]);
  return ['', ...columns([['Place', ...places[0].shares.map((_, i) => String(i + 1))], ...rows])];
}

const counting = simulateVerb<Settings, Summary, undefined, undefined>({
  about: "count each seat's wins",
  example: '--coins 6,6,6 --trials 1e6',
  settings: {
    ...TABLE,
    withPlaces: {
      kind: onOrOff,
      name: 'places',
      default: false,
      about: "add each seat's chance of each finishing place",
      label: 'Count finishing places',
      optional: true,
    },
  } as Declared<Settings>,
  outcome: 'Winner',
  lengthUnit: 'roll',
  create(settings) {
    const position = positionOf(settings);
    const { coins, order } = position;
    const lengths = settings.lengths ? new LengthCounter() : undefined;
    const finishes = coins.map(() => order.map(() => 0));
    const onPlace = (seat: number, place: number): void => void finishes[seat][place - 1]++;
    const simulation = simulationAt(position, settings, {
      onGame: lengths?.add,
      ...(settings.withPlaces && { onPlace }),
    });
    return {
      ...simulation,
      runBlock(block, trials) {
        const tally = { ...simulation.runBlock(block, trials), ...lengths?.take() };
        finishes.forEach((counts, seat) => {
          counts.forEach((count, i) => count > 0 && (tally[placeKey(seat, i + 1)] = count));
          counts.fill(0);
        });
        return tally;
      },
      summarize(tally, trials) {
        const places = coins.map((_, seat) => {
          const counts = order.map((_, i) => tally[placeKey(seat, i + 1)] ?? 0);
          return {
            name: NAMES[seat],
            counts,
            shares: counts.map((count) => count / (trials || 1)),
          };
        });
        return { ...simulation.summarize(tally, trials), ...(settings.withPlaces && { places }) };
      },
    };
  },
  draws: (_settings, { means }) => ({ count: 2 * means.rolls, range: 6 }),
  details: placeLines,
});

/** With `--places`, the table has a column for the share of each place. */
export const simulateCommand: Verb<Settings & Running, Simulated<Summary, undefined>> = {
  ...counting,
  table(data, settings) {
    const table = counting.table(data, settings);
    const { places } = data;
    if (!places) return table;
    return {
      columns: [...table.columns, ...places[0].shares.map((_, i) => `place${i + 1}`)],
      rows: table.rows.map((row, seat) => [...row, ...places[seat].shares]),
    };
  },
};
