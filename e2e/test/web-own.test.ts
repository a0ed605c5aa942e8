// The editor, and the sandbox in which its code runs.
import { once } from 'node:events';
import { readFileSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { beforeEach, expect, test } from 'vitest';
import { ROOT, scratch, sh } from './checkout.js';
import { expectTidy } from './layout.js';
import { editorOf, follow, gameWith, storeOnly } from './own-page.js';
import {
  download,
  field,
  optionsOf,
  rowsOf,
  tab,
  valueOf,
  param,
  eventually,
  headline,
  open,
  page,
  press,
  site,
  takeProblems,
  textOf,
  type,
  usePage,
} from './page.js';

usePage();

const folder = scratch();
beforeEach(() => storeOnly());

test('a link with a goal opens Pig, and the download gives the same numbers in a terminal', async () => {
  await open('game=own&goal=30&trials=5000&vary=goal=10..30:10');
  await page.getByText('The odds as goal varies').waitFor();
  const [saved] = await Promise.all([page.waitForEvent('download'), press('Download pig.ts')]);
  const cwd = folder('pig');
  writeFileSync(join(cwd, saved.suggestedFilename()), readFileSync(await saved.path()));
  expect(await page.locator('.output').count()).toBe(2);
  for (const output of await page.locator('.output').all()) {
    const command = (await output.locator('code').textContent()).replace(
      'oddsmith',
      `"${ROOT}/oddsmith"`,
    );
    expect(await download(output, 'JSON')).toBe(await sh(`${command} --format json`, cwd));
  }
  await expectTidy();
});

test('an example is solved, and a person can play', async () => {
  await open('game=own&view=solve&goal=20');
  expect(await headline()).toContain('61.56%');
  await page.getByLabel('Example').selectOption('craps');
  await eventually(headline).toContain('50.71%');
  await page.getByLabel('Example').selectOption('pig');
  await open('game=own&view=play&strategy=human&hint=yes&goal=20');
  expect(await textOf('pre')).toMatch(/roll[^]*%[^]*hold/);
  await type('Your answer', 'hold');
  await eventually(() => textOf('pre')).toContain('> hold');
  await expectTidy();
});

test('a draft outlasts a reload, and an error marks its line', async () => {
  await open('game=own&goal=10&trials=10');
  await page.getByLabel("The game's code").fill(gameWith('// mine', 'game.nothing.here'));
  await page.reload();
  await eventually(() => textOf('.cm-content')).toContain('// mine');
  await press('Run');
  await eventually(() => textOf('.cm-line:has(.cm-lintRange-error)')).toContain(
    'game.nothing.here',
  );
  expect(decodeURIComponent(page.url())).toContain('game.nothing.here');
});

test("a link's code waits for a click, and then has no network, no storage and no markup", async () => {
  const requests = [];
  const server = createServer((request, response) => (requests.push(request.url), response.end()));
  server.on('upgrade', (request, socket) => (requests.push(request.url), socket.destroy()));
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const url = `http://127.0.0.1:${server.address().port}`;
  const top = `const found = [];
    const attempt = (name, act) => { try { Promise.resolve(act()).catch(() => {}); found.push(name); } catch {} };
    attempt('', () => fetch('${url}/fetch'));
    attempt('', () => new WebSocket('${url.replace('http', 'ws')}/socket'));
    attempt('', () => new EventSource('${url}/events'));
    attempt('', () => (0, eval)("import('${url}/import')"));
    attempt('script', () => importScripts('${url}/script'));
    attempt('request', () => { const r = new XMLHttpRequest(); r.open('GET', '${url}/request', false); r.send(); });
    attempt('database', () => indexedDB.open('any'));
    attempt('storage', () => localStorage.length);
    attempt('message', () => postMessage(1));`;
  await follow(gameWith(top, "`<i>${origin}[${found.join('')}]</i>`"));
  expect(await page.locator('iframe, h2').count()).toBe(0);
  await press('Run');
  await eventually(headline).toContain('<i>null[]</i>');
  await page.waitForTimeout(500);
  // The server does hear a request that is allowed.
  await fetch(`${url}/allowed`);
  server.close().closeAllConnections();
  expect(requests).toEqual(['/allowed']);
  takeProblems();
});

test.each([
  ['while it loads', gameWith('for (;;);')],
  ['in a rule', gameWith('const spin = () => { for (;;); };', 'spin()')],
])('Stop ends a loop %s, and Run starts it again', async (_where, code) => {
  await follow(code);
  await press('Run');
  await page.waitForTimeout(1000);
  await press('Stop');
  await page.waitForSelector('[data-status=stopped]');
  await eventually(() => page.locator('iframe').count()).toBe(0);
  await press('Run');
  await page.waitForSelector('[data-status=running]');
});

test('an endless loop is told as the terminal tells it, and its line is marked', async () => {
  const spin =
    'function spin() { let i = 0; do try { while (i >= 0) i++; } catch {} while (true); }';
  const code = gameWith(spin, 'spin()');
  const cwd = folder('loop');
  writeFileSync(join(cwd, 'from-a-link.ts'), code);
  const inTerminal = sh(`"${ROOT}/oddsmith" from-a-link.ts solve 2>&1 || true`, cwd);
  await follow(code);
  await press('Run');
  const said = (await textOf('.refusal')).trim();
  expect(said).toBe(
    'from-a-link.ts:6: outcome has not returned in 10 s. Look for a loop that never ends.',
  );
  expect(await inTerminal).toContain(said);
  await eventually(() => textOf('.cm-line:has(.cm-lintRange-error)')).toContain('outcome:');
});

test('an endless loop at the top of the file is told with its own line', async () => {
  await follow(gameWith('let n = 0;\nfor (; n < 1; /* never */) {}'));
  await press('Run');
  expect(await textOf('.refusal')).toContain(
    'from-a-link.ts:2: The file has not finished loading in 10 s',
  );
});

test('watched loops do what they did', async () => {
  const top = `let sum = 0;
    outer: for (let i = 0, j = 9; i < j; i++, j--) for (;;) { sum += i; continue outer; }
    for (const one of [100]) sum += one // while (
    do sum += 1000; while (sum < 3000)
    const text = 'for (;;) while (1)';`;
  await follow(gameWith(top, '`${sum} ${text}`'));
  await press('Run');
  await eventually(headline).toContain('3110 for (;;) while (1)');
});

test.each([/sandbox\.html/, /sandboxed/])('a sandbox without %s says so', async (file) => {
  await page.route(file, (route) => route.fulfill({ status: 404, body: 'none' }));
  await page.goto(`${site}?game=own&view=solve`);
  expect(await textOf('.refusal')).toContain(
    'The sandbox in which your code runs could not be loaded',
  );
  await page.unroute(file);
  await press('Run');
  await eventually(headline).toContain('63.25%');
  takeProblems();
});

test('each view has its own strategy, from a list', async () => {
  await open('game=own&view=play');
  expect(await optionsOf('Strategy')).toEqual([
    'optimal',
    'selfish',
    'random',
    'human',
    'standAt8',
    'other…',
  ]);
  await field('Strategy').selectOption('human');
  await tab('Solve');
  await eventually(headline).toContain('63.25%');
  await field('Strategy').selectOption('other…');
  await type('Other strategy', 'player=standAt8');
  await eventually(() => param('strategy')).toBe('player=standAt8');
  await tab('Play');
  await eventually(headline).toBe('It is your move.');
});

test('a changed default wins over a field that was set, and other fields stay', async () => {
  const withDefault = (a) =>
    gameWith('', '`${settings.a} and ${settings.b}`', `settings: { a: ${a}, b: 1 },`);
  await follow(withDefault(1), 'view=solve&a=5&b=6');
  await press('Run');
  await eventually(headline).toContain('5 and 6');
  await editorOf().fill(withDefault(2));
  await press('Run');
  await eventually(headline).toContain('2 and 6');
});

test("settings may have the address's own names", async () => {
  const settings = "settings: { game: 1, view: 'near', typed: 3 },";
  await follow(gameWith('', "Object.values(settings).slice(0, 3).join('/')", settings));
  await press('Run');
  await eventually(headline).toContain('1/near/3');
  await type('Game', '2');
  await type('View', 'far');
  await type('Typed', '4');
  await page.reload();
  await eventually(headline).toContain('2/far/4');
  await tab('Play');
  await press('New seed');
  await eventually(() => textOf('pre')).toContain('2/far/4');
});

test('a game that is too long names the field to raise', async () => {
  await follow(gameWith('', 'undefined'), 'most-steps=50');
  await press('Run');
  expect(await textOf('.refusal')).toContain('raise “Most steps”');
  expect(await valueOf('Most steps')).toBe('50');
});

test('a stopped Vary says that it is only a part', async () => {
  await page.goto(`${site}?game=own&view=solve&goal=5&vary=goal=2..200`);
  const varying = page.locator('section', { has: page.getByRole('button', { name: 'Stop' }) });
  await eventually(() => varying.locator('progress').getAttribute('value')).toMatch(
    /^0\.(0[2-9]|[1-9])/,
  );
  await press('Stop');
  await page.getByText('only a part of that run').waitFor();
  expect(await textOf('.outputs h3')).toBe('The whole run in a terminal');
});

test('numbers get a histogram with "at least", beside the editor and its calls', async () => {
  await page.setViewportSize({ width: 1400, height: 800 });
  await open('game=own&view=solve');
  await page.getByLabel('Example').selectOption('highest-dice');
  await eventually(headline).toContain('is 13');
  await press('All digits');
  await eventually(headline).toContain('13.2716049383%');
  // Of the 1,296 throws of four dice, 21 keep 18 and 54 keep 17.
  const [, chance, atLeast] = (await rowsOf('How games end')).find(([name]) => name === '17');
  expect(parseFloat(chance)).toBeCloseTo((100 * 54) / 1296, 6);
  expect(parseFloat(atLeast)).toBeCloseTo((100 * 75) / 1296, 6);
  await eventually(() => page.locator('figure.main rect').count()).toBe(16);
  const [editor, result] = await Promise.all(
    ['.editor', 'h2'].map((part) => page.locator(part).boundingBox()),
  );
  expect(result.x).toBeGreaterThan(editor.x + editor.width);
  expect(await textOf('.calls')).toMatch(/pool\(.*draw\(.*score\(/);
  await expectTidy();
});

test('best play is a table', async () => {
  await open('game=own&view=solve');
  await field('Show best play').check();
  await eventually(() => rowsOf('Best play')).toEqual(
    expect.arrayContaining([
      expect.arrayContaining(['total 0', 'roll']),
      expect.arrayContaining(['total 10', 'stand']),
    ]),
  );
  await expectTidy();
});

test('on a phone the newest question stays in view, and a finished game can be played again', async () => {
  await page.setViewportSize({ width: 360, height: 640 });
  await open('game=own&view=play&strategy=human&hint=yes&goal=12');
  await field('Your answer').waitFor();
  for (let asked = 1; (await field('Your answer').count()) > 0; asked++) {
    await type('Your answer', asked % 3 === 0 ? 'hold' : 'roll');
    await eventually(() => textOf('pre')).toMatch(new RegExp(`(\\n> [^]*){${asked}}|Outcome:`));
    const hidden = await page
      .locator('pre')
      .evaluate((pre) => [
        pre.scrollHeight - pre.clientHeight - pre.scrollTop,
        pre.scrollWidth - pre.clientWidth,
      ]);
    expect(Math.max(...hidden)).toBeLessThan(2);
  }
  expect(await page.evaluate('document.activeElement.tagName')).not.toBe('BODY');
  await press('Play again');
  await eventually(headline).toBe('It is your move.');
  expect(param('typed')).toBe(null);
});

test("the editor's search can be read in the dark", async () => {
  await page.emulateMedia({ colorScheme: 'dark' });
  await open('game=own&trials=10');
  await editorOf().press('Control+f');
  const looks = await page.locator('.cm-search :is(.cm-textfield, .cm-button)').evaluateAll((all) =>
    all.map((one) => {
      const { color, backgroundColor, backgroundImage } = getComputedStyle(one);
      return `${color} on ${backgroundColor} ${backgroundImage}`;
    }),
  );
  expect(new Set(looks)).toEqual(new Set(['rgb(238, 241, 245) on rgb(27, 33, 42) none']));
});

test('a tie for the likeliest result is told', async () => {
  await follow(gameWith('', 'game.face'));
  await press('Run');
  await eventually(headline).toBe(
    'The likeliest result is 1, with a chance of 16.67%, as likely as 5 others.',
  );
});
