// The main journeys in Firefox, where one is installed. Puppeteer can drive a stock Firefox, which Playwright cannot.
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { launch } from 'puppeteer-core';
import { expect, test, vi } from 'vitest';
import { ROOT, start } from '../test/checkout.js';

const executablePath = process.env.PATH.split(delimiter)
  .flatMap((folder) => ['firefox', 'firefox-esr'].map((name) => join(folder, name)))
  .find((path) => existsSync(path));

const SHARED = encodeURIComponent(
  "export default { name: 'A', start: () => ({}), step() {}, outcome: () => 'shared' }",
);

const JOURNEYS = [
  ['trials=1e6', null, 'Abel won 30.17% and Fred 3.63%'],
  ['view=solve&coins=4,3,2', { selector: 'button', text: 'All digits' }, '19.580963'],
  ['view=check', { selector: 'button', text: 'Try an example' }, 'right, as far as it shows'],
  ['game=love&view=solve', null, '88.75%'],
  ['game=love&view=play', { selector: '.city button' }, 'Turn 2 of 5'],
  ['game=football&view=play&n=3', { selector: '.stepper button:last-child' }, 'tournament'],
  ['game=league&results=examples/results.csv', null, 'Calder Town'],
  ['game=league&view=solve&results=examples/results.csv', { selector: 'tbody a' }, 'At home'],
  ['game=own&view=solve&goal=20', null, '61.56%'],
  ['game=own&view=solve', null, '63.25%'],
  [`game=own&view=solve#code=${SHARED}`, { selector: '.primary', text: 'Run' }, 'is shared'],
  // What was run is now a draft, and opens by itself.
  ['game=own&view=simulate&trials=10', null, 'was shared'],
];

/** Puppeteer's locators need `eval`, which the page's content security policy forbids. */
async function click(page, { selector, text = '' }) {
  const findCentre = `{
    const button = [...document.querySelectorAll(${JSON.stringify(selector)})].find(
      (one) => !one.disabled && one.textContent.includes(${JSON.stringify(text)}),
    );
    button?.scrollIntoView({ block: 'center' });
    const box = button?.getBoundingClientRect();
    box && [box.x + box.width / 2, box.y + box.height / 2];
  }`;
  const [x, y] = await vi.waitUntil(() => page.evaluate(findCentre), { timeout: 60_000 });
  await page.mouse.click(x, y);
}

test.runIf(executablePath)('Firefox shows the same results', { timeout: 180_000 }, async () => {
  const server = start('./oddsmith web', ROOT);
  const browser = await launch({ browser: 'firefox', executablePath });
  try {
    const site = (await server.until('out', '\n')).trim();
    const page = await browser.newPage();
    for (const [query, button, words] of JOURNEYS) {
      await page.goto(`${site}?${query}`);
      if (button) await click(page, button);
      await expect
        .poll(() => page.evaluate("document.querySelector('h2')?.textContent"), { timeout: 60_000 })
        .toContain(words);
    }
  } finally {
    server.kill('SIGTERM');
    await browser.close();
  }
});
