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
/** By holder, the names in use. */
const held = new Map<string, readonly string[]>();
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

/** The very same file, given again. Two students' outputs may be equal too, but were not saved together. */
function isSameFile(copy: Copy, other: Copy | undefined): boolean {
  const { bytes, savedAt } = copy;
  return (
    savedAt === other?.savedAt &&
    bytes?.length === other.bytes?.length &&
    (bytes?.every((byte, i) => byte === other.bytes?.[i]) ?? true)
  );
}

/** Says which files a field or a view has now. The names of all others are free again. */
export function holdFiles(holder: string, names: readonly string[]): void {
  held.set(holder, names);
}

/** Returns the names that they are kept under. Different files often have one name, so those that are held are numbered past, but for `replaced`. */
export async function keepFiles(files: readonly NamedFile[], replaced?: string): Promise<string[]> {
  const names: string[] = [];
  const taken = new Set(
    [...held.values()].flat().filter((name) => name !== replaced && copies.has(name)),
  );
  for (const { path, file } of files) {
    const copy = await copyOf(file);
    // A semicolon parts the names in a list of files.
    const wanted = path.replaceAll(';', ',');
    const isFree = (name: string): boolean =>
      !names.includes(name) && (!taken.has(name) || isSameFile(copy, copies.get(name)));
    let name = wanted;
    for (let count = 2; !isFree(name); count++) name = wanted.replace(/(\.\w+)?$/, ` (${count})$1`);
    copies.set(name, copy);
    names.push(name);
  }
  announce();
  return names;
}

/** Puts one kept file in the place of another. */
export function replaceFile(name: string, by: string): void {
  copies.set(name, copies.get(by) as Copy);
  announce();
}

function announce(): void {
  version++;
  for (const listener of listeners) listener(version);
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
