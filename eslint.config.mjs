import js from '@eslint/js';
import { defineConfig, globalIgnores } from 'eslint/config';
import { builtinModules } from 'node:module';
import tseslint from 'typescript-eslint';

const tests = ['**/*.test.ts', '**/test/**'];
const commonJs = ['**/*.cjs', 'oddsmith', 'Football', 'pnpm'];
const nodeImports = {
  regex: `^(node:.*|${builtinModules.join('|')})$`,
  message: 'This code also runs in a browser.',
};
const sidewaysImports = {
  regex: '^@oddsmith/(?!rng($|/))|/(\\w+-core|montecarlo|apps)/',
  message: 'Imports point one way: apps, then cores and montecarlo, then rng.',
};
const forbidImports = (...patterns) => ({ 'no-restricted-imports': ['error', { patterns }] });

export default defineConfig(
  globalIgnores(['**/dist/', '**/generated/', '.tools/']),
  js.configs.recommended,
  tseslint.configs.strict,
  {
    files: ['**/*.mjs', ...commonJs],
    languageOptions: { globals: { process: 'readonly', console: 'readonly', URL: 'readonly' } },
  },
  {
    files: commonJs,
    languageOptions: { sourceType: 'commonjs', globals: { __dirname: 'readonly' } },
    rules: { '@typescript-eslint/no-require-imports': 'off' },
  },
  {
    files: ['**/*.{ts,tsx}'],
    ignores: tests,
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
    },
  },
  {
    files: ['packages/*/src/**', 'apps/{commands,web}/src/**'],
    ignores: tests,
    rules: forbidImports(nodeImports),
  },
  { files: ['packages/montecarlo/src/node.ts'], rules: forbidImports(sidewaysImports) },
  {
    files: ['packages/*/src/**'],
    ignores: [...tests, 'packages/montecarlo/src/node.ts'],
    rules: forbidImports(nodeImports, sidewaysImports),
  },
  {
    files: ['packages/{rng,*-core}/src/**'],
    ignores: tests,
    rules: {
      'no-restricted-globals': ['error', 'console', 'process', 'Date', 'performance'],
      'no-restricted-properties': ['error', { object: 'Math', property: 'random' }],
    },
  },
);
