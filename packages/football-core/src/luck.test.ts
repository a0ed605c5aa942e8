import { scriptedRng } from '@oddsmith/rng';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { countIfBelow, fractionOf, limitOf, Luck } from './luck.js';

test('a draw is below the limit of a chance exactly when its fraction is below that chance', () => {
  fc.assert(
    fc.property(fc.double({ min: 0, max: 1, noNaN: true }), (chance) => {
      const limit = limitOf(chance);
      for (const draw of [0, limit - 1, limit, 2 ** 30 - 1].filter((one) => one >= 0))
        expect(countIfBelow(draw, limit)).toBe(+(fractionOf(draw) < chance));
    }),
  );
});

test('each minute has its own draw, and the fractions span the range from 0 to 1', () => {
  const floats = Array.from({ length: 90 }, (_, minute) => (minute + 38) / 128);
  const luck = new Luck().redraw(scriptedRng(floats));
  expect(floats.map((_, played) => fractionOf(luck.drawAfter(played)))).toEqual(floats);
});
