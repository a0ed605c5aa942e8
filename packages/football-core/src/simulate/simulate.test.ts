import { childRng, createRng } from '@oddsmith/rng';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { createSimulation, drawTeams, playTournament } from '../index.js';
import { drawSquad } from '../squad.js';
import { squadOf } from '../team.js';
import { Kernel } from './kernel.js';

function tallyOf({ days, summary: { wins } }) {
  const tally = {
    team1: +(wins[0] > wins[1]),
    draw: +(wins[0] === wins[1]),
    team2: +(wins[0] < wins[1]),
  };
  const add = (name, [a, b]) => (tally[name] = (tally[name] ?? 0) + a + b);
  for (const game of days.flatMap((day) => day.game ?? [])) {
    add(game.goals.join('-'), [1, 0]);
    add('firstHalfGoals', game.halfTime);
    add('shots', game.shots);
    add('shotsOnTarget', game.shotsOnTarget);
  }
  return tally;
}

const formation = fc.constantFrom([3, 4, 3], [10, 0, 0], [0, 0, 10], [1, 7, 2]);
const settings = fc.record({
  seed: fc.nat(),
  games: fc.integer({ min: 1, max: 12 }),
  formations: fc.tuple(formation, formation),
  ratings: fc.tuple(fc.constantFrom(null, [80, 89]), fc.constantFrom(null, [20, 29])),
});

const ADVICE =
  'simulate and solve would ignore this rule. Write it in calendar.ts if it acts between games, and in rules.ts or strength.ts if it acts in a game';

test("day 1's game is played by the teams as they are given, as solve assumes", () => {
  const { teams, days } = playTournament(createRng(8));
  expect(days[0].game?.before, ADVICE).toEqual(teams.map((team) => team.players));
});

test("no rule can change the squads behind day 1's chain", () => {
  const squads = drawTeams(createRng(8)).map(squadOf);
  new Kernel({ games: 1 }, squads);
  expect(() => squads[1].players[0].health--).toThrow(TypeError);
  expect(() => squads[1].players[0].skills.attack++).toThrow(TypeError);
});

test('from the same squads, the kernel plays as playTournament does', () => {
  fc.assert(
    fc.property(settings, ({ seed, ...given }) => {
      const teams = drawTeams(createRng(seed), given);
      const played = playTournament(childRng(seed, 0, 'xoshiro'), given, teams);
      expect(createSimulation({ ...given, seed, teams }).runBlock(0, 1), ADVICE).toEqual(
        tallyOf(played),
      );
    }),
  );
});

test('with fresh squads, it draws the ratings that drawTeams does', () => {
  fc.assert(
    fc.property(settings, ({ seed, ...given }) => {
      const stream = () => childRng(seed, 0, 'xoshiro');
      const [teams, rng] = [drawTeams(stream(), given), stream()];
      teams.forEach((team, i) => drawSquad(team.formation, given.ratings[i], rng));
      expect(createSimulation({ ...given, seed }).runBlock(0, 1)).toEqual(
        tallyOf(playTournament(rng, given, teams)),
      );
    }),
  );
});

test.each([true, false])(
  'nothing is carried into the next tournament (same squads: %s)',
  (same) => {
    const given = {
      games: 40,
      formations: [
        [3, 4, 3],
        [3, 4, 3],
      ],
      ratings: [null, null],
    };
    const kernel = new Kernel(given, same ? drawTeams(createRng(8)).map(squadOf) : undefined);
    kernel.playTournament(createRng(1));
    const once = [...kernel.scorelines];
    kernel.playTournament(createRng(1));
    expect([...kernel.scorelines]).toEqual(once.map((count) => 2 * count));
  },
);

test("a seed's tallies change only with the model's version", () => {
  const simulation = createSimulation({ seed: 8, games: 3 });
  const advice = 'Raise MODEL in constants.ts, and then renew this snapshot with -u';
  expect(
    [simulation.model, simulation.blockSize, simulation.runBlock(1, 10)],
    advice,
  ).toMatchSnapshot();
});
