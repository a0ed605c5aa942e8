// A lock between runs of one script, which frees itself when its holder dies.
const fs = require('node:fs');
const path = require('node:path');

const POLL_MS = 200;

function isAlive(pid) {
  try {
    process.kill(pid, 0);
    // Where it can be seen, rule out a zombie, and a stranger that has since been given the same id.
    const command = `/proc/${pid}/cmdline`;
    return (
      !fs.existsSync(command) ||
      fs.readFileSync(command, 'utf8').includes(path.basename(process.argv[1]))
    );
  } catch {
    return false;
  }
}

/**
 * Each contender puts down a file named by its process id and then looks for others.
 * Whoever sees one takes its own away and tries again, so two never both go ahead.
 */
function withLock(folder, onWait, work) {
  const mine = path.join(folder, String(process.pid));
  fs.mkdirSync(folder, { recursive: true });
  for (let attempt = 0; ; attempt++) {
    fs.writeFileSync(mine, '');
    const others = fs
      .readdirSync(folder)
      .map(Number)
      .filter((pid) => pid !== process.pid);
    const dead = others.filter((pid) => !isAlive(pid));
    for (const pid of dead) fs.rmSync(path.join(folder, String(pid)), { force: true });
    if (dead.length === others.length) break;
    fs.rmSync(mine);
    if (attempt === 1) onWait();
    Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, POLL_MS * (1 + Math.random()));
  }
  try {
    work();
  } finally {
    fs.rmSync(mine, { force: true });
  }
}

module.exports = { withLock };
