import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, mkdirSync, mkdtempSync, realpathSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, delimiter, join } from 'node:path';
import { afterAll } from 'vitest';

export const ROOT = join(import.meta.dirname, '..', '..');

const NOT_IN_A_CLONE = new Set([
  '.git',
  '.reports',
  '.tools',
  '.turbo',
  'dist',
  'generated',
  'node_modules',
]);

/** A stranger's environment: nothing that pnpm, turbo or this checkout has added. */
const ENV = {
  ...Object.fromEntries(
    Object.entries(process.env).filter(
      ([name]) =>
        !/^(npm_(?!config_(registry|cache))|pnpm_|turbo_|init_cwd|node_(env|path))/i.test(name),
    ),
  ),
  PATH: process.env.PATH.split(delimiter)
    .filter((folder) => !folder.startsWith(ROOT))
    .join(delimiter),
};

/** Returns a maker of empty folders outside the checkout, which go when the file's tests end. */
export function scratch() {
  const top = realpathSync(mkdtempSync(join(tmpdir(), 'oddsmith-')));
  afterAll(() => rmSync(top, { recursive: true, force: true }));
  return (name) => mkdirSync(join(top, name), { recursive: true }) && join(top, name);
}

/** Starts a shell line in a process group of its own. */
export function start(line, cwd, env = {}) {
  const child = spawn('bash', ['-eo', 'pipefail', '-c', line], {
    cwd,
    env: { ...ENV, ...env },
    detached: true,
    stdio: ['ignore', 'pipe', 'pipe'],
  });
  const seen = { out: '', err: '' };
  child.stdout.on('data', (data) => (seen.out += data));
  child.stderr.on('data', (data) => (seen.err += data));
  return {
    async until(stream, text) {
      while (!seen[stream].includes(text)) await once(child[`std${stream}`], 'data');
      return seen[stream];
    },
    kill: (signal) => process.kill(-child.pid, signal),
    ended: once(child, 'close').then(([status]) => ({ status, ...seen })),
  };
}

/** Runs a shell line that must succeed, and returns its output. */
export async function sh(line, cwd, env) {
  const { status, out, err } = await start(line, cwd, env).ended;
  if (status !== 0) throw new Error(`${line} exited with ${status}:\n${out}\n${err}`);
  return out;
}

/** Makes `folder` a repository of the working tree as it stands, committed or not. */
export async function cloneInto(folder) {
  cpSync(ROOT, folder, {
    recursive: true,
    filter: (path) => path === ROOT || !NOT_IN_A_CLONE.has(basename(path)),
  });
  await sh(
    'git init -qb main && git add -A && git -c user.name=test -c user.email=test@example.com commit -qm test',
    folder,
  );
  return folder;
}
