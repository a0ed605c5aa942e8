import { DEFAULTS } from '@oddsmith/fortune-core';
import { generator, type Field } from '../view.js';

export const COINS: Field = {
  name: 'coins',
  label: 'Coins by seat',
  initial: DEFAULTS.coins.join(),
  kind: 'seats',
};
export const GENERATOR = generator('xoshiro');
export const SIMULATE_FLAGS = ['coins', 'trials', 'seed', 'rng'];
