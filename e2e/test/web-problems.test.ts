// On a phone, whatever is wrong or has been asked for is on the screen.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeEach, expect, test } from 'vitest';
import { ROOT } from './checkout.js';
import { storeOnly } from './own-page.js';
import { eventually, file, isInView, open, page, press, site, textOf, usePage } from './page.js';

usePage();
beforeEach(() => page.setViewportSize({ width: 360, height: 640 }));

/** Small settings for each game, so that its results come at once. */
const GAMES = {
  fortune: 'coins=2,1',
  love: 'size=2',
  football: 'n=1&squads=examples/squads.csv&club1=Ashby&club2=Kelby',
  league: 'results=examples/results.csv',
  own: 'goal=5',
};
const SCREENS = Object.keys(GAMES).flatMap((game) =>
  ['play', 'simulate', 'solve', ...(['fortune', 'love'].includes(game) ? ['check'] : [])].map(
    (view) => [game, view],
  ),
);

const BAD = '-=x=-';
/** Any text is a seed, or a list of other names for the players. */
const TAKE_ANY_TEXT = ['seed', 'names'];

const enter = (input, text) => input.fill(text).then(() => page.keyboard.press('Enter'));

/** Whether a message about the field is in view, or else the button that repeats it and leads to it. */
async function isTold(name) {
  for (const selector of [`[data-field=${name}] .error`, '.refusal', '.peek']) {
    if ((await page.locator(selector).count()) > 0 && (await isInView(selector))) return true;
  }
  return false;
}

test.each(SCREENS)(
  'every field of %s %s explains a bad value in view',
  { timeout: 180_000 },
  async (game, view) => {
    await storeOnly();
    const query = `game=${game}&view=${view}&${GAMES[game]}&trials=10`;
    await open(query);
    const all = await page
      .locator('[data-field]')
      .evaluateAll((fields) => fields.map((one) => one.dataset.field));
    const names = all.filter((name) => !TAKE_ANY_TEXT.includes(name));
    expect(names.length).toBeGreaterThan(0);
    const inputOf = (name) =>
      page.locator(`[data-field=${name}] input:is([id]:not([type]), [type=file])`).first();
    // A list or a switch can get a bad value only from a link.
    const byLink = [];
    for (const name of names) {
      const input = inputOf(name);
      if ((await input.count()) === 0) {
        byLink.push(name);
        continue;
      }
      // The field stands at the very foot of the screen, so that its message begins below it.
      await input.evaluate((one) =>
        globalThis.scrollBy(0, one.getBoundingClientRect().bottom - 640),
      );
      const isFile = (await input.getAttribute('type')) === 'file';
      const [address, text] = [page.url(), await input.inputValue()];
      await (isFile ? input.setInputFiles(file('bad.csv', BAD)) : enter(input, BAD));
      await eventually(() => isInView(`[data-field=${name}] .error`), name).toBe(true);
      await (page.url() === address ? enter(input, text) : page.goBack());
      await page.waitForSelector('.error', { state: 'detached' });
    }
    for (const name of byLink) {
      await page.goto(`${site}?${query}&${name}=${encodeURIComponent(BAD)}`);
      await page.waitForSelector(`[data-field=${name}] .error`);
      await eventually(() => isTold(name), name).toBe(true);
    }
  },
);

test('the chances from here come into view', async () => {
  await open('view=play&move=3');
  await press('Chances from here');
  await eventually(() => isInView('figure .plot svg')).toBe(true);
});

test('a line that needs a look is marked, however far down it is', async () => {
  const output = readFileSync(join(ROOT, 'examples/outputs/fortune.txt'), 'utf8');
  // Fred's row of the table of wins is line 127, and then 327.
  const padded = '\n'.repeat(200) + output.replace('Fred\t5\t316\t3.16%', 'Fred\t??\t3x');
  await open('view=check');
  await page.locator('#outputs').setInputFiles(file('odd.txt', padded));
  expect(await textOf('.listing div:has(mark.doubt)')).toMatch(/^327Fred.*needs a look/);
});
