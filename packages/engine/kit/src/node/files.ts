import {
  closeSync,
  existsSync,
  fstatSync,
  openSync,
  readdirSync,
  readSync,
  statSync,
} from 'node:fs';
import { join } from 'node:path';
import type { Files } from '../host.js';
import { refuseFile } from '../settings/problem.js';
import { onInterrupt } from './interrupt.js';

const STDIN = '-';
const CHUNK = 2 ** 16;

const REASONS: Record<string, string> = {
  ENOENT: 'there is no such file',
  EISDIR: 'it is a folder; name the files in it',
  EACCES: 'permission is denied',
};

export function reasonOf(error: unknown): string {
  const { code = 'unknown error' } = error as NodeJS.ErrnoException;
  return REASONS[code] ?? code;
}

/** Reads a whole file, or returns null as soon as it proves longer than `mostBytes`. */
function readAtMost(descriptor: number, mostBytes: number): Buffer | null {
  // A pipe or a device reports no size, so the bytes are also counted as they are read.
  const { size } = fstatSync(descriptor);
  const chunks: Buffer[] = [];
  for (let length = 0; Math.max(length, size) <= mostBytes;) {
    const chunk = Buffer.allocUnsafe(Math.max(CHUNK, size - length));
    const got = readSync(descriptor, chunk);
    if (got === 0) return chunks.length === 1 ? chunks[0] : Buffer.concat(chunks);
    chunks.push(chunk.subarray(0, got));
    length += got;
  }
  return null;
}

/** Throws an InputError that names the file if it cannot be read, or is too big. */
export function readFile(file: string, mostBytes: number): Buffer {
  let descriptor: number | undefined;
  let bytes: Buffer | null;
  try {
    descriptor = openSync(file, 'r');
    bytes = readAtMost(descriptor, mostBytes);
  } catch (error) {
    throw refuseFile(file, `cannot be read: ${reasonOf(error)}`);
  } finally {
    if (descriptor !== undefined) closeSync(descriptor);
  }
  if (!bytes) throw refuseFile(file, `is past the limit of ${mostBytes / 1e6} MB`);
  return bytes;
}

/** Expands globs such as `part-*.json` if the shell has not. A glob without a match is kept. */
export async function expandPatterns(names: readonly string[]): Promise<string[]> {
  const isPattern = (name: string): boolean => /[*?[{]/.test(name) && !existsSync(name);
  if (!names.some(isPattern)) return [...names];
  const { globSync } = await import('tinyglobby');
  return names.flatMap((name) => {
    const pattern = process.platform === 'win32' ? name.replaceAll('\\', '/') : name;
    const matches = isPattern(name) ? globSync(pattern, { expandDirectories: false }) : [];
    return matches.length > 0 ? matches.sort() : name;
  });
}

async function readPipe(mostBytes: number): Promise<Buffer> {
  const chunks: Buffer[] = [];
  let length = 0;
  onInterrupt().addEventListener('abort', () => process.stdin.destroy());
  for await (const chunk of process.stdin as AsyncIterable<Buffer>) {
    length += chunk.length;
    if (length > mostBytes) throw refuseFile(STDIN, `is past the limit of ${mostBytes / 1e6} MB`);
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}

/** Lists a folder's files recursively, skipping hidden entries and symbolic links to folders. */
function filesIn(folder: string): string[] {
  const isFile = (path: string): boolean => existsSync(path) && statSync(path).isFile();
  try {
    const entries = readdirSync(folder, { withFileTypes: true }).filter(
      ({ name }) => !name.startsWith('.'),
    );
    return entries
      .sort((a, b) => a.name.localeCompare(b.name, 'en', { numeric: true }))
      .flatMap((entry) =>
        entry.isDirectory()
          ? filesIn(join(folder, entry.name))
          : [join(folder, entry.name)].filter(isFile),
      );
  } catch {
    // The caller will try to read the folder as a file, and report the error then.
    return [folder];
  }
}

export const FILES: Files = {
  async list(names) {
    return (await expandPatterns(names)).flatMap((name) => {
      if (!existsSync(name) || !statSync(name).isDirectory()) return name;
      const files = filesIn(name);
      if (files.length === 0) throw refuseFile(name, 'is a folder with no files in it');
      return files;
    });
  },
  async read(name, mostBytes) {
    if (name === STDIN) return { bytes: await readPipe(mostBytes), savedAt: Date.now() / 1000 };
    return { bytes: readFile(name, mostBytes), savedAt: statSync(name).mtimeMs / 1000 };
  },
};
