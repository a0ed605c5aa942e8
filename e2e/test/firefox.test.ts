// The main journeys in Firefox, where one is installed. Playwright drives it through WebDriver BiDi.
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { firefox } from 'playwright-core';
import { expect, test } from 'vitest';
import { ROOT, start } from './checkout.js';

const executablePath = process.env.PATH.split(delimiter)
  .flatMap((folder) => ['firefox', 'firefox-esr'].map((name) => join(folder, name)))
  .find((path) => existsSync(path));

const JOURNEYS = [
  ['trials=1e6', null, 'Abel won 30.17% and Fred 3.63%'],
  ['view=solve&coins=4,3,2', null, '19.580963'],
  ['view=check', 'Try an example', 'right, as far as it shows'],
  ['game=love&view=solve', null, '88.752859%'],
  ['game=love&view=play', 'x 2, y 2', 'Turn 2 of 5'],
  ['game=football&view=play&n=3', 'End', 'tournament'],
  ['game=league&results=examples/results.csv', null, 'Calder Town'],
  ['game=own&view=solve&goal=20', null, '61.5559%'],
];

test.runIf(executablePath)('Firefox shows the same results', { timeout: 180_000 }, async () => {
  const server = start('./oddsmith web', ROOT);
  const browser = await firefox.launch({ channel: 'moz-firefox', executablePath });
  try {
    const site = (await server.until('out', '\n')).trim();
    // Firefox has no command to emulate these.
    const page = await browser.newPage({
      colorScheme: null,
      reducedMotion: null,
      forcedColors: null,
      contrast: null,
    });
    for (const [query, button, words] of JOURNEYS) {
      await page.goto(`${site}?${query}`);
      if (button) await page.getByRole('button', { name: button, exact: true }).click();
      await expect
        .poll(() => page.locator('h2').textContent(), { timeout: 60_000 })
        .toContain(words);
    }
  } finally {
    server.kill('SIGTERM');
    await browser.close();
  }
});
