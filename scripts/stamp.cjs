// Tells whether the build in this checkout is that of today's sources. Runs on every launch.
const fs = require('node:fs');
const path = require('node:path');

const ROOT = path.dirname(__dirname);
const TOOLS = path.join(ROOT, '.tools');
/** The package that has the two commands. Building it builds every library too. */
const CLI = 'apps/cli';

const SOURCE_FILES = [
  'pnpm-lock.yaml',
  'tsconfig.base.json',
  'turbo.json',
  'scripts/build-bin.mjs',
  'scripts/build-wasm.mjs',
  'scripts/bundle.mjs',
];
const SOURCE_FOLDERS = ['packages', 'apps', 'examples'];
const NOT_SOURCE = /^(\.|(node_modules|dist|generated|test|bench|__snapshots__)$)|\.(test\.ts|md)$/;

function listSources(folder, files) {
  for (const entry of fs.readdirSync(`${ROOT}/${folder}`, { withFileTypes: true })) {
    if (NOT_SOURCE.test(entry.name)) continue;
    if (entry.isDirectory()) listSources(`${folder}/${entry.name}`, files);
    else if (entry.isFile()) files.push(`${folder}/${entry.name}`);
  }
}

function sourceFiles() {
  const files = [...SOURCE_FILES];
  for (const folder of SOURCE_FOLDERS) listSources(folder, files);
  return files;
}

function timesOf(files) {
  return files.map((file) => `${file} ${fs.statSync(`${ROOT}/${file}`).mtimeMs}\n`).join('');
}

function hashOf(files) {
  const hash = require('node:crypto').createHash('sha256');
  for (const file of files) hash.update(`${file}\0`).update(fs.readFileSync(`${ROOT}/${file}`));
  return `${hash.digest('hex')}\n`;
}

/** The sources' hash, and then their times, which are quicker to check. */
function stampText() {
  const files = sourceFiles();
  return hashOf(files) + timesOf(files);
}

/** The file that says from which sources the package in `folder` was last built. */
function stampFile(folder) {
  return path.join(TOOLS, `built-${path.basename(folder)}`);
}

function isBuilt(folder) {
  const file = stampFile(folder);
  if (!fs.existsSync(file) || !fs.existsSync(path.join(ROOT, folder, 'dist'))) return false;
  const stamp = fs.readFileSync(file, 'utf8');
  const files = sourceFiles();
  if (stamp.slice(stamp.indexOf('\n') + 1) === timesOf(files)) return true;
  if (!stamp.startsWith(hashOf(files))) return false;
  try {
    // Renamed into place, since another launch may be reading it.
    fs.writeFileSync(`${file}-${process.pid}`, stampText());
    fs.renameSync(`${file}-${process.pid}`, file);
  } catch {
    // In a read-only checkout every launch compares the contents.
  }
  return true;
}

module.exports = { ROOT, TOOLS, CLI, isBuilt, stampFile, stampText };
