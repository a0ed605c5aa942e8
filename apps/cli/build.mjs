// Bundles the CLI and the site with all that they need, so that the package has no dependencies.
import { build } from 'esbuild';
import { cpSync, readFileSync, rmSync, writeFileSync } from 'node:fs';

const text = (file) => readFileSync(file, 'utf8');

rmSync('dist', { recursive: true, force: true });
await build({
  entryPoints: ['src/oddsmith.ts', 'src/football.ts', 'src/worker.ts'],
  outdir: 'dist',
  bundle: true,
  platform: 'node',
  target: 'node20',
  // Both for the start-up time: Node loads CommonJS sooner than an ES module, and less text sooner.
  format: 'cjs',
  minify: true,
  logLevel: 'warning',
});
writeFileSync('dist/package.json', '{ "type": "commonjs" }\n');
cpSync('node_modules/@oddsmith/web/dist', 'dist/site', { recursive: true });

// seedrandom has no licence file: its terms open its source.
const seedrandom = text('../../packages/rng/node_modules/seedrandom/seedrandom.js')
  .split('*/')[0]
  .slice(2);
const commander = text('node_modules/commander/LICENSE');
writeFileSync('dist/licenses.txt', `commander\n\n${commander}\nseedrandom\n${seedrandom}`);
