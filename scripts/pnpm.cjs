// Runs the pinned pnpm, which it first fetches into .tools/: no root, no global install.
const { spawnSync } = require('node:child_process');
const fs = require('node:fs');
const path = require('node:path');
const { packageManager } = require('../package.json');
const { ROOT, TOOLS } = require('./stamp.cjs');

const HOME = path.join(TOOLS, packageManager.replace('@', '-'));
const BIN = path.join(HOME, 'node_modules', '.bin');

const env = {
  ...process.env,
  PATH: [BIN, process.env.PATH].join(path.delimiter),
  TURBO_TELEMETRY_DISABLED: '1',
  TURBO_NO_UPDATE_NOTIFIER: '1',
};

function run(command, args, stdio) {
  const { status, error } = spawnSync(command, args, { cwd: ROOT, env, stdio });
  if (error) throw new Error(`cannot run ${command}: ${error.message}`);
  return status ?? 1;
}

function fetchPnpm(log) {
  // Installed aside and then renamed, so that an interrupted download is never taken for a whole one.
  fs.mkdirSync(TOOLS, { recursive: true });
  const draft = fs.mkdtempSync(`${HOME}-`);
  fs.writeFileSync(path.join(draft, 'package.json'), '{}');
  const flags = ['--global=false', '--no-audit', '--no-fund', '--loglevel=error'];
  const status = run(
    'npm',
    ['install', '--prefix', draft, ...flags, packageManager],
    ['ignore', log, log],
  );
  if (status === 0 && !fs.existsSync(HOME)) fs.renameSync(draft, HOME);
  fs.rmSync(draft, { recursive: true, force: true });
  return status;
}

/** Returns the exit code. `stdio` is 'inherit' or the descriptor of a log file. */
function pnpm(args, stdio) {
  const inherit = stdio === 'inherit';
  const fetched = fs.existsSync(HOME) ? 0 : fetchPnpm(inherit ? 2 : stdio);
  return fetched || run(path.join(BIN, 'pnpm'), args, inherit ? stdio : ['ignore', stdio, stdio]);
}

module.exports = { pnpm };
