// No game that a visitor has written is lost.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeEach, expect, test } from 'vitest';
import { scratch } from './checkout.js';
import { editorOf, follow, gameWith, storeOnly } from './own-page.js';
import {
  drop,
  eventually,
  headline,
  open,
  page,
  press,
  site,
  tab,
  textOf,
  usePage,
} from './page.js';

usePage();
beforeEach(() => storeOnly());

const folder = scratch();
const saying = (word) => gameWith('', `'${word}'`);
const drafts = (where = page) => where.getByLabel('Your drafts');
const draftNames = () => drafts().locator('option:enabled').allTextContents();

async function writeAndRun(word) {
  await editorOf().fill(saying(word));
  await press('Run');
  await eventually(headline).toContain(word);
}

test("a draft outlasts an example, a friend's link and a reload", async () => {
  await open('game=own&view=solve');
  await writeAndRun('mine');
  await page.getByLabel('Example').selectOption('craps');
  await eventually(headline).toContain('50.71%');
  await follow(saying('theirs'));
  await press('Run');
  await eventually(headline).toContain('theirs');
  await open('game=own&view=solve');
  expect(await draftNames()).toEqual(['from a link', 'my starter']);
  await drafts().selectOption('my starter');
  await eventually(headline).toContain('mine');
});

test('two tabs on one draft each keep their own changes', async () => {
  await open('game=own&view=solve');
  await writeAndRun('first');
  const other = await page.context().newPage();
  await other.goto(`${site}?game=own&view=solve`);
  await editorOf(other).fill(saying('there'));
  await other.close();
  await writeAndRun('here');
  expect(await textOf('[role=status]')).toContain('kept as “my starter 2”');
  await drafts().selectOption('my starter');
  await eventually(() => textOf('.cm-content')).toContain('there');
});

test('the one draft of an earlier release opens whole, with the results of what was run', async () => {
  await storeOnly({ 'oddsmith draft': saying('typed'), 'oddsmith ran': saying('tried') });
  for (let visit = 0; visit < 2; visit++) {
    await open('game=own&view=solve');
    expect(await headline()).toContain('tried');
    expect(await editorOf().innerText()).toMatch(/export default[^]*'typed'[^]*};/);
    expect(await draftNames()).toEqual(['my draft']);
  }
});

test('a shared game outlasts a change of tab, and still waits for its click', async () => {
  await follow(saying('theirs'));
  for (const name of ['Simulate', 'Football', 'Your own game']) await tab(name);
  await eventually(() => decodeURIComponent(page.url())).toContain('theirs');
  await editorOf().pressSequentially('/**/');
  await page.goto(`${site}?game=own&view=solve`);
  await page.getByText('came in a link').waitFor();
  expect(await textOf('.cm-content')).toContain('theirs');
  expect(await page.locator('iframe, h2').count()).toBe(0);
});

test('a draft is renamed, and deleted only after a yes', async () => {
  await open('game=own&view=solve');
  await writeAndRun('mine');
  page.once('dialog', (dialog) => dialog.accept('<b>dice'));
  await press('Rename');
  page.once('dialog', (dialog) => dialog.dismiss());
  await press('Delete');
  expect(await draftNames()).toEqual(['<b>dice']);
  page.once('dialog', (dialog) => dialog.accept());
  await press('Delete');
  await eventually(draftNames).toEqual([]);
  expect(await page.locator('main :focus').count()).toBe(1);
});

test('a dropped file becomes a draft of its own', async () => {
  await open('game=own&view=solve');
  await writeAndRun('mine');
  const file = join(folder('dropped'), 'cards.ts');
  writeFileSync(file, saying('dropped').replaceAll('\n', '\r\n'));
  await drop(file);
  await eventually(draftNames).toEqual(['cards', 'my starter']);
  await press('Run');
  await eventually(headline).toContain('dropped');
});

test('Back returns to the results of the run before, and says that the editor is ahead', async () => {
  await open('game=own&view=solve');
  await writeAndRun('first');
  await writeAndRun('second');
  await page.goBack();
  await eventually(headline).toContain('first');
  expect(await textOf('.cm-content')).toContain('second');
  expect(await textOf('.result .notice')).toContain('of an earlier text');
  await page.goForward();
  await eventually(headline).toContain('second');
});

test('a copy leaves its draft as it was', async () => {
  await open('game=own&view=solve');
  await writeAndRun('first');
  await press('Copy');
  await writeAndRun('second');
  await drafts().selectOption('my starter');
  await eventually(headline).toContain('first');
});
