// Installs, and builds the package whose folder is the argument if there is one, reporting on stderr.
const fs = require('node:fs');
const path = require('node:path');
const { withLock } = require('./lock.cjs');
const { pnpm, reporting } = require('./pnpm.cjs');
const { requireRegistry } = require('./registry.cjs');
const { ROOT, TOOLS, isBuilt, stampFile, stampText } = require('./stamp.cjs');

const LOG = path.join(TOOLS, 'build.log');
const INSTALLING = path.join(TOOLS, 'installing');

const say = (message) => console.error(`oddsmith: ${message}`);

function step(name, args, log) {
  say(`${name}...`);
  if (pnpm(args, log) !== 0) throw new Error(`${name} failed; the reason is in ${LOG}`);
}

function install(log) {
  // An install that never finished can leave half a package behind, which pnpm would trust.
  if (fs.existsSync(INSTALLING)) {
    fs.rmSync(path.join(ROOT, 'node_modules'), { recursive: true, force: true });
  }
  fs.writeFileSync(INSTALLING, '');
  // Without --ignore-scripts the root's prepare script would start this one again.
  const args = ['install', '--frozen-lockfile', '--ignore-scripts'];
  say('checking dependencies...');
  if (pnpm([...args, '--offline'], log) !== 0) {
    requireRegistry();
    step('installing dependencies', args, log);
  }
  fs.rmSync(INSTALLING);
}

function build() {
  const folder = process.argv[2];
  if (!folder) return install(fs.openSync(LOG, 'w'));
  if (isBuilt(folder)) return;
  const sources = stampText();
  const log = fs.openSync(LOG, 'w');
  fs.rmSync(stampFile(folder), { force: true });
  install(log);
  step('building', ['exec', 'turbo', 'run', 'build', `--filter=./${folder}`], log);
  fs.writeFileSync(stampFile(folder), sources);
}

reporting(() =>
  withLock(path.join(TOOLS, 'lock'), () => say('waiting for another build...'), build),
);
