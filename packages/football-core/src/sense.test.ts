// The model must look like football, and reward what ought to be rewarded.
import { createRng } from '@oddsmith/rng';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { rest, tire } from './calendar.js';
import {
  createSimulation,
  distanceBetween,
  drawTeams,
  leagueShares,
  playTournament,
  rankFormations,
  solve,
  unorderedShares,
} from './index.js';
import { evenSquad } from './squad.js';

const mean = (values) => values.reduce((a, b) => a + b) / values.length;
const within = (value, low, high) => {
  expect(value).toBeGreaterThanOrEqual(low);
  expect(value).toBeLessThanOrEqual(high);
};
const win = (team1, team2) => solve(team1, team2).outcomes[0].probability;
const even = (formation) => evenSquad(formation).players;

function simulate(settings, blocks) {
  const simulation = createSimulation({ seed: 8, ...settings });
  const tally = {};
  for (let block = 0; block < blocks; block++) {
    for (const [name, count] of Object.entries(simulation.runBlock(block, simulation.blockSize))) {
      tally[name] = (tally[name] ?? 0) + count;
    }
  }
  const trials = blocks * simulation.blockSize;
  const { means, scorelines } = simulation.summarize(tally, trials);
  const average = (of) =>
    scorelines.reduce((sum, { goals, count }) => sum + of(...goals) * count, 0) / trials;
  return { means, scorelines, average };
}

test('games between default squads look like real ones', () => {
  const { means, scorelines, average } = simulate({}, 40);
  expect(distanceBetween(unorderedShares(scorelines), leagueShares())).toBeLessThan(0.015);
  within(means.goals, 2.7, 2.9);
  within(
    average((a, b) => a === b),
    0.23,
    0.27,
  );
  within(means.shots, 23, 27);
  within(means.shotsOnTarget, 8, 9.6);
  within(means.firstHalfGoals / means.goals, 0.42, 0.47);
  expect(average((a, b) => a + b >= 10)).toBeLessThan(1 / 300);
  expect(Math.abs(average((a, b) => Math.sign(a - b)))).toBeLessThan(0.007);
});

const lineUps = fc
  .tuple(
    fc.nat(),
    fc.constantFrom(...rankFormations().map((entry) => entry.formation)),
    fc.constantFrom(null, [1, 99], [1, 5]),
  )
  .map(([seed, formation, range]) =>
    drawTeams(createRng(seed), { formations: [formation, [3, 4, 3]], ratings: [range, null] }),
  )
  .map((teams) => teams.map((team) => team.players));

test('neither team gains from being team1', () => {
  fc.assert(
    fc.property(lineUps, ([a, b]) => {
      expect(win(a, b)).toBeCloseTo(solve(b, a).outcomes[2].probability, 12);
    }),
  );
});

test('raising any one skill, or health, never lowers the chance of winning', () => {
  fc.assert(
    fc.property(lineUps, fc.integer({ min: 1, max: 99 }), ([ours, theirs], health) => {
      for (const player of ours) player.health = health;
      const before = win(ours, theirs);
      ours.forEach((player, i) => {
        const raised = Object.entries(player.skills).map(([skill, rating]) => ({
          skills: { ...player.skills, [skill]: rating + 1 },
        }));
        for (const change of [...raised, { health: health + 1 }]) {
          expect(win(ours.with(i, { ...player, ...change }), theirs)).toBeGreaterThanOrEqual(
            before - 1e-13,
          );
        }
      });
    }),
    { numRuns: 30 },
  );
});

test('the 80s rout the 20s', () => {
  const { average } = simulate(
    {
      ratings: [
        [80, 89],
        [20, 29],
      ],
    },
    5,
  );
  expect(average((a, b) => a > b)).toBeGreaterThanOrEqual(0.99);
  expect(average((a, b) => a - b)).toBeGreaterThanOrEqual(6);
  within(
    average((a, b) => a - b >= 10),
    0.01,
    0.4,
  );
});

test('75-84 beats 55-64 often, but not always', () => {
  within(
    simulate(
      {
        ratings: [
          [75, 84],
          [55, 64],
        ],
      },
      5,
    ).average((a, b) => a > b),
    0.6,
    0.85,
  );
});

test('health 50 against 100 costs something, but at most two goals', () => {
  const fresh = even([3, 4, 3]);
  const { expectedGoals } = solve(
    fresh,
    fresh.map((player) => ({ ...player, health: 50 })),
  );
  within(expectedGoals[0] - expectedGoals[1], 0.5, 2);
});

test('one more attacker, from either line, means more goals at both ends', () => {
  const goals = (formation) => solve(even(formation), even([3, 4, 3])).expectedGoals;
  for (const { formation } of rankFormations()) {
    for (const line of [1, 2].filter((line) => formation[line] > 0)) {
      const bolder = goals(formation.with(0, formation[0] + 1).with(line, formation[line] - 1));
      goals(formation).forEach((before, end) => expect(bolder[end]).toBeGreaterThan(before));
    }
  }
});

test('the best formation is balanced, and no all-in one pays', () => {
  const ranking = rankFormations();
  expect(new Set(ranking.map((entry) => entry.formation.join())).size).toBe(66);
  [1, 2, 2].forEach((least, line) =>
    expect(ranking[0].formation[line]).toBeGreaterThanOrEqual(least),
  );
  const allIn = ranking.filter((entry) => entry.formation.includes(10));
  expect(allIn.map((entry) => entry.win < entry.loss)).toEqual([true, true, true]);
});

const lastLineUps = ({ days }) => days.at(-1).game.before;
const healthOf = (players) => mean(players.map((player) => player.health));
const skillOf = (players) => mean(players.flatMap((player) => Object.values(player.skills)));

test.each([
  ['coach', skillOf],
  ['physio', healthOf],
])('a better %s leaves a better squad after 99 games', (role, measure) => {
  for (let seed = 0; seed < 5; seed++) {
    const rng = createRng(seed, 'xoshiro');
    const [team] = drawTeams(rng);
    const hiring = (skill) => ({
      ...team,
      staff: team.staff.map((one) => (one.role === role ? { ...one, skill } : one)),
    });
    const [better, worse] = lastLineUps(
      playTournament(rng, { games: 99 }, [hiring(65), hiring(35)]),
    ).map(measure);
    expect(better).toBeGreaterThan(worse);
  }
});

test('with an average physio a fresh player needs 3 or 4 rest days, and with the best, fewer', () => {
  const rng = createRng(8);
  const daysNeeded = (physio) => {
    const squad = { ...evenSquad([3, 4, 3]), physio };
    tire(squad, rng);
    let days = 0;
    for (; squad.players[0].health < 100; days++) rest(squad, rng);
    return days;
  };
  const [average, best] = [50, 70].map((physio) =>
    Array.from({ length: 200 }, () => daysNeeded(physio)),
  );
  expect(new Set(average)).toEqual(new Set([3, 4]));
  expect(mean(best)).toBeLessThan(mean(average));
});

test('99 games wear a squad down, without changing the game', () => {
  const tournaments = Array.from({ length: 30 }, (_, seed) =>
    playTournament(createRng(seed, 'xoshiro'), { games: 99 }),
  );
  const health = tournaments.map((tournament) => healthOf(lastLineUps(tournament).flat()));
  const goals = tournaments.map(({ summary }) => (summary.goals[0] + summary.goals[1]) / 99);
  expect(health.filter((value) => value >= 40 && value <= 85).length).toBeGreaterThanOrEqual(28);
  expect(goals.filter((value) => value >= 2.2 && value <= 3.4).length).toBeGreaterThanOrEqual(28);
  within(simulate({ games: 99 }, 10).means.goals, 2.2, 3.4);
});

test('scorers are drawn by attacking skill, attackers well ahead of midfielders', () => {
  const rng = createRng(8, 'xoshiro');
  const teams = drawTeams(rng, {
    ratings: [
      [80, 80],
      [50, 50],
    ],
  });
  const [star, , novice, midfielder] = teams[0].players;
  novice.skills.attack = 40;
  const scorers = Array.from(
    { length: 1500 },
    () => playTournament(rng, {}, teams).days[0].game.scorers,
  ).flat();
  const goals = (player) => scorers.filter((goal) => goal.name === player.name).length;
  within(goals(star) / goals(novice), 1.7, 2.3);
  within(goals(star) / goals(midfielder), 2.4, 3.6);
});
