// Bundles the CLI and the site with all that they need, so that the package has no dependencies.
import { build } from 'esbuild';
import { cpSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { format } from 'prettier';
import { transform } from 'sucrase';

const EXAMPLES = '../../examples';
const text = (file) => readFileSync(file, 'utf8');
const examples = readdirSync(EXAMPLES).flatMap((file) => /(.*)\.ts$/.exec(file)?.[1] ?? []);

rmSync('dist', { recursive: true, force: true });
const { metafile } = await build({
  entryPoints: ['src/oddsmith.ts', 'src/football.ts', 'src/worker.ts', 'src/compile.ts'],
  outdir: 'dist',
  bundle: true,
  platform: 'node',
  target: 'node20',
  // Both for the start-up time: Node loads CommonJS sooner than an ES module, and less text sooner.
  format: 'cjs',
  minify: true,
  // The launchers run the bundle as a plain script, which has no import().
  supported: { 'dynamic-import': false },
  // The module of a package may ask for its own address, which CommonJS gives as a path.
  define: { EXAMPLE_NAMES: JSON.stringify(examples), 'import.meta.url': '__filename' },
  metafile: true,
  logLevel: 'warning',
});
writeFileSync('dist/package.json', '{ "type": "commonjs" }\n');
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

function licenceIn(folder) {
  const file = readdirSync(folder).find((name) => /^licen[cs]e/i.test(name));
  // seedrandom has no licence file: its terms open its source.
  return file
    ? text(join(folder, file))
    : text(join(folder, 'seedrandom.js')).split('*/')[0].slice(2);
}

const bundled = Object.keys(metafile.inputs).flatMap(
  (file) => /.*node_modules\/(@[^/]+\/)?[^/]+/.exec(file)?.[0] ?? [],
);
const licences = [...new Set(bundled)].map(
  (folder) => `${folder.split('node_modules/').at(-1)}\n\n${licenceIn(folder)}`,
);
writeFileSync('dist/licenses.txt', licences.join('\n'));
