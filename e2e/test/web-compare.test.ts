// Distributions on one plot, the figures of Vary, and links that open at a result.
import { beforeEach, expect, test } from 'vitest';
import { expectTidy } from './layout.js';
import { follow, storeOnly } from './own-page.js';
import {
  eventually,
  field,
  headline,
  isInView,
  open,
  optionsOf,
  page,
  param,
  press,
  rowsOf,
  textOf,
  type,
  usePage,
} from './page.js';

usePage();
beforeEach(async () => {
  await page.setViewportSize({ width: 1400, height: 800 });
  await storeOnly();
});

async function openExample(name, view = 'solve') {
  await open(`game=own&view=${view}`);
  await page.getByLabel('Example').selectOption(name);
  await page.getByText(`oddsmith ${name}.ts`).waitFor();
}

/** Opens the page's address afresh, with more parameters. */
async function reopenWith(params) {
  const url = new URL(page.url());
  for (const [name, value] of Object.entries(params)) url.searchParams.set(name, value);
  await page.goto(url.href);
}

const rowOf = async (title, first) => (await rowsOf(title)).find(([name]) => name === first);

test('3d6 and 4d6 without the lowest are two lines on one plot, as chances or as "at least"', async () => {
  await openExample('ability-scores');
  await eventually(headline).toBe(
    'On average, 3d6 is 10.500 and 4d6 without the lowest is 12.245.',
  );
  await eventually(() =>
    page.locator('figure').first().locator('[aria-label=line] path').count(),
  ).toBe(2);
  // 17 is 3 of the 216 throws of three dice, and 54 of the 1,296 of four. 18 is 1 and 21 of them.
  expect(await rowOf('The results side by side', '17')).toEqual(['17', '1.39%', '4.17%']);
  await press('At least');
  await eventually(() => rowOf('The results side by side', '17')).toEqual(['17', '1.85%', '5.79%']);
  await expectTidy();
});

test('a simulated mean has its margin', async () => {
  await openExample('ability-scores', 'simulate');
  await eventually(headline).toMatch(/3d6 is 10\.\d+ ± 0\.018 and/);
});

test('a game without an end shows its rates', async () => {
  await openExample('busiest-square');
  await eventually(headline).toBe(
    'In the long run, “10” has the highest rate, 0.0533 points per step.',
  );
  expect(await rowOf('The long run', '0')).toEqual(['0', '0.0228']);
  await expectTidy();
});

test('Vary draws a distribution for each value, and the chance of at least any number', async () => {
  await openExample('highest-dice');
  await reopenWith({ vary: 'count=3,4', _figure: '>=17' });
  await eventually(() => rowOf('The distribution of the outcome as count varies', '18')).toEqual([
    '18',
    '0.46%',
    '1.62%',
  ]);
  expect(await rowsOf('The odds as count varies')).toEqual([
    ['count', 'at least 17'],
    ['3', '1.85%'],
    ['4', '5.79%'],
  ]);
  const figure = page.getByRole('combobox', { name: 'Figure' });
  expect((await figure.locator('option').allTextContents()).slice(-3)).toEqual([
    'Chance of 16',
    'Chance of 17',
    'Chance of 18',
  ]);
  await type('At least', '18');
  await eventually(() => rowOf('The odds as count varies', '4')).toEqual(['4', '1.62%']);
  await expectTidy();
  await type('At least', 'many');
  await eventually(() => textOf('.error')).toContain('no figure “>=many”');
  expect(await rowsOf('The odds as count varies')).toEqual([]);
});

test.each([
  ['result', 0, 'h2'],
  ['vary', 1, 'h3:text("The distribution of")'],
])('a copied link opens at its %s, on a phone', async (_, place, selector) => {
  await page.context().grantPermissions(['clipboard-read', 'clipboard-write']);
  await openExample('highest-dice');
  await reopenWith({ vary: 'count=3,4' });
  await page.getByText('The odds as count varies').waitFor();
  await page.getByText('Copy link').nth(place).click();
  await page.getByText('Copied').waitFor();
  const link = await page.evaluate('navigator.clipboard.readText()');
  await storeOnly();
  await page.setViewportSize({ width: 360, height: 640 });
  await page.goto(link);
  await eventually(() => param('_at')).toBe(null);
  expect(await isInView(selector)).toBe(true);
});

test('without a clipboard the link is shown', async () => {
  await open('view=solve&coins=2,1');
  await page.evaluate("Object.defineProperty(navigator, 'clipboard', { value: undefined })");
  await press('Copy link');
  expect(await field('The link, to copy by hand').inputValue()).toMatch(/^http.*coins=2,1/);
});

test('a result that is no number gets bars of its own', async () => {
  await follow(
    `export default { name: 'A', start: (_, { die }) => die(4), outcome: (n) => ({ n, isHigh: n > 3 }) };`,
  );
  await press('Run');
  await eventually(() => rowOf('isHigh', 'true')).toEqual(['true', '25.00%']);
  expect(await rowOf('n', '3')).toEqual(['3', '25.00%', '50.00%']);
});

test('long labels on an axis keep their signs', async () => {
  const start = '({ prize }, { chance }) => (chance(1 / 3000) ? prize - 1 : -1)';
  const code = `export default { name: 'A', settings: { prize: 3000 }, start: ${start}, outcome: (gain) => gain };`;
  await follow(code, 'view=solve&vary=prize=2999..3001');
  await press('Run');
  await eventually(async () =>
    (await rowsOf('The odds as prize varies')).map(([, mean]) => mean),
  ).toEqual(['mean outcome', '-0.000333', '0.000', '0.000333']);
  await expectTidy();
});

test('choices are in everyday words', async () => {
  await open('view=play&out=cannot-pay');
  const words = [...(await optionsOf('A player is out')), ...(await optionsOf('Generator'))];
  expect(words.join()).toMatch(/on failing to pay.*Python/);
  expect(words.join()).not.toMatch(/last-coin|seedrandom/);
});

test("a long tournament's plots come before its lists, with one point for each game", async () => {
  await open('game=football&view=play&n=99&day=999');
  const health = page.locator('figure', { hasText: 'Health' });
  expect((await health.boundingBox()).y).toBeLessThan(1500);
  await health.getByText('Table').click();
  await eventually(() => health.locator('tbody tr').count()).toBe(99);
});
