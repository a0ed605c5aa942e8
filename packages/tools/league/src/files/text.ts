// A user's file as text.
import { decode, mention, quote, refuseFile, refuseSetting, say, type Work } from '@oddsmith/kit';

const LARGEST_FILE = 100_000_000;

export type Reader = Pick<Work, 'files' | 'notice'> & { readonly encoding?: string };
export type Notice = Reader['notice'];

export interface TextFile {
  /** The file's name in messages. */
  readonly file: string;
  /** Line endings are normalised to \n. */
  readonly text: string;
}

function refuseEncoding(encoding: string = ''): never {
  throw refuseSetting(
    'encoding',
    say`${mention('encoding')} must name an encoding with one byte for each letter, such as windows-1252, or else UTF-16, not ${quote(encoding)}. Save a file in any other encoding as "CSV UTF-8".`,
  );
}

export async function textFileOf(
  file: string,
  content: Uint8Array | string,
  encoding?: string,
): Promise<TextFile> {
  const decoded =
    typeof content === 'string'
      ? content
      : await decode(content, encoding).catch(() => refuseEncoding(encoding));
  const text = decoded.replace(/^\ufeff/, '').replace(/\r\n?/g, '\n');
  if (text.trim() === '') throw refuseFile(file, 'is empty');
  if (text.includes('\0'))
    throw refuseFile(file, 'is not a text file; from a spreadsheet, save it as CSV');
  return { file, text };
}

export async function readTextFile<T>(
  file: string,
  { files, encoding }: Reader,
  read: (source: TextFile) => Promise<T>,
): Promise<T> {
  const { bytes } = await files.read(file, LARGEST_FILE);
  return read(await textFileOf(file, bytes, encoding));
}
