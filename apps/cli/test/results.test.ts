import { expect, test } from 'vitest';
import { json, run } from './run.js';

test.each(['football 2', 'football simulate 1 --trials 9', 'fortune --games 9'])(
  '%s shows a seed that repeats it',
  (line) => {
    const { out } = run(line);
    expect(run(`${line} --seed ${/\(seed (\d+),/.exec(out)[1]}`).out).toBe(out);
  },
);

test('a bad formation is a notice on stderr, and the report goes on', () => {
  const { status, out, err } = run('football 1 2 4 4 -1 7 4');
  expect([status, err]).toEqual([
    0,
    'oddsmith: team2 plays 3-4-3, because in "-1 7 4" a value is negative.\n',
  ]);
  expect(out).toMatch(/team1: .*2-4-4[^]*team2: .*3-4-3/);
});

test('a word with a dash is bad team data too', () => {
  const { status, err } = run('football play 1 -x 4 3 3 4 3 --seed -y');
  expect([status, err]).toEqual([
    0,
    'oddsmith: team1 plays 3-4-3, because in "-x 4 3" a value is not a number.\n',
  ]);
});

test.each([
  ['glibc', [2961, 2580, 1968, 1359, 815, 317], 834_731],
  ['mt19937', [3016, 2457, 1953, 1376, 834, 364], 834_807],
])('with %s, play and simulate count what C++ counts', (rng, wins, rolls) => {
  expect(
    json(`fortune play --seed 8 --rng ${rng}`).series.players.map((player) => player.wins),
  ).toEqual(wins);
  const { outcomes, means } = json(
    `fortune simulate --seed 8 --rng ${rng} --trials 10000 --threads 4`,
  );
  expect([outcomes.map((outcome) => outcome.count), means.rolls]).toEqual([wins, rolls / 10_000]);
});

test.each([
  'fortune simulate --trials 1',
  'fortune simulate --trials 300003',
  'love simulate --trials 500003 --strategy optimal --size 3',
  'football simulate 3 3 4 3 3 4 3 --trials 30003',
])('%s gives the same bytes on any threads and engine', (line) => {
  const once = run(`${line} --seed 8 --format json --threads 1`).out;
  expect(JSON.parse(once).complete).toBe(true);
  expect(run(`${line} --seed 8 --format json --threads 3 --engine scalar`).out).toBe(once);
});

test('without WebAssembly the scalar engine takes over', () => {
  const line = 'fortune simulate --trials 5000 --seed 8';
  const [simd, scalar] = [run(line), run(line, { node: ['--no-expose-wasm'] })];
  expect([simd.err, scalar.err]).toEqual([
    expect.stringContaining('simd'),
    expect.stringContaining('scalar'),
  ]);
  expect(scalar.out).toBe(simd.out);
});

test('ten million games land within four standard errors of the exact chances', () => {
  const exact = [
    0.301318717316, 0.247927148395, 0.192570128046, 0.137424075076, 0.084454841427, 0.036305089739,
  ];
  const { outcomes } = json('fortune simulate --trials 1e7 --seed 8');
  exact.forEach((p, seat) =>
    expect(Math.abs(outcomes[seat].share - p)).toBeLessThan(4 * Math.sqrt((p * (1 - p)) / 1e7)),
  );
});

test("play, solve and --same-squads share a seed's squads", () => {
  const sides = '2 4 4 4 3 3 --seed 3 --ratings1 70-79';
  const solved = json(`football solve ${sides}`);
  expect(json(`football play 1 ${sides}`).teams).toEqual(solved.teams);
  const { outcomes, squadRng } = json(`football simulate 1 ${sides} --same-squads --trials 1e5`);
  expect(squadRng).toBe('seedrandom');
  solved.outcomes.forEach(({ probability }, i) =>
    expect(Math.abs(outcomes[i].share - probability)).toBeLessThan(0.0064),
  );
});

test('a hint knows nothing of the points to come, and follows the score', () => {
  const hints = (love) =>
    run(['love', '--size', '3', '--turns', '2', '--hint', '--rival', '0,0 1,1', '--love', love], {
      input: '1 1',
    }).out.match(/Hint.*/g);
  expect(hints('0,0 2,2')).toEqual(hints('0,0 0,1'));
  const [behind, ahead] = [hints('0,0 2,2'), hints('1,1 2,2')];
  expect([behind[0] === ahead[0], behind[1] === ahead[1]]).toEqual([true, false]);
});

test('with --format json the dialogue goes to stderr', () => {
  const { status, out, err } = run('love --format json', { input: '3 1' });
  expect([status, JSON.parse(out)]).toEqual([
    0,
    expect.objectContaining({ games: [], winRate: null, seed: '8' }),
  ]);
  expect(err).toContain('No game was finished');
});
