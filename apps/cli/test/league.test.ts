// Results files and squad files, as people have them.
import { fit, readResults } from '@oddsmith/league';
import { mkdtempSync, readFileSync, rmSync, truncateSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { json, ROOT, run } from './run.js';

const cwd = mkdtempSync(join(tmpdir(), 'oddsmith-'));
afterAll(() => rmSync(cwd, { recursive: true }));
const save = (name, content) => (writeFileSync(join(cwd, name), content), name);
const SQUADS = readFileSync(join(ROOT, 'examples/squads.csv'), 'utf8');
save('squads.csv', SQUADS);

test.each([
  [
    'football-data',
    'Div,HomeTeam,AwayTeam,FTHG,FTAG,HS,AS\nE0,Köln,Bonn,2,1,,\nE0,Bonn,Ulm,0,0,9,8\nE0,Ulm,Köln,,,,\n',
  ],
  [
    'a title, semicolons and Latin-1',
    Buffer.from(
      'Our league;;\r\n\r\nAWAY;Home;Score\r\nBonn;Köln;2 - 1\r\n;;\r\nUlm;bonn;0:0\r\n',
      'latin1',
    ),
  ],
  [
    'tabs and UTF-16',
    Buffer.from('\ufeffTeam 1\tFT\tTeam 2\nKöln\t2–1\tBonn\nBonn\t0-0\tUlm', 'utf16le'),
  ],
])('results with %s give the same table', (_layout, content) => {
  const { teams } = json(`league simulate --trials 5 --results ${save('results.csv', content)}`, {
    cwd,
  });
  expect(teams.map(({ name, played, points }) => [name, played, points])).toEqual([
    ['Köln', 1, 3],
    ['Ulm', 1, 1],
    ['Bonn', 2, 1],
  ]);
});

test.each([
  [
    'home,away,score\nA,B,2-1\n\nB,A,02-Jan\n',
    'line 4, column score: "02-Jan" looks like a time, or a score that a spreadsheet turned into a date',
  ],
  ['home,away,score\nA,B,2-1\na,A,\n', 'line 3: "A" cannot play itself'],
  ['home,away,FTHG,FTAG\nA,B,2,\n', 'line 2, column FTAG: an empty cell is not a whole number'],
  ['home,away,FTHG,FTAG\nA,Bonn,2,1\nC,Bo', 'seems cut short'],
  ['home,away,score\n"A,B,1-1\n', 'quotation mark on line 2'],
  ['home,away\nA,B\n', 'line 1 lacks the goals'],
])('%j is refused', (content, reason) => {
  const { status, out, err } = run(`league solve --results ${save('bad.csv', content)}`, { cwd });
  expect([status, out, err]).toEqual([2, '', expect.stringContaining(reason)]);
});

test('a misspelt club is pointed out', () => {
  const results = readFileSync(join(ROOT, 'examples/results.csv'), 'utf8').replace(
    'Kelby Town',
    'Kelbi Town',
  );
  const { err } = run(`league solve --results ${save('typo.csv', results)}`, { cwd });
  expect(err).toMatch(/"Kelbi Town" and "Kelby Town" count as two clubs/);
});

const FOUR = save(
  'four.csv',
  'Home,Away,Score\nAsh,Box,3-0\nElm,Fir,2-2\nBox,Elm,0-2\nFir,Ash,1-2\n',
);
const league = (...words) => run(['league', ...words, '--results', FOUR, '--seed', '1'], { cwd });

test('the heading says what the competition is taken to be', () => {
  save('last.csv', 'Home,Away,Score\nAsh,Box,0-1\nElm,Fir,0-0\n');
  const { out } = league(
    'play',
    '--meetings',
    '1',
    '--history',
    'last.csv',
    '--assume',
    'Ash 4-0 Elm',
  );
  expect(out.split('\n')[0]).toBe(
    'League: results four.csv, history last.csv, meeting once, assume "Ash 4-0 Elm", knowing 1 earlier season, 1 game to come (seed 1, rng seedrandom)',
  );
  expect(out).toMatch(/Ash +4-0 +Elm \(assumed\)/);
});

test("the library's seasons are the terminal's", async () => {
  const results = await readResults(readFileSync(join(cwd, FOUR)), { name: FOUR });
  const simulated = fit({ results, deduct: { Ash: 2 } }).simulate({ trials: 6000, seed: 1 });
  const printed = league(
    'simulate',
    '--trials',
    '6000',
    '--deduct',
    'Ash=2',
    '--format',
    'json',
  ).out;
  expect(JSON.parse(JSON.stringify(simulated))).toEqual(JSON.parse(printed));
});

test('one fixture has the odds that it has among all, and fair prices', () => {
  const solved = (...words) => JSON.parse(league('solve', '--format', 'json', ...words).out);
  const one = solved('--fixture', 'box,ash');
  expect(one.fixtures).toEqual(
    solved().fixtures.filter(({ home, away }) => home + away === 'BoxAsh'),
  );
  expect(solved('--fixture', 'box,ash', '--assume', 'Box 9-0 Ash').fixtures).toEqual(one.fixtures);
  const over = one.over['2.5'];
  const line = `Over 2.5 goals +${(100 * over).toFixed(1)}% +${(1 / over).toFixed(2)}\n`;
  expect(league('solve', '--fixture', 'Box,Ash').out).toMatch(new RegExp(line));
});

test('--vary shows the figure that the setting changes', () => {
  const varied = (vary) => league('simulate', '--trials', '1000', '--vary', vary).out;
  const rows = varied('deduct=Ash=0..30:15')
    .match(/^Ash=\d+ +\S+/gm)
    .map((row) => row.split(/ +/));
  expect(rows.map(([name, points]) => [name, Math.round(rows[0][1] - points)])).toEqual([
    ['Ash=0', 0],
    ['Ash=15', 15],
    ['Ash=30', 30],
  ]);
  expect(varied('deduct=Ash=0,30')).toMatch(/Ash=30 +\S+ +impossible +certain/);
  expect(varied('top=1,4')).toMatch(/Ash, top[^]*\n4( +certain){4}/);
  expect(varied('assume=Box 1-0 Ash,Box 0-1 Ash')).toMatch(/Box 1-0 Ash .*\nBox 0-1 Ash /);
});

test('a file over 100 MB is refused', () => {
  truncateSync(join(cwd, save('huge.csv', '')), 100_000_001);
  expect(run('league solve --squads huge.csv', { cwd }).err).toContain('100 MB');
});

test('a tournament takes the best eleven and the staff, and ignores the faults of other clubs', () => {
  const file = save(
    'more.csv',
    `${SQUADS}Star,Kelby Town,"RW, ST",95,20,\nOdd,Elsewhere,SUB,x,,\n`,
  );
  const teamsOf = (flags) =>
    json(`football play 1 3 3 4 2 4 4 --squads ${file} --team1 kelby --team2 Ashby ${flags}`, {
      cwd,
    }).teams;
  const [kelby] = teamsOf('--scale fitted');
  expect([kelby.name, kelby.formation]).toEqual(['Kelby Town', [3, 3, 4]]);
  expect(kelby.players.find(({ name }) => name === 'Star')).toMatchObject({
    position: 'attacker',
    skills: { attack: 100 },
  });
  expect(kelby.staff[1]).toMatchObject({ role: 'physio', skill: 50 });
  expect(teamsOf('--scale none')[0].players.find(({ name }) => name === 'Star').skills.attack).toBe(
    95,
  );
  expect(
    run(`football solve 3 4 3 3 4 3 --squads ${file} --team1 Elsewhere --team2 Ashby`, { cwd }).err,
  ).toContain('line 107, column position');
  expect(
    run(`football solve 3 4 3 3 4 3 --squads ${file} --team1 Kelbi --team2 Ashby`, { cwd }).err,
  ).toContain('Did you mean Kelby Town?');
});

test('two files are joined by abbreviations and aliases', () => {
  const results = save('short.csv', 'home,away,score\nDunwick Utd,Reds,\nBlues,Nobody,\n');
  const { err } = run(
    [
      'league',
      'solve',
      '--results',
      results,
      '--squads',
      'squads.csv',
      '--alias',
      'Reds=Kelby Town',
      '--alias',
      'Ashby Rovers=Blues',
    ],
    { cwd },
  );
  expect(err).toContain('"Dunwick Utd" is taken to be Dunwick United');
  expect(err.match(/"\w+" has no squad/g)).toEqual(['"Nobody" has no squad']);
});

test.each([
  'league simulate --trials 2000',
  'league simulate --trials 2000 --meetings 3 --deduct Kelby=70',
  'football simulate 1 3 4 3 3 4 3 --team1 Ashby --team2 Kelby',
])('the parts of %s merge without the file', (command) => {
  const line = `${command} --squads ${save('gone.csv', SQUADS)} --seed 8`;
  const whole = run(line, { cwd }).out;
  for (const part of [1, 2])
    save(`${part}.json`, run(`${line} --shard ${part}/2 --format json`, { cwd }).out);
  save('gone.csv', SQUADS.replace(/GK,\d+/, 'GK,20'));
  save('other.json', run(`${line} --shard 2/2 --format json`, { cwd }).out);
  rmSync(join(cwd, 'gone.csv'));
  expect(run('merge 2.json 1.json', { cwd }).out).toBe(whole);
  expect(run('merge 1.json other.json', { cwd }).err).toContain('other files');
});
