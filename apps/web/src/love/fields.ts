import { DEFAULTS } from '@oddsmith/love-core';
import type { Field } from '../view.js';

export const SIZE: Field = {
  name: 'size',
  label: 'Size of the city',
  initial: String(DEFAULTS.size),
};
export const TURNS: Field = { name: 'turns', label: 'Turns', initial: String(DEFAULTS.turns) };
