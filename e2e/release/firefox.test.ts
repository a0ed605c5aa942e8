// The main journeys in Firefox, where one is installed. Puppeteer can drive a stock Firefox, which Playwright cannot.
import { existsSync, readFileSync } from 'node:fs';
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

const ABILITY_SCORES = encodeURIComponent(
  readFileSync(join(ROOT, 'examples/ability-scores.ts'), 'utf8'),
);

const gameOf = (outcome) =>
  `export default { name: 'A', start: () => 1, outcome: () => '${outcome}' }`;
/** What each released page kept in the browser, by the outcome of its draft. */
const STORED = {
  unnamed: { 'oddsmith draft': gameOf('unnamed'), 'oddsmith ran': gameOf('unnamed') },
  named: {
    'oddsmith game mine': JSON.stringify({ text: gameOf('named'), ran: gameOf('named') }),
    'oddsmith latest': 'mine',
  },
};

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
  ['game=own&view=solve&goal=10&vary=goal=5..10:5&_figure=first', null, 'first'],
  [
    `game=own&view=solve#code=${ABILITY_SCORES}`,
    { selector: 'button', text: 'At least' },
    '12.245',
  ],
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
    const headline = () => page.evaluate("document.querySelector('h2')?.textContent");
    for (const [query, button, words] of JOURNEYS) {
      await page.goto(`${site}?${query}`);
      if (button) await click(page, button);
      await expect.poll(headline, { timeout: 60_000 }).toContain(words);
    }
    for (const [outcome, items] of Object.entries(STORED)) {
      await page.goto(`${site}?view=play`);
      await page.evaluate(
        `sessionStorage.clear(); localStorage.clear(); Object.assign(localStorage, ${JSON.stringify(items)}); 0`,
      );
      await page.goto(`${site}?game=own&view=solve`);
      await expect.poll(headline, { timeout: 60_000 }).toContain(`is ${outcome},`);
    }
  } finally {
    server.kill('SIGTERM');
    await browser.close();
  }
});
