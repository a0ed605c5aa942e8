import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { fileURLToPath } from 'node:url';

export const CLI = fileURLToPath(new URL('../dist/oddsmith.js', import.meta.url));

const words = (line) => (Array.isArray(line) ? line : line.split(' '));

export function run(line, { node = [], ...options } = {}) {
  const { status, stdout, stderr } = spawnSync(process.execPath, [...node, CLI, ...words(line)], {
    maxBuffer: 2 ** 28,
    ...options,
  });
  return { status, out: String(stdout ?? ''), err: String(stderr) };
}

export const json = (line, options) =>
  JSON.parse(run([...words(line), '--format', 'json'], options).out);

/** Starts a command. `ended` is what `run` would have returned. */
export function start(line, node = []) {
  const child = spawn(process.execPath, [...node, CLI, ...words(line)]);
  const seen = { out: '', err: '' };
  child.stdout.on('data', (data) => (seen.out += data));
  child.stderr.on('data', (data) => (seen.err += data));
  const until = async (stream, text) => {
    while (!seen[stream].includes(text)) await once(child[`std${stream}`], 'data');
    return seen[stream];
  };
  return { child, until, ended: once(child, 'close').then(([status]) => ({ status, ...seen })) };
}

/** Node's flags to run some code before the command does. */
export const preload = (code) => ['--import', `data:text/javascript,${encodeURIComponent(code)}`];

export const ROOT = fileURLToPath(new URL('../../..', import.meta.url));

/** Runs a line as a shell reads it, with `oddsmith` standing for the built command. */
export function shell(line, options) {
  const PATH = `${fileURLToPath(new URL('bin', import.meta.url))}:${process.env.PATH}`;
  const env = { ...process.env, NODE: process.execPath, CLI, PATH };
  const { status, stdout, stderr } = spawnSync('sh', ['-c', line], {
    env,
    maxBuffer: 2 ** 28,
    ...options,
  });
  return { status, out: String(stdout), err: String(stderr) };
}
