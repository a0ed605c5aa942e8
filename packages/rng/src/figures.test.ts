import fc from 'fast-check';
import { expect, test } from 'vitest';
import { chanceText } from './figures.js';

test.each([
  [0.25, 2, 0, '25.00%'],
  [0, 1, 0, '0.0%'],
  [1, 1, 0, '100.0%'],
  [0.999997, 1, 0, 'over 99.9%'],
  [3e-6, 2, 0, 'under 0.01%'],
  [2e-4, 1, 4e-4, 'under 0.1%'],
  [6e-4, 1, 12e-4, 'under 0.2%'],
  [0, 2, 1e-13, 'under 0.01%'],
  [1 + 2e-16, 2, 0, 'over 99.99%'],
])('%d to %d decimals, give or take %d, is %s', (chance, decimals, error, text) => {
  expect(chanceText(chance, decimals, error)).toBe(text);
});

test('nothing uncertain is shown as 0 or 100', () => {
  const uncertain = fc.double({ min: 1e-300, max: 1 - 1e-16, noNaN: true });
  fc.assert(
    fc.property(uncertain, fc.nat(8), fc.boolean(), (chance, decimals, flipped) => {
      const shown = chanceText(flipped ? Math.min(1 - chance, 1 - 1e-16) : chance, decimals);
      expect([0, 100]).not.toContain(parseFloat(shown.replace(/^\D+/, '')));
    }),
  );
});
