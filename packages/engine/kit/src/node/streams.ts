import { fstatSync, writeSync } from 'node:fs';
import { printable } from '../settings/problem.js';

const STDOUT = 1;
const STDERR = 2;

export function isTerminal(fd: typeof STDOUT | typeof STDERR): boolean {
  // Testing the descriptor first avoids loading Node's streams for a pipe or a file.
  return (
    fstatSync(fd).isCharacterDevice() &&
    (fd === STDOUT ? process.stdout : process.stderr).isTTY === true
  );
}

/** Retries partial writes. Node's own stream treats a partial write to a full disk as complete. */
function writeAll(fd: typeof STDOUT | typeof STDERR, text: string): void {
  // A worker has no terminal of its own, and writes straight to the descriptor.
  if (isTerminal(fd)) return void (fd === STDOUT ? process.stdout : process.stderr).write(text);
  const bytes = Buffer.from(text);
  for (let at = 0; at < bytes.length;) {
    try {
      at += writeSync(fd, bytes, at);
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== 'EAGAIN') throw error;
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 1);
    }
  }
}

/** Writes to stdout. If the reader closes the pipe, as `head` does, the program exits quietly. */
export function out(text: string): void {
  try {
    writeAll(STDOUT, text);
  } catch (cause) {
    const { code, message } = cause as NodeJS.ErrnoException;
    if (code === 'EPIPE') process.exit();
    throw new Error(
      `Cannot write the result: ${code === 'ENOSPC' ? 'the disk is full (no space left)' : message}.`,
      { cause },
    );
  }
}

export function err(text: string): void {
  try {
    writeAll(STDERR, text);
  } catch {
    // There is nowhere left to report this, and the result may still get through.
  }
}

export function notice(message: string): void {
  err(`oddsmith: ${printable(message)}\n`);
}
