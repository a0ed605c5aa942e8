// Bundles the CLI with all that it needs, so that its package has no dependencies.
import { build } from 'esbuild';
import { rmSync, writeFileSync } from 'node:fs';

rmSync('dist', { recursive: true, force: true });
await build({
  entryPoints: ['src/oddsmith.ts', 'src/football.ts', 'src/worker.ts'],
  outdir: 'dist',
  bundle: true,
  platform: 'node',
  target: 'node20',
  // Node starts CommonJS sooner than an ES module, and most commands are over in a blink.
  format: 'cjs',
  logLevel: 'warning',
});
writeFileSync('dist/package.json', '{ "type": "commonjs" }\n');
