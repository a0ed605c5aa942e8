const { spawn } = require('./spawn.cjs');

const WAIT_MS = 12_000;

/** Throws if npm's registry is out of reach. An install would retry in silence for minutes. */
function requireRegistry() {
  const { status, stderr, error } = spawn(
    'npm',
    ['ping', '--fetch-retries=0', `--fetch-timeout=${WAIT_MS}`, '--loglevel=error'],
    { encoding: 'utf8', timeout: 1.5 * WAIT_MS, killSignal: 'SIGKILL' },
  );
  if (error?.code === 'ENOENT') throw new Error('cannot install: npm is not on the PATH.');
  const code = /\bcode (\w+)/.exec(stderr)?.[1];
  // A mirror that answers a ping with an HTTP error is in reach all the same.
  if (status === 0 || /^E4\d\d$/.test(code)) return;
  throw new Error(
    `cannot install: the npm registry is out of reach (${code ?? 'no answer'}). Check the network, any proxy, and "npm config get registry".`,
  );
}

module.exports = { requireRegistry };
