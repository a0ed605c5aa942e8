import { createRng } from '@oddsmith/rng';
import { expect, test } from 'vitest';
import { createSimulation, drawTeams, playTournament, renderTournament, solve } from './index.js';
import { topScorers } from './play.js';

const fresh = () => structuredClone(drawTeams(createRng(8)));
const play = (teams) => playTournament(createRng(1), { games: 20 }, teams);
const count = (teams) => createSimulation({ seed: 1, games: 20, teams }).runBlock(0, 20);

test.each([
  ['defence, but has: defense', (teams) => (teams[0].players[8].skills = { defense: 70 })],
  ["attack of team2's player 1 must be", (teams) => (teams[1].players[0].skills.attack = 850)],
  ['teams must be a list of two', (teams) => teams.push(teams[0])],
  ['team1 has 0 and 10', (teams) => teams[0].players.pop()],
  ['position of', (teams) => (teams[0].players[0].position = 'striker')],
  ['Health of', (teams) => (teams[0].players[0].health = NaN)],
  ['one coach, not 0', (teams) => teams[0].staff.shift()],
  ['its players make 3-4-3', (teams) => (teams[0].formation = [4, 4, 2])],
])('nonsense is named: %s', (message, spoil) => {
  const teams = fresh();
  spoil(teams);
  for (const use of [play, count]) {
    expect(() => use(teams)).toThrow(RangeError);
    expect(() => use(teams)).toThrow(message);
  }
});

test.each([[[4]], [{ formations: [3, 4] }], [{ ratings: [null, null, [1, 2]] }]])(
  'the settings %j are refused',
  (settings) => expect(() => playTournament(createRng(1), settings)).toThrow(RangeError),
);

test('solve names a bad player too', () => {
  const [{ players }] = fresh();
  expect(() => solve(players, players.slice(1))).toThrow('team2 has 1 and 9');
});

test('staff are found by role, and extra keys do no harm', () => {
  const shuffled = fresh().map((team) => ({ ...team, motto: '', staff: team.staff.toReversed() }));
  expect(play(shuffled).days).toEqual(play(fresh()).days);
  expect(count(shuffled)).toEqual(count(fresh()));
});

test('players may be listed in any order', () => {
  const teams = fresh().map((team) => ({ ...team, players: team.players.toReversed() }));
  const { summary } = playTournament(createRng('1/0', 'xoshiro'), { games: 20 }, teams);
  const tally = createSimulation({ seed: 1, games: 20, teams }).runBlock(0, 1);
  for (const goals of summary.results) tally[goals.join('-')]--;
  expect(Object.entries(tally).filter(([name, left]) => /-/.test(name) && left)).toEqual([]);
});

test('namesakes keep their own goals', () => {
  const namesakes = fresh();
  for (const player of namesakes.flatMap((team) => team.players)) player.name = 'Silva';
  const goals = (teams) => topScorers(play(teams)).map((scorer) => [scorer.team, scorer.goals]);
  expect(goals(namesakes)).toEqual(goals(fresh()));
});

test('a near certainty is not shown as one', () => {
  const ratings = [
    [90, 99],
    [10, 19],
  ];
  const report = renderTournament(playTournament(createRng(8), { ratings })).join('\n');
  expect(report).toMatch(/Odds: .* over 99\.99%, draw under 0\.01%, .* under 0\.01%/);
});
