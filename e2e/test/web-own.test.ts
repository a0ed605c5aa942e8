// The editor, and the sandbox in which its code runs.
import { once } from 'node:events';
import { readFileSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { ROOT, scratch, sh } from './checkout.js';
import { expectTidy } from './layout.js';
import {
  download,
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
const gameWith = (top, outcome = "'done'") => `${top}
export default {
  name: 'Mine',
  start: () => ({ face: 0 }),
  step(game, { die }) { game.face = die(6); },
  outcome: (game) => (game.face ? ${outcome} : undefined),
};`;

async function follow(code) {
  await page.goto('about:blank');
  await page.goto(`${site}?game=own&view=solve#${new URLSearchParams({ code })}`);
  await page.getByText('nothing runs until you press Run').waitFor();
}

test('it opens on Pig, and the download gives the same numbers in a terminal', async () => {
  await open('game=own&goal=30&trials=5000&vary=goal=10..30:10');
  await page.getByText('The odds as goal varies').waitFor();
  const [saved] = await Promise.all([page.waitForEvent('download'), press('Download game.ts')]);
  const cwd = folder('pig');
  writeFileSync(join(cwd, 'game.ts'), readFileSync(await saved.path()));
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
  expect(await headline()).toContain('61.5559%');
  await page.getByLabel('Example').selectOption('craps');
  await eventually(headline).toContain('50.7071%');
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
])('Stop ends a loop %s', async (_where, code) => {
  await follow(code);
  await press('Run');
  await page.waitForTimeout(1000);
  await press('Stop');
  await page.waitForSelector('[data-status=stopped]');
  await eventually(() => page.locator('iframe').count()).toBe(0);
});
