import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { extname, join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { ROOT, sh } from './checkout.js';
import { expectTidy } from './layout.js';
import {
  download,
  eventually,
  headline,
  isInView,
  open,
  page,
  press,
  site,
  type,
  usePage,
} from './page.js';

usePage();

const SITE = join(ROOT, 'apps', 'web', 'dist');

test.each([
  'game=fortune&view=play&move=25',
  'game=fortune&view=simulate&trials=100003',
  'game=fortune&view=solve&coins=4,3,2',
  'game=love&view=play&size=4&turns=2&hint=yes&moves=2,2+1,1;0,3',
  'game=love&view=simulate&size=3&trials=50003',
  'game=love&view=solve&size=4',
  'game=football&view=play&n=4&day=3&team1=2-4-4',
  'game=football&view=simulate&trials=5003&same-squads=yes',
  'game=football&view=solve&ratings1=80-89',
  'game=football&view=solve&squads=examples/squads.csv&club1=Ashby&club2=Kelby',
  'game=fortune&view=play&house-rules=4=pay&move=9',
  'game=love&view=simulate&size=1&trials=100',
  'game=league&view=play&teams=5',
  'game=league&view=simulate&results=examples/results.csv&squads=examples/squads.csv',
  'game=league&view=solve&results=examples/results.csv&deduct=Kelby=2',
])("%s has its command's numbers, and is accessible and tidy", async (query) => {
  await open(`${query}&seed=it's+5`);
  const outputs = await page.locator('.output').all();
  expect(outputs.length).toBeGreaterThan(0);
  for (const [i, output] of outputs.entries()) {
    const command = (await output.locator('code').textContent()).replace('oddsmith', './oddsmith');
    for (const format of i === 0 ? ['json', 'csv'] : ['json']) {
      expect(await download(output, format)).toBe(await sh(`${command} --format ${format}`, ROOT));
    }
  }
  await expectTidy();
});

test('the first screen shows a result and its picture, within 250 kB', async () => {
  await page.setViewportSize({ width: 360, height: 640 });
  const files = new Set();
  const note = (request) => files.add(new URL(request.url()).pathname.slice(1) || 'index.html');
  page.on('request', note);
  await open('');
  page.off('request', note);
  expect(await headline()).toMatch(/^In 1,000,000 games/);
  await eventually(() => isInView('figure rect')).toBe(true);
  expect([...files].join()).toContain('worker');
  expect(
    [...files].reduce((sum, file) => sum + gzipSync(readFileSync(join(SITE, file))).length, 0),
  ).toBeLessThan(250_000);
  await page.setViewportSize({ width: 1280, height: 800 });
});

test('Fortune is played by steps, and runs to a winner', async () => {
  await open('game=fortune&view=play&coins=2,1');
  await press('Step');
  await eventually(() => page.locator('.dice p').textContent()).toMatch(/^Round 1: Abel rolls/);
  await press('Run');
  await eventually(headline).toMatch(/has won/);
});

test('Love is played by mouse and by keyboard', async () => {
  await open('game=love&view=play&turns=2');
  await press('x 2, y 2');
  await eventually(() => page.locator('.city .mark').allTextContents()).toEqual(['P', 'L', 'R']);
  for (const key of ['ArrowRight', 'ArrowDown', 'Enter']) await page.keyboard.press(key);
  await eventually(headline).toBe('You win!');
  expect(await page.getByRole('status').textContent()).toContain('100.0%');
  expect(new URL(page.url()).searchParams.get('moves')).toBe('2,2 3,3');
  await press('Play again');
  await eventually(headline).toMatch(/^Turn 1 of 2/);
});

test('football is played day by day', async () => {
  await open('game=football&view=play&n=3');
  expect(await page.locator('.shirt').count()).toBe(22);
  await press('Step');
  await eventually(headline).toBe('Day 2: both teams rest.');
  await press('End');
  await eventually(headline).toMatch(/tournament/);
});

test('a link gives the same result on any static host, and Back works', async () => {
  await open('game=fortune&view=simulate&trials=5000&seed=random');
  const first = await headline();
  await type('Fred', '9');
  await eventually(headline).toMatch(/Fred [1-9]\d\./);
  const [second, { search }] = [await headline(), new URL(page.url())];
  await page.goBack();
  await eventually(headline).toBe(first);

  const types = {
    '.html': 'text/html',
    '.js': 'text/javascript',
    '.css': 'text/css',
    '.svg': 'image/svg+xml',
  };
  const host = createServer(({ url }, response) => {
    const file = /^\/some\/where\/([^?]*)/.exec(url)?.[1];
    if (file === undefined) return response.writeHead(404).end();
    response
      .writeHead(200, { 'Content-Type': types[extname(file || 'index.html')] })
      .end(readFileSync(join(SITE, file || 'index.html')));
  }).listen(0, '127.0.0.1');
  await once(host, 'listening');
  await open(search.slice(1), `http://127.0.0.1:${host.address().port}/some/where/`).finally(() =>
    host.close(),
  );
  expect(await headline()).toBe(second);
});

test('a long run can be stopped, and a new setting cancels the old run', async () => {
  await page.goto(`${site}?trials=1e12`);
  await eventually(headline).toMatch(/^In /);
  await press('Stop');
  await page.waitForSelector('[data-status=stopped]');
  await eventually(() => page.workers().length).toBe(0);
  await press('Run again');
  await eventually(() => page.workers().length).toBeGreaterThan(0);
  await type('Games', '1000');
  await eventually(headline).toMatch(/^In 1,000 games/);
  await eventually(() => page.workers().length).toBe(0);
});

test.each([
  ['trials=0', 'trials', 'Games must be a whole number'],
  ['coins=6,<img+src=x>', 'coins', '<img src=x>'],
  ['rng=<b>', 'rng', '"<b>"'],
  ['view=solve&coins=9,9,9,9,9,9', 'coins', 'Simulate it instead'],
  ['game=love&view=play&size=0', 'size', 'from 1 to 12'],
  ['game=football&view=play&team2=5-5-5', 'team2', '5-5-5'],
])('%s gets a message beside its field', async (query, field, message) => {
  await open(query);
  expect(await page.locator(`[data-field=${field}] .error`).textContent()).toContain(message);
});

test('typed text stays text, and a mended field brings the result back', async () => {
  await open('game=football&view=solve');
  await type('Seed', '<b>=1+1');
  await eventually(() => page.locator('code').first().textContent()).toContain("--seed '<b>=1+1'");
  expect(await page.locator('code b').count()).toBe(0);
  await type('Ratings 1', '9-1');
  await page.waitForSelector('[data-field=ratings1] .error');
  await type('Ratings 1', '1-9');
  await eventually(headline).toMatch(/chance of under 0\.01%/);
});
