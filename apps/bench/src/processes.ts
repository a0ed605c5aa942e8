import { spawnSync } from 'node:child_process';
import { mkdirSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';

export interface Sample {
  seconds: number;
  bytes?: number;
}

const path = (relative: string): string => fileURLToPath(new URL(relative, import.meta.url));
const ROOT = path('../../..');
const PEAK = ['--import', new URL('peak.js', import.meta.url).href];
export const BASELINE = path('../.reports/games');

function run(command: string, args: string[]): Sample & { printed: string } {
  // Node reads these certificates at every start, which can triple the time of `node -e 0`.
  const env = { ...process.env, NODE_EXTRA_CA_CERTS: undefined };
  const start = performance.now();
  const { status, output } = spawnSync(command, args, {
    env,
    cwd: ROOT,
    encoding: 'utf8',
    stdio: ['ignore', 'pipe', 'pipe', 'pipe'],
  });
  const seconds = (performance.now() - start) / 1000;
  if (status !== 0) throw new Error(`${command} ${args.join(' ')} failed: ${output?.[2]}`);
  return { seconds, bytes: Number(output[3]) || undefined, printed: output[1] ?? '' };
}

/** False if there is no g++. */
export function compileBaseline(): boolean {
  if (spawnSync('g++', ['--version']).error) return false;
  mkdirSync(dirname(BASELINE), { recursive: true });
  run('g++', ['-O2', '-o', BASELINE, path('../baseline/games.cpp')]);
  return true;
}

export function timeBaseline(game: string, games: number): Sample {
  return { seconds: parseFloat(run(BASELINE, [game, String(games)]).printed) / games };
}

export function timeInLibrary(name: string, milliseconds: number): Sample {
  const { printed, bytes } = run(process.execPath, [
    ...PEAK,
    path('time-one.js'),
    name,
    String(milliseconds),
  ]);
  return { seconds: Number(printed), bytes };
}

/** File names in `line` start from the project's root, and so does `checkout`, whose command is run. */
export function timeCommand(line: string, checkout: string = '.'): Sample & { printed: string } {
  const command = resolve(ROOT, checkout, 'apps/cli/dist/oddsmith.js');
  return run(process.execPath, [...PEAK, command, ...line.split(' ')]);
}

/** The time of one trial, with what the command takes to start taken off. */
export function timeTrial(line: string, trials: number, checkout?: string): Sample {
  const [many, one] = [trials, 1].map((count) =>
    timeCommand(`${line} --threads 1 --trials ${count}`, checkout),
  );
  return { seconds: (many.seconds - one.seconds) / trials };
}

export function timeScript(name: string, args: string[]): Sample & { printed: string } {
  return run(process.execPath, [...PEAK, path(`../baseline/${name}`), ...args]);
}

/** It takes no peak of memory, since loading the module for that would slow the start. */
export function timeStart(line: string): Sample {
  return run(process.execPath, line.split(' '));
}
