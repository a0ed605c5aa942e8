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
/** Forbids every package of this repository but the `allowed` ones, and paths into any. */
const onlyPackages = (allowed) => ({
  regex: `^@oddsmith/(?!(${allowed})($|/))|/(\\w+-core|montecarlo|game|apps)/(src|dist)/`,
  message: 'Imports point one way: apps, cores, game, montecarlo, rng.',
});
const definitionImports = {
  regex: '(^|/)definition/',
  message: "A core's main entry needs rng alone.",
};
const coreImports = {
  regex: '\\w+-core',
  message: 'Only apps/games lists the games. Take them from @oddsmith/games.',
};
const GAME_NAME = '/^(football|fortune|love|league)( |$)/';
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
  ...[
    [['apps/{games,web}/src/**'], nodeImports],
    [['apps/cli/src/**'], coreImports],
    [['packages/{rng,montecarlo}/src/**'], nodeImports, onlyPackages('rng')],
    [['packages/montecarlo/src/node.ts'], onlyPackages('rng')],
    [['packages/game/src/**'], nodeImports, onlyPackages('rng|montecarlo')],
    [['packages/*-core/src/**'], nodeImports, onlyPackages('rng'), definitionImports],
    [['packages/*-core/src/definition/**'], nodeImports, onlyPackages('rng|game')],
  ].map(([files, ...patterns]) => ({ files, ignores: tests, rules: forbidImports(...patterns) })),
  {
    files: ['apps/cli/src/**', 'packages/game/src/**'],
    // The Football command is, by its name, one game's.
    ignores: [...tests, 'apps/cli/src/football.ts'],
    rules: {
      'no-restricted-syntax': [
        'error',
        {
          selector: `Literal[value=${GAME_NAME}], TemplateElement[value.raw=${GAME_NAME}], Identifier[name=${GAME_NAME}]`,
          message: 'This code knows no game by name.',
        },
      ],
    },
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
