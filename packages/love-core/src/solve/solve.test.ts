import { createRng } from '@oddsmith/rng';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { advise, createSimulation, Game, solve, STRATEGIES } from '../index.js';
import { centreOf, pointsOf } from '../rules.js';
import { surveyCity } from './city.js';
import { solveOnGrid } from './grid.js';
import { keysFor } from './policy.js';

const chances = (solution) => solution.outcomes.map((outcome) => outcome.probability);

/** Tries every point against every draw. In cities this small, unequal leads differ by far over 1e-7. */
function bruteForce(size, strategy) {
  const points = pointsOf(size);
  const distance = (a, b) => Math.hypot(a[0] - b[0], a[1] - b[1]);
  const known = new Map();
  const pick = (point, left, lead) => {
    const ways = { point, win: 0, tie: 0 };
    for (const player of point ? [point] : points) {
      for (const rival of points) {
        for (const love of points) {
          const next = best(left - 1, lead + distance(rival, love) - distance(player, love));
          ways.win += next.win;
          ways.tie += next.tie;
        }
      }
    }
    return ways;
  };
  const best = (left, lead) => {
    if (left === 0) return { win: Number(lead > 1e-7), tie: Number(Math.abs(lead) <= 1e-7) };
    const key = `${left} ${Math.round(lead * 1e7)}`;
    if (!known.has(key)) {
      const choices = { random: [null], centre: [centreOf(size)], optimal: points }[strategy];
      const picks = choices.map((point) => pick(point, left, lead));
      known.set(key, picks.sort((a, b) => b.win - a.win || b.tie - a.tie)[0]);
    }
    return known.get(key);
  };
  return { best, pick, waysIn: (turns) => size ** ((strategy === 'random' ? 6 : 4) * turns) };
}

test.each([
  [2, 1, 'random', [0.3125, 0.375]],
  [2, 1, 'centre', [0.3125, 0.375]],
  [2, 1, 'optimal', [0.3125]],
  [3, 5, 'random', [0.490220599688, 0.019558800624]],
  [3, 5, 'centre', [0.850669966044, 0.014459080689]],
  [3, 5, 'optimal', [0.852476081729]],
  [5, 5, 'random', [0.499436956882, 0.001126086237]],
  [5, 5, 'centre', [0.886750898866, 0.001551604599]],
  [5, 5, 'optimal', [0.887528594715]],
  [1, 5, 'optimal', [0, 1, 0]],
])('size %d, %d turns, %s has the reference values', (size, turns, strategy, expected) => {
  const solution = solve({ size, turns, strategy });
  expect(solution.errorBound).toBeLessThanOrEqual(1e-9);
  expected.forEach((chance, i) => expect(chances(solution)[i]).toBeCloseTo(chance, 11));
});

test('small games agree with brute force', () => {
  const small = [
    fc.integer({ min: 1, max: 4 }),
    fc.integer({ min: 1, max: 3 }),
    fc.constantFrom(...STRATEGIES),
  ];
  fc.assert(
    fc.property(...small, (size, turns, strategy) => {
      const brute = bruteForce(size, strategy);
      const { win, tie, point } = brute.best(turns, 0);
      const solution = solve({ size, turns, strategy });
      expect(chances(solution)[0]).toBeCloseTo(win / brute.waysIn(turns), 13);
      expect(chances(solution)[1]).toBeCloseTo(tie / brute.waysIn(turns), 13);
      expect(solution.opening).toEqual(point);
    }),
    { numRuns: 25 },
  );
});

test('advice is the brute-force choice from any position, equal chances included', () => {
  const [size, turns] = [4, 3];
  const [{ policy }, brute] = [solve({ size, turns }), bruteForce(size, 'optimal')];
  const rng = createRng(8);
  const advised = new Set();
  for (let round = 0; round < 100; round++) {
    for (
      const game = new Game(rng, { size, turns });
      !game.isOver;
      game.playTurn([rng.int(0, 3), rng.int(0, 3)])
    ) {
      const [left, lead] = [turns - game.turnsPlayed, game.rivalScore - game.playerScore];
      const advice = advise(policy, game.results().turns);
      expect(advice.point).toEqual(brute.best(left, lead).point);
      expect(advice.win).toBeCloseTo(brute.best(left, lead).win / brute.waysIn(left), 13);
      expect(advice.wins[3][1]).toBeCloseTo(
        brute.pick([1, 3], left, lead).win / brute.waysIn(left),
        13,
      );
      advised.add(advice.point.join());
    }
  }
  expect(advised.size).toBe(3);
});

test.each(STRATEGIES)('the grid brackets the exact answer for %s', (strategy) => {
  const city = surveyCity(5, strategy);
  const grid = solveOnGrid(city, keysFor(city, 4), 4, () => {});
  const exact = chances(solve({ size: 5, turns: 4, strategy }));
  [grid.win, grid.tie, 1 - grid.win - grid.tie].forEach((chance, i) => {
    expect(Math.abs(chance - exact[i])).toBeLessThanOrEqual(grid.errorBound);
  });
  expect(grid.errorBound).toBeLessThan(exact[1] + 1e-3);
});

test.each([
  [5, 5, 'optimal', 'exact'],
  [4, 6, 'random', 'exact'],
  [10, 6, 'optimal', 'grid'],
  [9, 10, 'centre', 'grid'],
])('size %d, %d turns, %s agrees with simulation', (size, turns, strategy, method) => {
  const solution = solve({ size, turns, strategy });
  expect([solution.method, solution.errorBound <= 1e-3]).toEqual([method, true]);
  const simulation = createSimulation({ size, turns, strategy, seed: 8, policy: solution.policy });
  const tallies = Array.from({ length: 10 }, (_, i) =>
    simulation.runBlock(i, simulation.blockSize),
  );
  const games = 10 * simulation.blockSize;
  for (const { name, probability: p } of solution.outcomes) {
    const share = tallies.reduce((sum, tally) => sum + tally[name], 0) / games;
    expect(Math.abs(share - p)).toBeLessThan(
      4 * Math.sqrt((p * (1 - p)) / games) + solution.errorBound,
    );
  }
  const { means } = simulation.summarize(tallies[0], simulation.blockSize);
  for (const [name, mean] of Object.entries(solution.means))
    expect(means[name] / mean).toBeCloseTo(1, 1);
});

test.each([{ size: 31 }, { turns: 101 }, { size: 20, turns: 50 }])('%j is refused', (settings) => {
  expect(() => solve(settings)).toThrow("past the solver's limit");
});
