// Loads a bundle with the code cache that the build saved beside it, so that V8 need not parse it
// on every run. Another version of Node rejects the cache by itself, and compiles the source.
import { readFileSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { Script } from 'node:vm';

function compile(file: string, cachedData?: Buffer): Script {
  const code = `(function (module, exports, require, __filename, __dirname) {${readFileSync(file, 'utf8')}\n})`;
  return new Script(code, { filename: file, cachedData });
}

export function saveCodeCache(file: string): void {
  writeFileSync(`${file}.cache`, compile(file).createCachedData());
}

const loaded = new Map<string, { exports: unknown }>();

/** Works like `require` for a bundle, and for the bundles that it requires from its own folder. */
export function requireBundle(file: string): unknown {
  const known = loaded.get(file);
  if (known) return known.exports;
  const module = { exports: {} };
  loaded.set(file, module);
  const folder = dirname(file);
  const requireOther = createRequire(file);
  const require = (name: string): unknown =>
    name.startsWith('./') ? requireBundle(join(folder, name)) : requireOther(name);
  const run = compile(file, readFileSync(`${file}.cache`)).runInThisContext();
  run(module, module.exports, require, file, folder);
  return module.exports;
}
