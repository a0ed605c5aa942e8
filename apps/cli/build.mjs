// Bundles the CLI and the site with all that they need, so that the package has no dependencies.
import { cpSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { format } from 'prettier';
import { transform } from 'sucrase';
import { bundle } from '../../scripts/bundle.mjs';
import { saveCodeCache } from './src/code-cache.ts';

const EXAMPLES = '../../examples';
const ENTRIES = {
  oddsmith: 'src/oddsmith.ts',
  program: 'src/program.ts',
  worker: 'src/worker.ts',
  'own-program': 'src/own/program.ts',
  'own-worker': 'src/own/worker.ts',
  football: '../football/bin/main.ts',
};
/** The bundles that `oddsmith` loads on its main thread. */
const CACHED = ['program', 'own-program', 'acorn', 'eslint-scope', 'sucrase'];
const text = (file) => readFileSync(file, 'utf8');
const examples = readdirSync(EXAMPLES).flatMap((file) => /(.*)\.ts$/.exec(file)?.[1] ?? []);

await bundle(ENTRIES, 'dist', {
  EXAMPLE_NAMES: JSON.stringify(examples),
});
for (const name of CACHED) saveCodeCache(`dist/${name}.js`);
cpSync('node_modules/@oddsmith/web/dist', 'dist/site', { recursive: true });

mkdirSync('dist/examples');
for (const name of examples) {
  const source = text(join(EXAMPLES, `${name}.ts`));
  const { code } = transform(source, { transforms: ['typescript'], disableESTransforms: true });
  writeFileSync(`dist/examples/${name}.ts`, source);
  writeFileSync(
    `dist/examples/${name}.js`,
    await format(code, { parser: 'babel', singleQuote: true, printWidth: 100 }),
  );
}

for (const folder of ['site', 'examples']) {
  writeFileSync(`dist/${folder}/package.json`, '{ "type": "module" }\n');
}
