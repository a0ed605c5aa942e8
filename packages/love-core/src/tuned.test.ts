import { afterEach, expect, test, vi } from 'vitest';

afterEach(() => {
  vi.doUnmock('./rules.js');
  vi.resetModules();
});

test.each([
  [
    'ties go to the Rival',
    ({ winnerOf }) => ({ winnerOf: (turns) => winnerOf(turns).replace('tie', 'rival') }),
  ],
  [
    'only the last turn counts',
    ({ winnerOf }) => ({ winnerOf: (turns) => winnerOf(turns.slice(-1)) }),
  ],
  [
    'the Player has a handicap',
    ({ scoreTurn }) => ({
      scoreTurn: (...points) => ({ ...scoreTurn(...points), playerDistance: 9 }),
    }),
  ],
])('if %s, simulate and solve decline', async (_change, changed) => {
  vi.resetModules();
  vi.doMock('./rules.js', async (original) => ({
    ...(await original()),
    ...changed(await original()),
  }));
  const { createSimulation, solve } = await import('./index.js');
  expect(() => solve({ size: 2 })).toThrow('only play follows them');
  expect(() => createSimulation({ seed: 8 })).toThrow('only play follows them');
});
