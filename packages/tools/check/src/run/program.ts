// Runs someone's program, and leaves none of its processes behind.
import { refuseFile } from '@oddsmith/kit';
import { existsSync } from 'node:fs';
import { isAbsolute, resolve as resolvePath, sep } from 'node:path';
import type { Ran, RunRequest } from './request.js';
import { startSession } from './session.js';

/** The file's name reaches the shell as a variable, so the shell never reads it as code. */
const VARIABLE = 'ODDSMITH_FILE';
/** A shell's exit codes for a command that it cannot start or cannot find. */
const UNSTARTED = [126, 127];
const KEPT_ERRORS = 4000;
/** How long to wait for the rest of the output, once the program has ended. */
const DRAIN_MS = 500;
/** A program whose CPU time exceeds this share of the limit was busy, even on a loaded machine. */
const BUSY = 0.25;
const LEAST_LOST = 0.1;
const MOST_EXTENSIONS = 4;

function withVariable(command: string): string {
  if (process.platform === 'win32') return command.replace(/"?\{\}"?/g, `"%${VARIABLE}%"`);
  return command.replace(/'\{\}'|"[^"]*"|\{\}/g, (part) =>
    part.startsWith('"') ? part.replaceAll('{}', `\${${VARIABLE}}`) : `"$${VARIABLE}"`,
  );
}

export function runProgram({
  command,
  file,
  folder,
  input,
  seconds,
  mostBytes,
  signal,
}: RunRequest): Promise<Ran> {
  signal.throwIfAborted();
  if (!existsSync(resolvePath(folder ?? '.', file)))
    throw refuseFile(file, 'cannot be run: there is no such file');
  // With ./ in front, the name is never taken for a flag or looked up on the PATH.
  const path = isAbsolute(file) ? file : `.${sep}${file}`;
  const { child, end, busySeconds } = startSession(withVariable(command), folder, {
    ...process.env,
    [VARIABLE]: path,
  });
  const chunks: Buffer[] = [];
  let [length, errors] = [0, ''];
  let stopped: Pick<Ran, 'ending' | 'wasBusy'> | undefined;
  const stop = (reason: typeof stopped): void => {
    stopped ??= reason;
    end();
  };
  const isWithinLimit = (chunk: Buffer): boolean => {
    length += chunk.length;
    if (length > mostBytes) stop({ ending: 'flood' });
    return length <= mostBytes;
  };
  const atLimit = (extensions: number): void => {
    const busy = busySeconds();
    const wasBusy = busy === undefined ? undefined : busy > BUSY * seconds;
    // A program that had to share the processor gets back the time that it lost.
    const lost = seconds - (busy ?? seconds);
    if (wasBusy && lost > LEAST_LOST * seconds && extensions > 0)
      timer = setTimeout(atLimit, 1000 * lost, extensions - 1);
    else stop({ ending: 'time-limit', wasBusy });
  };
  let timer = setTimeout(atLimit, 1000 * seconds, MOST_EXTENSIONS);
  signal.addEventListener('abort', end);
  child.stdout.on('data', (chunk: Buffer) => {
    if (isWithinLimit(chunk)) chunks.push(chunk);
  });
  child.stderr.on('data', (chunk: Buffer) => {
    if (isWithinLimit(chunk)) errors = (errors + String(chunk)).slice(-KEPT_ERRORS);
  });
  // A program need not read all that it is given.
  child.stdin.on('error', () => {}).end(input);
  child.on('exit', () => {
    clearTimeout(timer);
    end();
    setTimeout(
      () => [child.stdout, child.stderr].forEach((stream) => stream.destroy()),
      DRAIN_MS,
    ).unref();
  });

  return new Promise((resolve, reject) => {
    child.on('error', reject).on('close', (code, killedBy) => {
      clearTimeout(timer);
      signal.removeEventListener('abort', end);
      if (signal.aborted) return reject(signal.reason);
      const isUnstarted = UNSTARTED.includes(code ?? 0) && chunks.length === 0;
      const ending = code === 0 ? 'done' : isUnstarted ? 'unstarted' : 'crash';
      const detail = killedBy ?? `exit code ${code}`;
      resolve({
        bytes: Buffer.concat(chunks),
        savedAt: Date.now() / 1000,
        errors,
        ending,
        detail,
        ...stopped,
      });
    });
  });
}
