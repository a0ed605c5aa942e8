import { ESLint } from 'eslint';
import { expect, test } from 'vitest';
import { ROOT } from './checkout.js';

const eslint = new ESLint({ cwd: ROOT });

test.each([
  ["import '@oddsmith/fortune-core';", 1],
  ["import '../../fortune-core/src/rules.js';", 1],
  ["import '@oddsmith/montecarlo';", 1],
  ["import 'node:fs';", 1],
  ["import 'crypto';", 1],
  ['export const luck = Math.random();', 1],
  ['export const now = Date.now();', 1],
  ["import '@oddsmith/rng';", 0],
])('in a core, %s has %d errors', async (code, errors) => {
  const [{ messages }] = await eslint.lintText(code, { filePath: 'packages/love-core/src/new.ts' });
  expect(messages.filter(({ ruleId }) => ruleId?.startsWith('no-restricted'))).toHaveLength(errors);
});

test.each([
  ['packages/love-core/src/new.ts', "import '@oddsmith/kit';", 1],
  ['packages/love-core/src/new.ts', "import './definition/index.js';", 1],
  ['packages/love-core/src/definition/new.ts', "import '@oddsmith/kit';", 0],
  ['packages/game/src/new.ts', "import '@oddsmith/love-core';", 1],
  ['apps/cli/src/new.ts', "import '@oddsmith/love-core/game';", 1],
  ['apps/cli/src/new.ts', "export const is = process.title === 'fortune';", 1],
  ['packages/game/src/new.ts', 'export const sizes = { love: 5 };', 1],
])('in %s, %s has %d errors', async (filePath, code, errors) => {
  const [{ messages }] = await eslint.lintText(code, { filePath });
  expect(messages.filter(({ ruleId }) => ruleId?.startsWith('no-restricted'))).toHaveLength(errors);
});
