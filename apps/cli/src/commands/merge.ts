import { merge, readPart, refuse, type Part } from '@oddsmith/commands';
import { closeSync, openSync, readSync } from 'node:fs';
import { print, type Context } from '../context.js';
import { decode } from '../decode.js';
import { notice } from '../streams.js';

/** The largest real part, football's with hundreds of scorelines, is a small fraction of this. */
const LARGEST_PART = 4e6;

const REASONS: Record<string, string> = {
  ENOENT: 'there is no such file',
  EISDIR: 'it is a folder; name the files in it',
  EACCES: 'permission is denied',
};

/** Reads no more than fits `buffer`, whatever the file is. */
function readInto(buffer: Buffer, file: string): Buffer {
  let fd: number | undefined;
  try {
    fd = openSync(file, 'r');
    let length = 0;
    for (let got = -1; got !== 0; length += got)
      got = readSync(fd, buffer, length, buffer.length - length, null);
    return buffer.subarray(0, length);
  } catch (error) {
    const { code = 'unknown error' } = error as NodeJS.ErrnoException;
    throw refuse(file, `cannot be read: ${REASONS[code] ?? code}`);
  } finally {
    if (fd !== undefined) closeSync(fd);
  }
}

function* readParts(files: readonly string[]): Generator<Part> {
  const buffer = Buffer.allocUnsafe(LARGEST_PART + 1);
  for (const file of files) {
    const bytes = readInto(buffer, file);
    if (bytes.length > LARGEST_PART)
      throw refuse(file, `is past the limit of ${LARGEST_PART / 1e6} MB, so it is not a part`);
    yield readPart(file, decode(bytes));
  }
}

/** 2, 3, 4, 7 as "2-4, 7". */
function asRanges(numbers: readonly number[]): string {
  const firsts = numbers.filter((number, i) => numbers[i - 1] !== number - 1);
  const lasts = numbers.filter((number, i) => numbers[i + 1] !== number + 1);
  return firsts.map((first, i) => (first === lasts[i] ? first : `${first}-${lasts[i]}`)).join(', ');
}

export function runMerge(context: Context): void {
  const result = merge(readParts(context.input.words));
  if (result.missing)
    notice(`The result is incomplete. Missing parts: ${asRanges(result.missing)}.`);
  print(context, result);
}
