import { blame, defineVerb, listOf, luck, tableOf, whole } from '@oddsmith/game/kit';
import type { Luck, Reading } from '@oddsmith/game/kit';
import { createRng } from '@oddsmith/rng';
import { playRounds, playSeries, type Rounds, type Series } from '../play.js';
import { DEFAULTS, LIMITS } from '../settings.js';
import { renderRounds, renderSeries } from '../text.js';
import { TABLE, type TableSettings } from './settings.js';

const MOST_ROLLS = 50_000;

export interface PlaySettings extends TableSettings, Luck {
  readonly rounds: number;
  readonly games: number;
  readonly rolls?: readonly number[];
}

export interface Played extends Rounds {
  readonly series: Series;
}

/** For a setting that only part 1 uses. */
function partOneOnly(key: keyof PlaySettings): <T>(value: T, reading: Reading<PlaySettings>) => T {
  return (value, { settings, typed, notice }) => {
    if (settings.rounds === 0 && typed(key) !== undefined) {
      notice('has no effect with --rounds 0, since it is for part 1 alone.');
    }
    return value;
  };
}

export function playBothParts(settings: PlaySettings): Played {
  const { seed, rng, games } = settings;
  return {
    ...playRounds(createRng(seed, rng), settings),
    series: playSeries(createRng(seed, rng), { games }),
  };
}

export const playVerb = defineVerb<PlaySettings, Played>({
  about: 'one game move by move (part 1), then many whole games (part 2)',
  example: '--seed 8 --rng mt19937',
  settings: {
    coins: {
      ...TABLE.coins,
      default: DEFAULTS.evenCoins,
      about: `part 1's ${TABLE.coins.about}`,
      alwaysShown: false,
      settle: partOneOnly('coins'),
    },
    rounds: {
      kind: whole(0, LIMITS.rounds),
      default: DEFAULTS.rounds,
      about: 'rounds in part 1; 0 skips it',
      label: 'Most rounds',
    },
    games: {
      kind: whole(0, LIMITS.games),
      default: DEFAULTS.games,
      about: 'games in part 2; 0 skips it',
      terminalOnly: true,
    },
    rolls: {
      kind: listOf([1, MOST_ROLLS], [2, 12], '7,3,12'),
      about: 'totals for part 1 instead of dice, such as 7,3,12',
      terminalOnly: true,
      settle: partOneOnly('rolls'),
    },
    ...luck(),
  },
  run: (settings, work) =>
    work.inWorker(playBothParts, settings).catch(blame(work.command, ['rounds'])),
  text: (played, { rounds, games }) => [
    ...(rounds > 0 ? ['', ...renderRounds(played)] : []),
    ...(games > 0 ? ['', ...renderSeries(played.series)] : []),
  ],
  table: ({ moves, series }, { rounds }) =>
    rounds === 0
      ? tableOf(series.players, ['name', 'id', 'wins'])
      : tableOf(moves, [
          'round',
          'player',
          'roll',
          'coinsBefore',
          'boardBefore',
          'coinsAfter',
          'boardAfter',
          'eliminated',
        ]),
});
