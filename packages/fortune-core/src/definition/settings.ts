import { listOf, type Declared } from '@oddsmith/game/kit';
import { DEFAULTS, LIMITS } from '../settings.js';

export interface TableSettings {
  readonly coins: readonly number[];
}

export const TABLE: Declared<TableSettings> = {
  coins: {
    kind: listOf([2, LIMITS.seats], [1, LIMITS.coins], '6,5,4'),
    default: DEFAULTS.coins,
    about: `coins by seat, 2 to ${LIMITS.seats} seats`,
    label: 'Coins by seat',
    alwaysShown: true,
  },
};
