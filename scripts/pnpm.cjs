// Runs the pinned pnpm, which it first fetches into .tools/: no root, no global install.
const fs = require('node:fs');
const path = require('node:path');
const { packageManager } = require('../package.json');
const { requireRegistry } = require('./registry.cjs');
const { spawn } = require('./spawn.cjs');
const { TOOLS } = require('./stamp.cjs');

const HOME = path.join(TOOLS, packageManager.replace('@', '-'));
const BIN = path.join(HOME, 'node_modules', '.bin');
/** Windows spells it Path. */
const PATH = Object.keys(process.env).find((name) => name.toUpperCase() === 'PATH') ?? 'PATH';

const env = {
  ...process.env,
  [PATH]: [BIN, process.env[PATH]].join(path.delimiter),

  TURBO_TELEMETRY_DISABLED: '1',
  TURBO_NO_UPDATE_NOTIFIER: '1',
};

function run(command, args, stdio, more) {
  const { status, error } = spawn(command, args, { env: { ...env, ...more }, stdio });
  if (error) throw new Error(`cannot run ${command}: ${error.message}`);
  return status ?? 1;
}

function fetchPnpm(log) {
  // Installed aside and then renamed, so that an interrupted download is never taken for a whole one.
  fs.mkdirSync(TOOLS, { recursive: true });
  const draft = `${HOME}-${process.pid}`;
  fs.mkdirSync(draft, { recursive: true });
  try {
    requireRegistry();
    fs.writeFileSync(path.join(draft, 'package.json'), '{}');
    const flags = ['--global=false', '--no-audit', '--no-fund', '--loglevel=error'];
    const status = run(
      'npm',
      ['install', '--prefix', draft, ...flags, packageManager],
      ['ignore', log, log],
    );
    if (status === 0 && !fs.existsSync(HOME)) fs.renameSync(draft, HOME);
    return status;
  } finally {
    fs.rmSync(draft, { recursive: true, force: true });
  }
}

/** Returns the exit code. `stdio` is 'inherit' or the descriptor of a log file. `more` adds to the environment. */
function pnpm(args, stdio, more) {
  const inherit = stdio === 'inherit';
  const fetched = fs.existsSync(HOME) ? 0 : fetchPnpm(inherit ? 2 : stdio);
  return (
    fetched || run(path.join(BIN, 'pnpm'), args, inherit ? stdio : ['ignore', stdio, stdio], more)
  );
}

/** Runs a script's work, and reports a failure on one line. */
function reporting(work) {
  try {
    work();
  } catch (error) {
    const isDenied = ['EACCES', 'EPERM', 'EROFS'].includes(error.code);
    const denied = `this checkout must be built, but ${error.path} cannot be written. Run this once as its owner, or in a copy.`;
    console.error(`oddsmith: ${isDenied ? denied : error.message}`);
    process.exitCode = 1;
  }
}

module.exports = { pnpm, reporting };
