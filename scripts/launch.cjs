const path = require('node:path');

const { runCached } = require('./run-cached.cjs');
const { CLI, isBuilt } = require('./stamp.cjs');

/** Builds if need be, and exits if that fails. Leaves stdin and stdout untouched. */
function ensureBuilt() {
  if (isBuilt()) return;
  process.once('SIGINT', () => {}); // Ctrl-C reaches the builder too, and its end is ours.
  // The builder is a process of its own, so that its lock lasts as long as its work does.
  const { status, signal } = require('node:child_process').spawnSync(
    process.execPath,
    [path.join(__dirname, 'build.cjs')],
    { stdio: ['ignore', 2, 2] },
  );
  if (status !== 0) process.exit(signal === 'SIGINT' ? 130 : 1);
  process.removeAllListeners('SIGINT');
}

function launch(program) {
  ensureBuilt();
  runCached(path.join(CLI, program));
}

module.exports = { ensureBuilt, launch };
