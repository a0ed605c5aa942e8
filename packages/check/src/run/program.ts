// Runs someone's program for `check --run`, and leaves none of its processes behind.
import { refuseFile } from '@oddsmith/kit';
import { spawn } from 'node:child_process';
import { existsSync } from 'node:fs';
import { isAbsolute, sep } from 'node:path';
import type { Ran, RunRequest } from './request.js';

/** The file's name reaches the shell as a variable, so the shell never reads it as code. */
const VARIABLE = 'ODDSMITH_FILE';
const IS_WINDOWS = process.platform === 'win32';
/** What a shell ends with if it cannot find or start a command. */
const UNSTARTED = [126, 127];
const KEPT_ERRORS = 4000;
/** How long to wait for the rest of the output, once the program and its group have ended. */
const DRAIN_MS = 500;

function withVariable(command: string): string {
  if (IS_WINDOWS) return command.replace(/"?\{\}"?/g, `"%${VARIABLE}%"`);
  return command.replace(/'\{\}'|"[^"]*"|\{\}/g, (part) =>
    part.startsWith('"') ? part.replaceAll('{}', `\${${VARIABLE}}`) : `"$${VARIABLE}"`,
  );
}

export function runProgram({
  command,
  file,
  input,
  seconds,
  mostBytes,
  signal,
}: RunRequest): Promise<Ran> {
  if (!existsSync(file)) throw refuseFile(file, 'cannot be run: there is no such file');
  // With a folder in front, the name is never taken for a flag or looked up on the PATH.
  const path = isAbsolute(file) ? file : `.${sep}${file}`;
  const child = spawn(withVariable(command), {
    shell: true,
    detached: !IS_WINDOWS,
    env: { ...process.env, [VARIABLE]: path },
  });
  const chunks: Buffer[] = [];
  let [length, errors] = [0, ''];
  let stoppedFor: Ran['ending'] | undefined;
  const killAll = (): void => {
    try {
      if (IS_WINDOWS) spawn('taskkill', ['/pid', String(child.pid), '/t', '/f']);
      else if (child.pid) process.kill(-child.pid, 'SIGKILL');
    } catch {
      // They have all ended already.
    }
  };
  const stop = (reason: Ran['ending']): void => {
    stoppedFor ??= reason;
    killAll();
  };
  const count = (chunk: Buffer): boolean => {
    length += chunk.length;
    if (length > mostBytes) stop('flood');
    return length <= mostBytes;
  };
  const timer = setTimeout(() => stop('time-limit'), 1000 * seconds);
  signal.addEventListener('abort', killAll);
  child.stdout.on('data', (chunk: Buffer) => count(chunk) && chunks.push(chunk));
  child.stderr.on(
    'data',
    (chunk: Buffer) => count(chunk) && (errors = (errors + String(chunk)).slice(-KEPT_ERRORS)),
  );
  // A program need not read all that it is given.
  child.stdin.on('error', () => {}).end(input);
  child.on('exit', () => {
    clearTimeout(timer);
    killAll();
    setTimeout(
      () => [child.stdout, child.stderr].forEach((stream) => stream.destroy()),
      DRAIN_MS,
    ).unref();
  });

  return new Promise((resolve, reject) => {
    child.on('error', reject).on('close', (code, killedBy) => {
      clearTimeout(timer);
      signal.removeEventListener('abort', killAll);
      if (signal.aborted) return reject(signal.reason);
      const isUnstarted = UNSTARTED.includes(code ?? 0) && chunks.length === 0;
      resolve({
        bytes: Buffer.concat(chunks),
        savedAt: Date.now() / 1000,
        errors,
        ending: stoppedFor ?? (code === 0 ? 'done' : isUnstarted ? 'unstarted' : 'crash'),
        detail: killedBy ?? `exit code ${code}`,
      });
    });
  });
}
