import { createRng } from '@oddsmith/rng';
import { expect, test } from 'vitest';
import { createSimulation, drawTeams, odds, solve } from '../index.js';
import { Chain, rowOf } from '../rules.js';

const CASES = [
  {},
  {
    formations: [
      [10, 0, 0],
      [0, 10, 0],
    ],
  },
  {
    ratings: [
      [100, 100],
      [1, 1],
    ],
  },
];

/** Follows every score, however unlikely. */
function bruteForce(chain) {
  let scores = new Map([['0,0', 1]]);
  for (let minute = 1; minute <= 90; minute++) {
    const next = new Map();
    const add = (goals, chance) => next.set(goals.join(), (next.get(goals.join()) ?? 0) + chance);
    for (const [score, chance] of scores) {
      const [a, b] = score.split(',').map(Number);
      const [first, second] = [0, 1].map((event) => chain.chanceOf(rowOf(minute, a - b), event));
      add([a + 1, b], chance * first);
      add([a, b + 1], chance * second);
      add([a, b], chance * (1 - first - second));
    }
    scores = next;
  }
  return scores;
}

test.each(CASES)('%j agrees with brute force, within the bound', (settings) => {
  const lineUps = drawTeams(createRng(8), settings).map((team) => team.players);
  const { scorelines, errorBound, outcomes } = solve(...lineUps);
  odds(...lineUps).forEach((chance, i) => expect(chance).toBeCloseTo(outcomes[i].probability, 11));
  const found = new Map(scorelines.map(({ goals, probability }) => [goals.join(), probability]));
  const errors = [...bruteForce(new Chain().between(...lineUps))].map(([score, p]) =>
    Math.abs(p - (found.get(score) ?? 0)),
  );
  expect(errors.reduce((a, b) => a + b)).toBeLessThanOrEqual(errorBound);
  expect(errorBound).toBeLessThanOrEqual(1e-9);
});

test.each(CASES.slice(0, 2))('%j agrees with simulation', (settings) => {
  const teams = drawTeams(createRng(8), settings);
  const { outcomes, means } = solve(teams[0].players, teams[1].players);
  const simulation = createSimulation({ seed: 8, teams });
  const tallies = Array.from({ length: 25 }, (_, i) =>
    simulation.runBlock(i, simulation.blockSize),
  );
  const games = 25 * simulation.blockSize;
  const perGame = (name) => tallies.reduce((sum, tally) => sum + tally[name], 0) / games;
  for (const { name, probability: p } of outcomes) {
    expect(Math.abs(perGame(name) - p)).toBeLessThan(4 * Math.sqrt((p * (1 - p)) / games));
  }
  for (const name of ['firstHalfGoals', 'shots', 'shotsOnTarget']) {
    expect(Math.abs(perGame(name) - means[name])).toBeLessThan(4 * Math.sqrt(means[name] / games));
  }
});

test('a line-up that cannot be is refused', () => {
  const { players } = drawTeams(createRng(8))[0];
  expect(() => solve(players.slice(0, 10), players)).toThrow('one goalkeeper');
  expect(() => solve(players.with(0, { ...players[0], health: 0 }), players)).toThrow('Health');
});
