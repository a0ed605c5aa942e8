// One page of the built site for a file of tests. Any error in its console fails a test.
import { readFileSync } from 'node:fs';
import { afterAll, afterEach, beforeAll, beforeEach, expect } from 'vitest';
import { launchChromium } from './browser.js';
import { ROOT, start } from './checkout.js';

export const WAIT = { timeout: 30_000 };
let server, browser, problems;
export let site, page;

/** Call it once, at the top of a file of tests. */
export function usePage() {
  beforeAll(async () => {
    browser = await launchChromium();
    server = start('./oddsmith web', ROOT);
    site = (await server.until('out', '\n')).trim();
    page = await (await browser.newContext()).newPage();
    page.setDefaultTimeout(WAIT.timeout);
    page.on('console', (message) => message.type() === 'error' && problems.push(message.text()));
    page.on('pageerror', (error) => problems.push(error.message));
    page.on(
      'request',
      (request) =>
        /^(blob:null|(blob:)?http:\/\/127\.0\.0\.1:)/.test(request.url()) ||
        problems.push(request.url()),
    );
  });
  afterAll(async () => {
    server?.kill('SIGTERM');
    await browser?.close();
  });
  beforeEach(() => void (problems = []));
  afterEach(() => expect(problems).toEqual([]));
}

export const headline = () => page.locator('h2').textContent();
export const eventually = (read, message) => expect.poll(read, { ...WAIT, message });
export const press = (name) => page.getByRole('button', { name, exact: true }).click();

export async function open(query, base = site) {
  await page.goto(`${base}?${query}`);
  await page.waitForSelector('h2');
  await page.waitForSelector('[data-status=running]', { state: 'detached' });
}

export async function type(label, text) {
  await page.getByLabel(label, { exact: true }).fill(text);
  await page.keyboard.press('Enter');
}

export async function download(output, format) {
  const [file] = await Promise.all([
    page.waitForEvent('download'),
    output.getByText(`Download ${format}`).click(),
  ]);
  return readFileSync(await file.path(), 'utf8');
}

export const param = (name) => new URL(page.url()).searchParams.get(name);
export const tab = (name) => page.getByRole('link', { name, exact: true }).click();
export const textOf = (selector) => page.locator(selector).first().textContent();

/** For a test that expects the browser to complain. Returns the complaints. */
export const takeProblems = () => problems.splice(0);

export const field = (label) => page.getByLabel(label, { exact: true });
export const valueOf = (label) => field(label).inputValue();
export const optionsOf = (label) => field(label).locator('option').allTextContents();
export const rowsOf = (title) =>
  page
    .locator('.card', { has: page.getByRole('heading', { name: title, exact: true }) })
    .locator('tr')
    .evaluateAll((rows) => rows.map((row) => [...row.cells].map((cell) => cell.textContent)));

/** Drags files or folders from the disk onto the page's title, as a person's mouse would. */
export async function drop(...files) {
  const session = await page.context().newCDPSession(page);
  await page.locator('h1').scrollIntoViewIfNeeded();
  const { x, y } = await page.locator('h1').boundingBox();
  for (const type of ['dragEnter', 'dragOver', 'drop']) {
    const data = { items: [], files, dragOperationsMask: 1 };
    await session.send('Input.dispatchDragEvent', { type, x: x + 5, y: y + 5, data });
  }
  await session.detach();
}

/** Whether all of the first element that the selector finds is on the screen. */
export const isInView = (selector) =>
  page
    .locator(selector)
    .first()
    .evaluate((element) => {
      const { top, bottom } = element.getBoundingClientRect();
      return top >= -1 && bottom <= globalThis.innerHeight + 1;
    });

/** What `setInputFiles` takes for a file that is not on the disk. */
export const file = (name, text) => ({ name, mimeType: 'text/plain', buffer: Buffer.from(text) });
