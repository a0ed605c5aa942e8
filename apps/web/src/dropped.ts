// Files that the visitor has dropped or pasted. They stay in this tab, and are in no link. Each
// field of each game has a folder of its own, so a file that is given to one never reaches another.
import { refuseFile, settingsIn, valueOf, type Command, type Files } from '@oddsmith/kit';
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

/** The files of one field, by name. */
export type Folder = Map<string, Copy>;

const folders = new Map<string, Folder>();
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

export function folderOf(gameName: string, setting: string): Folder {
  const key = `${gameName} ${setting}`;
  const folder = folders.get(key) ?? new Map();
  folders.set(key, folder);
  return folder;
}

/** A name cannot have a semicolon, which separates the names in a list of files. */
export function nameFor(path: string): string {
  return path.replaceAll(';', ',');
}

export function withNumber(name: string, count: number): string {
  return name.replace(/(\.\w+)?$/, ` (${count})$1`);
}

interface Taken {
  /** The field's own files, which the new ones join. One that is missing gives up its name. */
  readonly own?: readonly string[];
  /** The names in the form's other fields. One command must not have two files of one name. */
  readonly others?: readonly string[];
}

/** Returns the names that the files are kept under. A name that is taken gets a number. */
export async function keepFiles(
  folder: Folder,
  files: readonly NamedFile[],
  { own = [], others = [] }: Taken = {},
): Promise<string[]> {
  const names: string[] = [];
  for (const { path, file } of files) {
    const copy = await copyOf(file);
    const wanted = nameFor(path);
    const hasOtherFile = (name: string): boolean =>
      own.includes(name) && folder.has(name) && !isSameFile(copy, folder.get(name));
    const isFree = (name: string): boolean =>
      !names.includes(name) && !others.includes(name) && !hasOtherFile(name);
    let name = wanted;
    for (let count = 2; !isFree(name); count++) name = withNumber(wanted, count);
    folder.set(name, copy);
    names.push(name);
  }
  announce();
  return names;
}

/** Gives each of two kept files the other's name. */
export function swapFiles(folder: Folder, one: string, other: string): void {
  const copy = folder.get(one) as Copy;
  folder.set(one, folder.get(other) as Copy);
  folder.set(other, copy);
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

async function copyNamed(folder: Folder | undefined, name: string): Promise<Copy | undefined> {
  const example = exampleNamed(name);
  if (folder?.has(name) || !example) return folder?.get(name);
  return copyOf(new File([await example()], name, { lastModified: 0 }));
}

/** A name, marked if a link or a reload has brought it without its file. */
export function fileLabel(folder: Folder, name: string): string {
  return folder.has(name) || exampleNamed(name) ? name : `${name} (missing)`;
}

/** Reads each file from the folder that `folderFor` gives for its name. */
export function filesIn(folderFor: (name: string) => Folder | undefined): Files {
  return {
    list: async (names) => [...names],
    async read(name, mostBytes) {
      const copy = await copyNamed(folderFor(name), name);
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
}

/** Reads each file of a command from the folder of the field that names it. */
export function filesFor({ game, verb, settings }: Command): Files {
  return filesIn((name) => {
    const fields = settingsIn(verb.settings).filter(
      (setting) => setting.kind.isFile && [valueOf(setting, settings)].flat().includes(name),
    );
    if (fields.length > 1 && !exampleNamed(name))
      throw refuseFile(name, 'is named in two fields. Remove it from one');
    return fields[0] && folderOf(game.name, fields[0].name);
  });
}
