// Running under a limit on virtual memory, which cluster schedulers set as `ulimit -v` does.
import { once } from 'node:events';
import { existsSync, readFileSync } from 'node:fs';
import { SIGNALS } from './interrupt.js';

/** Only Linux has this file. */
const LIMITS = '/proc/self/limits';
/** Without this flag, which came with Node 20.15, each WebAssembly memory reserves 10 GB. */
const FLAG = '--disable-wasm-trap-handler';
/** A worker reserves about 150 MB of address space. The rest is for heaps and for Node itself. */
const BYTES_PER_THREAD = 500e6;

/** In bytes, or Infinity if there is no limit. */
function addressSpaceLimit(): number {
  const limits = existsSync(LIMITS) ? readFileSync(LIMITS, 'utf8') : '';
  return Number(/^Max address space +(\d+)/m.exec(limits)?.[1] ?? Infinity);
}

/** The most threads that may start. A worker that cannot reserve memory aborts the process. */
export function threadsThatFit(): number {
  return Math.ceil(addressSpaceLimit() / BYTES_PER_THREAD);
}

export function needsRestart(): boolean {
  if (addressSpaceLimit() === Infinity || process.execArgv.includes(FLAG)) return false;
  return process.allowedNodeEnvironmentFlags.has(FLAG);
}

/** Reruns the command in a child process with `FLAG`, which Node reads only at start-up. */
export async function restart(): Promise<void> {
  const { spawn } = await import('node:child_process');
  const args = [FLAG, ...process.execArgv, ...process.argv.slice(1)];
  const child = spawn(process.execPath, args, { stdio: 'inherit' });
  for (const name of SIGNALS) process.on(name, () => child.kill(name));
  await once(child, 'exit');
  process.exitCode = child.exitCode ?? undefined;
  for (const name of SIGNALS) process.removeAllListeners(name);
  if (child.signalCode) process.kill(process.pid, child.signalCode);
}
