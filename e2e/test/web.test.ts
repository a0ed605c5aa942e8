import axe from 'axe-core';
import { once } from 'node:events';
import { readdirSync, readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { extname, join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { afterAll, afterEach, beforeAll, beforeEach, expect, test } from 'vitest';
import { launchChromium } from './browser.js';
import { ROOT, sh, start } from './checkout.js';

const SITE = join(ROOT, 'apps', 'web', 'dist');
const WAIT = { timeout: 60_000 };
let server, site, browser, page, problems;

beforeAll(async () => {
  browser = await launchChromium();
  server = start('./oddsmith web', ROOT);
  site = (await server.until('out', '\n')).trim();
  page = await browser.newPage();
  page.setDefaultTimeout(WAIT.timeout);
  page.on('console', (message) => message.type() === 'error' && problems.push(message.text()));
  page.on('pageerror', (error) => problems.push(error.message));
  page.on(
    'request',
    (request) =>
      /^(blob:)?http:\/\/127\.0\.0\.1:/.test(request.url()) || problems.push(request.url()),
  );
});
afterAll(async () => {
  server?.kill('SIGTERM');
  await browser?.close();
});
beforeEach(() => void (problems = []));
afterEach(() => expect(problems).toEqual([]));

const headline = () => page.locator('h2').textContent();
const eventually = (read) => expect.poll(read, WAIT);
const press = (name) => page.getByRole('button', { name, exact: true }).click();

async function open(query, base = site) {
  await page.goto(`${base}?${query}`);
  await page.waitForSelector('h2');
  await page.waitForSelector('[data-status=running]', { state: 'detached' });
}

async function type(label, text) {
  await page.getByLabel(label, { exact: true }).fill(text);
  await page.keyboard.press('Enter');
}

async function download(output, format) {
  const [file] = await Promise.all([
    page.waitForEvent('download'),
    output.getByText(`Download ${format}`).click(),
  ]);
  return readFileSync(await file.path(), 'utf8');
}

/** Text that leaves the page or its card, and plot labels that touch each other or are cut off. */
function layoutFaults() {
  const faults =
    document.documentElement.scrollWidth > innerWidth ? ['the page scrolls sideways'] : [];
  for (const card of document.querySelectorAll('.card'))
    if (card.scrollWidth > card.clientWidth) faults.push(card.textContent);
  for (const plot of document.querySelectorAll('.plot svg')) {
    const frame = plot.getBoundingClientRect();
    const labels = [...plot.querySelectorAll('text')].map((text) => [
      text.textContent,
      text.getBoundingClientRect(),
    ]);
    labels.forEach(([text, a], i) => {
      if (a.left < frame.left - 1 || a.right > frame.right + 1 || a.bottom > frame.bottom + 1)
        faults.push(`${text} is cut off`);
      const hit = labels
        .slice(0, i)
        .find(
          ([, b]) =>
            a.left < b.right && b.left < a.right && a.top + 2 < b.bottom && b.top + 2 < a.bottom,
        );
      if (hit) faults.push(`${text} overlaps ${hit[0]}`);
    });
  }
  return faults;
}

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
  await page.evaluate(axe.source);
  for (const [width, colorScheme] of [
    [360, 'dark'],
    [1600, 'light'],
  ]) {
    await page.setViewportSize({ width, height: 800 });
    await page.emulateMedia({ colorScheme });
    await eventually(() => page.evaluate(layoutFaults)).toEqual([]);
    const { violations } = await page.evaluate('axe.run({ resultTypes: ["violations"] })');
    const serious = violations.filter(
      ({ impact }) => impact === 'serious' || impact === 'critical',
    );
    expect(serious.map(({ id, nodes }) => `${id}: ${nodes[0].html}`)).toEqual([]);
  }
});

test('the first screen shows a result, within 250 kB', async () => {
  await page.setViewportSize({ width: 360, height: 640 });
  await open('');
  expect(await headline()).toMatch(/^In 1,000,000 games/);
  expect((await page.locator('h2').boundingBox()).y).toBeLessThan(500);
  const files = [
    'index.html',
    ...readdirSync(join(SITE, 'assets')).map((file) => join('assets', file)),
  ];
  expect(
    files.reduce((sum, file) => sum + gzipSync(readFileSync(join(SITE, file))).length, 0),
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
  ['view=solve&coins=9,9,9,9,9,9', 'coins', 'oddsmith fortune simulate'],
  ['game=love&view=play&size=0', 'size', 'from 1 to 12'],
  ['game=football&view=play&team2=5-5-5', 'team2', 'the sum is 15'],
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
  await eventually(headline).toMatch(/chance of 0\.0%/);
});
