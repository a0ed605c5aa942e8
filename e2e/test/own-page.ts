// What the tests of the editor share.
import { page, site } from './page.js';

export const gameWith = (top, outcome = "'done'", members = '') => `${top}
export default {
  name: 'Mine', ${members}
  start: () => ({ face: 0 }),
  step(game, { die }) { game.face = die(6); },
  outcome: (game, settings) => (game.face ? ${outcome} : undefined),
};`;

export const editorOf = (tab = page) => tab.getByLabel("The game's code");

export async function follow(code, query = 'view=solve') {
  await page.goto('about:blank');
  await page.goto(`${site}?game=own&${query}#${new URLSearchParams({ code })}`);
  await page.getByText('nothing runs until you press Run').waitFor();
}

/** Leaves the browser with nothing stored but `items`. */
export async function storeOnly(items = {}) {
  await page.goto(`${site}?view=play`);
  await page.evaluate((entries) => {
    sessionStorage.clear();
    localStorage.clear();
    for (const [key, value] of entries) localStorage.setItem(key, value);
  }, Object.entries(items));
}
