import {
  columns,
  defineVerb,
  seedSettings,
  whole,
  type Declared,
  type SeedSettings,
} from '@oddsmith/kit';
import { chanceText, counted, percent } from '@oddsmith/rng/figures';
import { balance, type Balanced } from '../balance.js';
import { LIMITS, NAMES } from '../settings.js';
import { HOUSE, type HouseSettings } from './settings.js';

interface Settings extends HouseSettings, SeedSettings {
  readonly seats: number;
  readonly total: number;
}

/** Longer games than this many coins give take too long to tell handouts apart. */
const MOST_TOTAL = 500;
const Z_95 = 1.96;

function methodLine(data: Balanced): string {
  if (data.method === 'exact')
    return 'The chances are exact, and no other handout is nearer to equal.';
  const reach = percent(Z_95 / 2 / Math.sqrt(data.trials), 1);
  return `The chances are simulated, in ${counted(data.trials, 'game')} each, and are good to about ${reach} either way. The search may have missed a nearer handout.`;
}

export const balanceCommand = defineVerb<Settings, Balanced>({
  about: 'the handout of coins that comes nearest to equal chances',
  example: '--seats 4 --total 16',
  settings: {
    seats: {
      kind: whole(2, LIMITS.seats),
      default: 6,
      about: 'the number of players',
      alwaysShown: true,
    },
    total: {
      kind: whole(2, MOST_TOTAL),
      default: 21,
      about: 'the coins to hand out',
      alwaysShown: true,
      validate: (total, { settings: { seats }, refuse }) =>
        total >= seats
          ? total
          : refuse(`must give each of the ${seats} seats a coin, and ${total} does not.`),
    },
    ...HOUSE,
    // Most tables are solved exactly and draw nothing, and those should print the same every time.
    ...seedSettings({ seed: '8', rng: 'xoshiro' }),
  } as Declared<Settings>,
  run: (settings, work) => work.inWorker(balance, settings),
  text(data) {
    const { best, even } = data;
    const decimals = data.method === 'exact' ? 2 : 1;
    const rows = best.coins.map((_, seat) => [
      NAMES[seat],
      ...[best, even].flatMap(({ coins, chances }) => [
        String(coins[seat]),
        chanceText(chances[seat], decimals),
      ]),
    ]);
    const isEvenBest = best.coins.join() === even.coins.join();
    return [
      '',
      ...columns([['Seat', 'Best coins', 'Chance', 'Even coins', 'Chance'], ...rows]),
      '',
      `Nearest to equal chances: ${best.coins.join()}${isEvenBest ? ', the even handout itself' : ''}. No chance is more than ${percent(best.gap, decimals)} from ${percent(1 / best.coins.length, decimals)}.`,
      methodLine(data),
    ];
  },
  table: ({ best, even, method }) => ({
    columns: ['name', 'coins', 'chance', 'evenCoins', 'evenChance', 'method'],
    rows: best.coins.map((coins, seat) => [
      NAMES[seat],
      coins,
      best.chances[seat],
      even.coins[seat],
      even.chances[seat],
      method,
    ]),
  }),
});
