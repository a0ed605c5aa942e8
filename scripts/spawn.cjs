const { spawnSync } = require('node:child_process');
const { ROOT } = require('./stamp.cjs');

/** Runs a command in the checkout. On Windows npm and pnpm are .cmd files, which only a shell may start. */
function spawn(command, args, options) {
  if (process.platform !== 'win32') return spawnSync(command, args, { cwd: ROOT, ...options });
  const quoted = (word) => (/^[\w./:=@-]+$/.test(word) ? word : `"${word}"`);
  return spawnSync([command, ...args].map(quoted).join(' '), {
    cwd: ROOT,
    ...options,
    shell: true,
  });
}

module.exports = { spawn };
