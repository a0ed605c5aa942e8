import { expect, test } from 'vitest';
import { meanText, provedText } from './layout.js';

test.each([
  [24.3149, 0.1234, '24.31 ± 0.12'],
  [24.3149, 0.0996, '24.31 ± 0.10'],
  [329.997, 12.3, '330 ± 12'],
  [123456.7, 1234, '123500 ± 1200'],
  [-0.001, 0.5, '0.00 ± 0.50'],
  [2.5, 0, '2.500'],
  [0.1, 1e-17, '0.100'],
])('a mean of %f with a margin of %f is shown as %s', (mean, margin, text) => {
  expect(meanText(mean, 3, margin)).toBe(text);
});

test.each([
  [0.25, '0.250000'],
  [0, '0.000000'],
  [1.84e-7, '1.84e-7'],
  [1e-15, 'within 1.1e-12 of 0'],
])('a rate of %f that is proved to 1e-12 is shown as %s', (rate, text) => {
  expect(provedText(rate, 6, 1e-12)).toBe(text);
});

test.each([
  [3.5, '3.500'],
  [-1 / 3000, '-0.000333'],
  [-1e-16, '0.000'],
])('the exact mean %d reads %s', (mean, text) => expect(meanText(mean, 3)).toBe(text));
