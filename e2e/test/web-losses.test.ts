// Nothing that the visitor has given or played is lost, or changed without a word.
import { cpSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { ROOT, scratch } from './checkout.js';
import {
  drop,
  eventually,
  field,
  file,
  headline,
  isInView,
  open,
  page,
  param,
  press,
  rowsOf,
  tab,
  textOf,
  type,
  usePage,
  valueOf,
} from './page.js';

usePage();

const folder = scratch();
const example = (name) => join(ROOT, 'examples', name);
const RESULTS = readFileSync(example('results.csv'), 'utf8');
const markedFiles = async () => (await rowsOf('The marks')).slice(1).map(([name]) => name);

test('a reset keeps a match of Love unless its city changes, and then offers it back', async () => {
  await open('game=love&view=solve&moves=2,2+1,1&strategy=centre');
  await press('Reset the settings');
  expect([param('strategy'), param('moves')]).toEqual([null, '2,2 1,1']);
  await open('game=love&view=solve&moves=2,2+1,1&size=4');
  await press('Reset the settings');
  await tab('Bring it back');
  await eventually(headline).toBe('Turn 3 of 5: pick a point.');
});

test('a reset clears a bad seat', async () => {
  await open('view=simulate&trials=1,000,000');
  await type('Carl', 'x');
  await eventually(() => textOf('.status span')).toBe('Out of date');
  await press('Reset the settings');
  expect([await valueOf('Carl'), await page.locator('.error').count()]).toEqual(['4', 0]);
});

test("Love's new match has other hidden points", async () => {
  await open(`game=love&view=play&turns=1&moves=${Array(20).fill('0,0').join(';')}`);
  await press('Start a new match');
  await eventually(headline).toMatch(/^Turn 1 of 1/);
  expect(param('seed')).toMatch(/^\d{2,}$/);
});

test("another results file keeps the league's settings, and removing it says what goes too", async () => {
  await open('game=league&view=solve&results=examples/results.csv&deduct=Kelby=2&meetings=2');
  await field('Results').setInputFiles(file('photo.jpg', Buffer.from([255, 216, 0, 0])));
  await eventually(() => textOf('.refusal')).toContain('photo.jpg');
  await field('Results').setInputFiles(file('next week.csv', RESULTS));
  await eventually(headline).toContain('still to play');
  expect([param('deduct'), param('meetings')]).toEqual(['Kelby=2', '2']);
  await press('Remove the results');
  expect(await textOf('.headline .notice')).toContain(
    'also cleared “Points deducted” and “Meetings”',
  );
  await tab('Bring it back');
  await eventually(() => param('deduct')).toBe('Kelby=2');
});

test('after a reload, a file that is given as history does not become the results', async () => {
  await open('game=league&view=solve&results=E0.csv');
  await field('History').setInputFiles(file('E0.csv', RESULTS));
  await eventually(() => param('history')).toBe('E0 (2).csv');
  expect(await textOf('.drop')).toBe('E0.csv (missing)');
  await field('Results').setInputFiles(file('E0.csv', RESULTS));
  await eventually(() => textOf('.note')).toContain('Knowing 1 earlier season');
});

test('a history file that is left out says so at its field', async () => {
  await page.setViewportSize({ width: 360, height: 640 });
  await open('game=league&view=solve&results=examples/results.csv');
  await field('History').setInputFiles(file('other.csv', 'home,away,score\nA,B,1-0\nB,A,2-2'));
  await eventually(() => textOf('[data-field=history] .error')).toContain(
    '"other.csv" is left out',
  );
  await eventually(() => isInView('[data-field=history] .error')).toBe(true);
});

test("each game's Check has its own files", async () => {
  await open('view=check');
  await page
    .locator('#outputs')
    .setInputFiles(file('ann.txt', readFileSync(example('outputs/fortune.txt'))));
  await eventually(headline).toContain('is right');
  await tab('Love Triangle');
  await page.locator('#outputs').setInputFiles(file('ann.txt', 'hello'));
  await eventually(headline).toContain('unreadable');
  expect(await markedFiles()).toEqual(['ann.txt']);
  await tab('House of Fortune');
  await eventually(headline).toContain('is right');
});

test('a corrected folder replaces the earlier one, unless both are to be kept', async () => {
  const students = folder('class');
  const save = (name, output) => cpSync(example(`outputs/${output}.txt`), join(students, name));
  save('ann.txt', 'fortune');
  save('bob.txt', 'fortune-wrong');
  await open('view=check');
  await drop(students);
  await eventually(headline).toBe('2 outputs: 1 right, 1 wrong, 0 unreadable.');
  save('bob.txt', 'fortune');
  await drop(students);
  await eventually(headline).toBe('2 outputs: 2 right, 0 wrong, 0 unreadable.');
  expect(await textOf('.report h3')).toMatch(/^class.bob.txt: right/);
  await press('Keep both');
  await eventually(headline).toBe('3 outputs: 2 right, 1 wrong, 0 unreadable.');
  expect(await markedFiles()).toEqual(['class/ann.txt', 'class/bob.txt', 'class/bob (2).txt']);
});

test('a name that two students share is never replaced unasked', async () => {
  const give = (...files) => page.locator('#outputs').setInputFiles(files);
  await open('view=check');
  await give(file('out.txt', 'ann'), file('out.txt', 'bob'));
  await eventually(markedFiles).toEqual(['out.txt', 'out (2).txt']);
  await give(file('out.txt', 'bob again'), file('cy.txt', 'cy'));
  await eventually(markedFiles).toEqual(['out.txt', 'out (2).txt', 'out (3).txt', 'cy.txt']);
});
