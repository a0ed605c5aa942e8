import axe from 'axe-core';
import { expect } from 'vitest';
import { eventually, page } from './page.js';

/** Text that leaves the page or its card, and plot labels that touch each other or are cut off. */
function layoutFaults() {
  const faults =
    document.documentElement.scrollWidth > innerWidth ? ['the page scrolls sideways'] : [];
  for (const card of document.querySelectorAll('.card'))
    if (card.scrollWidth > card.clientWidth) faults.push(card.textContent);
  for (const plot of document.querySelectorAll('.plot svg')) {
    const frame = plot.getBoundingClientRect();
    const labels = [...plot.querySelectorAll('text')].map((text) => [
      text.textContent,
      text.getBoundingClientRect(),
    ]);
    labels.forEach(([text, a], i) => {
      if (a.left < frame.left - 1 || a.right > frame.right + 1 || a.bottom > frame.bottom + 1)
        faults.push(`${text} is cut off`);
      const hit = labels
        .slice(0, i)
        .find(
          ([, b]) =>
            a.left < b.right && b.left < a.right && a.top + 2 < b.bottom && b.top + 2 < a.bottom,
        );
      if (hit) faults.push(`${text} overlaps ${hit[0]}`);
    });
  }
  return faults;
}

/** Narrow and dark, and then wide and light. */
export async function expectTidy() {
  await page.evaluate(axe.source);
  for (const [width, colorScheme] of [
    [360, 'dark'],
    [1600, 'light'],
  ]) {
    await page.setViewportSize({ width, height: 800 });
    await page.emulateMedia({ colorScheme });
    await eventually(() => page.evaluate(layoutFaults)).toEqual([]);
    const { violations } = await page.evaluate('axe.run({ resultTypes: ["violations"] })');
    const serious = violations.filter(
      ({ impact }) => impact === 'serious' || impact === 'critical',
    );
    expect(serious.map(({ id, nodes }) => `${id}: ${nodes[0].html}`)).toEqual([]);
  }
}
