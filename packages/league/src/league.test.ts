import { Chain, solveChain } from '@oddsmith/football-core/internal';
import { createRng } from '@oddsmith/rng';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { fitLevels, usualLevels } from './model/fit.js';
import { drawClubs } from './model/league.js';
import { bestEleven, meanSkill } from './model/line-up.js';
import { exp } from './model/maths.js';
import { solveLeague } from './model/solve.js';
import { playSeason } from './season/play.js';
import { roundsLeft } from './season/schedule.js';
import { drawScore } from './season/season.js';
import { createLeagueSimulation } from './season/simulate.js';
import { ranking, standingsOf } from './season/table.js';

function leagueOf(count, played = [], neutral = false) {
  const teams = drawClubs(createRng(8), count);
  return { teams, hasSquad: teams.map(() => true), played, levels: usualLevels(count), neutral };
}
const game = (home, away, ...goals) => ({ home, away, goals });

test('exp is within a few hundred roundings of the real one', () => {
  for (const x of [-5, -0.3, 0, 0.19, 1, 5]) expect(exp(x) / Math.exp(x)).toBeCloseTo(1, 13);
});

test('everyone meets everyone at home once, in the fewest rounds', () => {
  for (const count of [2, 3, 7, 20, 64]) {
    const rounds = roundsLeft(leagueOf(count));
    expect(new Set(rounds.flat().map(({ home, away }) => `${home} ${away}`)).size).toBe(
      count * (count - 1),
    );
    expect(rounds).toHaveLength(2 * (count - 1 + (count % 2)));
    for (const round of rounds)
      expect(new Set(round.flatMap(({ home, away }) => [home, away])).size).toBe(2 * round.length);
  }
});

test('level clubs are parted by goal difference, or first by their own games, and last by lots', () => {
  const games = [game(0, 1, 1, 0), game(1, 2, 9, 0), game(2, 3, 0, 0)];
  const order = (tiebreak, lots) => ranking(standingsOf(4, games), games, tiebreak, lots);
  expect(order('goal-difference', [0, 1, 2, 3])).toEqual([1, 0, 3, 2]);
  expect(order('head-to-head', [3, 2, 1, 0])).toEqual([0, 1, 3, 2]);
  expect(ranking(standingsOf(3, []), [], 'goal-difference', [2, 0, 1])).toEqual([2, 0, 1]);
});

test("a played season's table adds up its games, those from the file too", () => {
  fc.assert(
    fc.property(fc.integer({ min: 2, max: 7 }), fc.nat(), (count, seed) => {
      const { games, table } = playSeason(
        leagueOf(count, [game(0, 1, 5, 0)]),
        'goal-difference',
        createRng(seed),
      );
      expect(games[0]).toMatchObject({ goals: [5, 0], fromFile: true });
      for (const { name, points, played } of table) {
        const leads = games.flatMap(({ home, away, goals: [a, b] }) =>
          home === name ? a - b : away === name ? b - a : [],
        );
        expect([played, points]).toEqual([
          2 * (count - 1),
          leads.reduce((sum, lead) => sum + (lead > 0 ? 3 : Number(lead === 0)), 0),
        ]);
      }
    }),
  );
});

test('scores are drawn with the chances that the solver gives', () => {
  const [home, away] = drawClubs(createRng(3), 2);
  const chain = new Chain().between(home.players, away.players, 1.4, 0.8);
  const [rng, games, counts] = [createRng(1, 'xoshiro'), 200_000, new Map()];
  for (let i = 0; i < games; i++) {
    const score = drawScore(chain, rng).join();
    counts.set(score, (counts.get(score) ?? 0) + 1);
  }
  for (const { goals, probability } of solveChain(chain).scorelines.filter(
    (one) => one.probability > 1e-3,
  )) {
    expect(Math.abs(counts.get(goals.join()) - games * probability)).toBeLessThan(
      4 * Math.sqrt(games * probability),
    );
  }
});

test('the points expected by simulate are those of solve', () => {
  const league = leagueOf(4);
  const simulation = createLeagueSimulation(league, 'goal-difference', 1, 'xoshiro');
  const { fixtures } = solveLeague(league);
  for (const { name, expectedPoints, places } of simulation.summarize(
    simulation.runBlock(0, 20_000),
    20_000,
  ).teams) {
    const points = fixtures.map(({ home, away, homeWin, draw, awayWin }) =>
      home === name ? 3 * homeWin + draw : away === name ? 3 * awayWin + draw : 0,
    );
    expect(Math.abs(expectedPoints - points.reduce((a, b) => a + b))).toBeLessThan(0.2);
    expect(places.reduce((a, b) => a + b)).toBe(20_000);
  }
});

test('a neutral ground takes the advantage away', () => {
  const gap = (neutral) => {
    const [there, back] = solveLeague(leagueOf(2, [], neutral)).fixtures;
    return there.homeWin - back.awayWin;
  };
  expect(gap(false)).toBeGreaterThan(0.1);
  expect(gap(true)).toBeCloseTo(0, 12);
});

test('one win moves a club a little, more shots move it further, and a wild score stays finite', () => {
  const attackAfter = (one) =>
    fitLevels(
      leagueOf(4, [one, { ...game(2, 3, 1, 1), shots: [12, 12], shotsOnTarget: [4, 4] }], true),
    ).best[0];
  const [few, many] = [6, 30].map((shots) =>
    attackAfter({ ...game(0, 1, 3, 0), shots: [shots, 10], shotsOnTarget: [shots / 2, 3] }),
  );
  expect(many).toBeGreaterThan(Math.max(0, few));
  expect(many).toBeLessThan(0.3);
  expect(attackAfter(game(0, 1, 99, 0))).toBeLessThan(3);
});

test('the best eleven is better than the greedy one', () => {
  const player = (positions, rating) => ({
    positions,
    skills: { attack: rating },
    isRatedByLine: true,
  });
  const rest = [player(['goalkeeper'], 50), ...Array(8).fill(player(['defender'], 50))];
  const picks = bestEleven(
    [
      player(['attacker', 'midfielder'], 90),
      player(['attacker'], 80),
      player(['midfielder'], 40),
      ...rest,
    ],
    [1, 1, 8],
  );
  expect(picks.slice(0, 2).map(({ athlete }) => meanSkill([athlete]))).toEqual([80, 90]);
});

test('clubs that are level on points and goal difference are parted by goals scored', () => {
  const games = [game(0, 2, 1, 0), game(1, 3, 3, 2)];
  for (const lots of [
    [0, 1, 2, 3],
    [3, 2, 1, 0],
  ]) {
    expect(ranking(standingsOf(4, games), games, 'goal-difference', lots)).toEqual([1, 0, 3, 2]);
  }
});

test("a season's points spread further, the less sure the fit is", () => {
  const league = leagueOf(12);
  const levels = fitLevels({ ...league, hasSquad: league.hasSquad.map(() => false) });
  // A factor a million times larger leaves no doubt.
  const certain = { ...levels, cholesky: levels.cholesky.map((row) => row.map((x) => 1e6 * x)) };
  const meanRange = (known) => {
    const simulation = createLeagueSimulation(
      { ...league, levels: known },
      'goal-difference',
      1,
      'xoshiro',
    );
    const { teams } = simulation.summarize(simulation.runBlock(0, 240), 240);
    return teams.reduce((sum, team) => sum + team.pointsHigh - team.pointsLow, 0) / teams.length;
  };
  expect(meanRange(levels)).toBeGreaterThan(1.4 * meanRange(certain));
});
