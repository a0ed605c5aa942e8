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
