const path = require('node:path');

const { CLI, ROOT, isBuilt } = require('./stamp.cjs');

/** Exits if the builder fails. Leaves stdin and stdout untouched. */
function runBuilder(args) {
  process.once('SIGINT', () => {}); // Ctrl-C reaches the builder too, and its end is ours.
  // The builder is a process of its own, so that its lock lasts as long as its work does.
  const { status, signal } = require('node:child_process').spawnSync(
    process.execPath,
    [path.join(__dirname, 'build.cjs'), ...args],
    { stdio: ['ignore', 2, 2] },
  );
  if (status !== 0) process.exit(signal === 'SIGINT' ? 130 : 1);
  process.removeAllListeners('SIGINT');
}

function ensureInstalled() {
  runBuilder([]);
}

function ensureBuilt(folder = CLI) {
  if (!isBuilt(folder)) runBuilder([folder]);
}

function launch(program, folder = CLI) {
  ensureBuilt(folder);
  require(path.join(ROOT, folder, 'dist', program));
}

module.exports = { ensureBuilt, ensureInstalled, launch };
