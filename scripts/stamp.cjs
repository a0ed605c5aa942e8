// Tells whether the build in this checkout is that of today's sources. Runs on every launch.
const fs = require('node:fs');
const path = require('node:path');

const ROOT = path.dirname(__dirname);
const TOOLS = path.join(ROOT, '.tools');
const CLI = path.join(ROOT, 'apps', 'cli', 'dist');
const STAMP = path.join(TOOLS, 'built');

const SOURCE_FILES = [
  'pnpm-lock.yaml',
  'tsconfig.base.json',
  'turbo.json',
  'scripts/build-wasm.mjs',
];
const SOURCE_FOLDERS = ['packages', 'apps'];
const NOT_SOURCE = /^(\.|(node_modules|dist|generated|test|bench|__snapshots__)$)|\.(test\.ts|md)$/;

function listSources(folder, files) {
  for (const entry of fs.readdirSync(`${ROOT}/${folder}`, { withFileTypes: true })) {
    if (NOT_SOURCE.test(entry.name)) continue;
    if (entry.isDirectory()) listSources(`${folder}/${entry.name}`, files);
    else if (entry.isFile()) files.push(`${folder}/${entry.name}`);
  }
}

function fingerprint() {
  const files = [...SOURCE_FILES];
  for (const folder of SOURCE_FOLDERS) listSources(folder, files);
  return files.map((file) => `${file} ${fs.statSync(`${ROOT}/${file}`).mtimeMs}\n`).join('');
}

function isBuilt() {
  return (
    fs.existsSync(STAMP) &&
    fs.existsSync(path.join(CLI, 'oddsmith.js')) &&
    fs.readFileSync(STAMP, 'utf8') === fingerprint()
  );
}

module.exports = { ROOT, TOOLS, CLI, STAMP, fingerprint, isBuilt };
