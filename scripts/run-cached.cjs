// Runs a bundle with V8's compiled code from an earlier run, which saves about a third of the start-up.
const { Buffer } = require('node:buffer');
const fs = require('node:fs');
const { createRequire } = require('node:module');
const path = require('node:path');
const { Script } = require('node:vm');
const { TOOLS } = require('./stamp.cjs');

function readCache(file, key) {
  try {
    const saved = fs.readFileSync(file);
    return key.equals(saved.subarray(0, key.length)) ? saved.subarray(key.length) : undefined;
  } catch {
    return undefined;
  }
}

function writeCache(file, key, script) {
  try {
    // Renamed into place, since another launch may be reading it.
    fs.writeFileSync(`${file}-${process.pid}`, Buffer.concat([key, script.createCachedData()]));
    fs.renameSync(`${file}-${process.pid}`, file);
  } catch {
    // A read-only checkout only starts more slowly.
  }
}

function runCached(bundle) {
  const file = path.join(TOOLS, `${path.basename(bundle)}.cache`);
  // V8 checks its own version, but of the source only the length.
  const { mtimeMs, ctimeMs } = fs.statSync(bundle);
  const key = Buffer.from(`${mtimeMs} ${ctimeMs}\n`);
  const cachedData = readCache(file, key);
  const source = fs.readFileSync(bundle, 'utf8').replace(/^#!/, '//');
  const wrapped = `(function (exports, require, module, __filename, __dirname) {${source}\n})`;
  const script = new Script(wrapped, { filename: bundle, cachedData });
  if (!cachedData || script.cachedDataRejected)
    process.once('exit', () => writeCache(file, key, script));
  const own = { exports: {} };
  script.runInThisContext()(own.exports, createRequire(bundle), own, bundle, path.dirname(bundle));
}

module.exports = { runCached };
