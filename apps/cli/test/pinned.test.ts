// Whole outputs, byte for byte. Scripts rely on the JSON and the CSV, so those may only gain fields.
import { expect, test } from 'vitest';
import { run } from './run.js';

const TYPED = '3  1 1  0 2  y n  2 2  1 0  n';
const parts = (game) =>
  `test/fixtures/format-1-${game}/1.json test/fixtures/format-1-${game}/2.json`;
const EXAMPLES = '../../examples';
const RESULTS = `--results ${EXAMPLES}/results.csv`;
const SQUADS = `--squads ${EXAMPLES}/squads.csv`;

const COMMANDS = {
  'football-play': 'football play 2 2 4 4 4 3 3 --seed 8 --ratings2 50-69',
  'football-simulate': 'football simulate 2 2 4 4 4 3 3 --seed 8 --trials 40',
  'football-simulate-same': 'football simulate 1 2 4 4 4 3 3 --seed 8 --trials 40 --same-squads',
  'football-solve': 'football solve 1 0 9 0 0 10 --seed 8',
  'football-formations': 'football formations 2 4 4',
  'love-play': 'love play --turns 2',
  'love-simulate': 'love simulate --seed 8 --trials 5000',
  'love-simulate-optimal': 'love simulate --seed 8 --trials 5000 --size 3 --strategy optimal',
  'love-simulate-wide': 'love simulate --seed 8 --trials 5000 --size 12 --strategy random',
  'love-solve': 'love solve --size 3',
  'love-solve-grid': 'love solve --size 8 --turns 6 --strategy centre',
  'fortune-play': 'fortune play --seed 8 --coins 3,1,2 --rounds 4 --games 50',
  'fortune-play-series': 'fortune play --seed 8 --rounds 0 --games 50',
  'fortune-simulate': 'fortune simulate --seed 8 --trials 5000',
  'fortune-simulate-nine-seats': 'fortune simulate --seed 8 --trials 500 --coins 1,2,3,1,2,3,1,2,3',
  'fortune-simulate-part': 'fortune simulate --seed 8 --trials 70000 --coins 3,2,1 --shard 2/2',
  'fortune-solve': 'fortune solve --coins 3,2,1',
  'fortune-solve-pay': 'fortune solve --coins 2,1,1 --house-rules 4=pay --out cannot-pay',
  'fortune-balance': 'fortune balance --seats 3 --total 8',
  'fortune-balance-simulated': 'fortune balance --seats 2 --total 300',
  'fortune-check': `fortune check ${EXAMPLES}/outputs/fortune.txt`,
  'fortune-check-wrong': `fortune check ${EXAMPLES}/outputs/fortune-wrong.txt`,
  'love-check': `love check ${EXAMPLES}/outputs/love.txt`,
  'football-solve-squads': `football solve 2 4 4 4 3 3 --seed 8 ${SQUADS} --team1 Ashby --team2 Kelby`,
  'league-play': 'league play --teams 3 --seed 8',
  'league-play-results': `league play ${RESULTS} --seed 8 --tiebreak head-to-head`,
  'league-simulate': `league simulate ${RESULTS} --seed 8 --trials 300`,
  'league-simulate-squads': `league simulate ${SQUADS} --teams Ashby,Kelby,Calder --seed 8 --trials 300`,
  'league-solve': `league solve ${RESULTS} ${SQUADS} --seed 8`,
  'own-play': `${EXAMPLES}/pig.ts play --goal 10 --seed 8 --strategy first=optimal`,
  'own-simulate': `${EXAMPLES}/craps.ts simulate --seed 8 --trials 3000 --lengths`,
  'own-simulate-optimal': `${EXAMPLES}/pig.ts simulate --goal 10 --seed 8 --trials 3000 --strategy optimal`,
  'own-solve': `${EXAMPLES}/left-center-right.ts solve`,
  'own-solve-start': `${EXAMPLES}/pig.ts solve --goal 12 --start {"seat":0,"scores":[0,4],"held":6}`,
  'own-solve-vary': `${EXAMPLES}/pig.ts solve --vary goal=4..8:4`,
  'merge-football': `merge ${parts('football')}`,
  'merge-love': `merge ${parts('love')}`,
  'merge-fortune': `merge ${parts('fortune')}`,
};

test.each(Object.entries(COMMANDS))('%s', async (name, line) => {
  const outputs = ['text', 'csv', 'json'].map((format) => {
    const { status, out } = run(`${line} --format ${format}`, { input: TYPED });
    expect(status).toBe(name.endsWith('-wrong') ? 3 : 0);
    return `$ oddsmith ${line} --format ${format}\n${out}`;
  });
  await expect(outputs.join('\n')).toMatchFileSnapshot(`__snapshots__/${name}.txt`);
});
