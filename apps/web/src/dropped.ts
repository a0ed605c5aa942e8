// Files that the visitor has dropped or pasted. They stay in this tab, and are in no link.
import { refuseFile, type Files } from '@oddsmith/kit';
import { useEffect, useState } from 'preact/hooks';

export interface NamedFile {
  /** Its name, after the folders that it was dropped in. */
  readonly path: string;
  readonly file: File;
}

const EXAMPLES = import.meta.glob<string>('../../../examples/**/*.{csv,txt}', {
  query: '?raw',
  import: 'default',
});

/** No verb reads a larger file, so it is not taken into memory. */
const LARGEST = 100e6;

/** A file as it was when it was given: a browser refuses to read one that has changed since. */
interface Copy {
  readonly size: number;
  readonly savedAt: number;
  /** Without these, it could not be read. */
  readonly bytes?: Uint8Array;
}

const copies = new Map<string, Copy>();
const listeners = new Set<(version: number) => void>();
/** Goes up whenever a name may have come to stand for other contents. */
let version = 0;

async function copyOf(file: File): Promise<Copy> {
  const buffer = file.size > LARGEST ? undefined : await file.arrayBuffer().catch(() => undefined);
  return {
    size: file.size,
    savedAt: file.lastModified / 1000,
    bytes: buffer && new Uint8Array(buffer),
  };
}

function areEqual({ bytes: a }: Copy, { bytes: b }: Copy): boolean {
  return a?.length === b?.length && (a?.every((byte, i) => byte === b?.[i]) ?? true);
}

/** Different files often have one name, as a class's outputs and a league's seasons do. */
function freeName(wanted: string, copy: Copy): string {
  for (let count = 1; ; count++) {
    const name = count === 1 ? wanted : wanted.replace(/(\.\w+)?$/, ` (${count})$1`);
    const other = copies.get(name);
    if (!other || areEqual(other, copy)) return name;
  }
}

/** Returns the names that they are kept under. Of those kept so far, only `replaced` may be lost. */
export async function keepFiles(files: readonly NamedFile[], replaced?: string): Promise<string[]> {
  const names: string[] = [];
  for (const { path, file } of files) {
    const copy = await copyOf(file);
    // A semicolon parts the names in a list of files.
    const wanted = path.replaceAll(';', ',');
    const name = wanted === replaced ? wanted : freeName(wanted, copy);
    copies.set(name, copy);
    names.push(name);
  }
  version++;
  for (const listener of listeners) listener(version);
  return names;
}

export function filesVersion(): number {
  return version;
}

/** Draws the caller again when a file changes. */
export function useFiles(): void {
  const [, setVersion] = useState(version);
  useEffect(() => {
    listeners.add(setVersion);
    return () => void listeners.delete(setVersion);
  }, []);
}

/** An example has its path in the project as its name, so a link to one works anywhere. */
function exampleNamed(name: string): (() => Promise<string>) | undefined {
  return EXAMPLES[`../../../${name}`];
}

async function copyNamed(name: string): Promise<Copy | undefined> {
  const example = exampleNamed(name);
  return example
    ? copyOf(new File([await example()], name, { lastModified: 0 }))
    : copies.get(name);
}

/** A name, marked if a link or a reload has brought it without its file. */
export function fileLabel(name: string): string {
  return copies.has(name) || exampleNamed(name) ? name : `${name} (missing)`;
}

export const DROPPED: Files = {
  list: async (names) => [...names],
  async read(name, mostBytes) {
    const copy = await copyNamed(name);
    if (!copy)
      throw refuseFile(
        name,
        'is not here, since a link carries no files. Choose it again, or remove it',
      );
    const { size, bytes, savedAt } = copy;
    if (size > mostBytes) throw refuseFile(name, `is past the limit of ${mostBytes / 1e6} MB`);
    if (!bytes) throw refuseFile(name, 'could not be read. Choose it again');
    return { bytes, savedAt };
  },
};
