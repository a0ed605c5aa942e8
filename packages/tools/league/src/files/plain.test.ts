import { expect, test } from 'vitest';
import { clubKey } from './club-names.js';

test.each([
  ['ŁKS Łódź', 'LKS Lodz'],
  ['Gießen', 'GIESSEN'],
  ['Kasımpaşa', 'KASIMPAŞA'],
  ['Bodø/Glimt', 'Bodo/Glimt'],
  ['Þór', 'Thor'],
])('%s and %s are one club', (name, typed) => expect(clubKey(name)).toBe(clubKey(typed)));
