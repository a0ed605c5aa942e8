// Files that the visitor has dropped or pasted. They stay in this tab, and are in no link.
import { refuseFile, type Files } from '@oddsmith/kit';
import { useEffect, useState } from 'preact/hooks';

const EXAMPLES = import.meta.glob<string>('../../../examples/**/*.{csv,txt}', {
  query: '?raw',
  import: 'default',
});

const files = new Map<string, File>();
const listeners = new Set<(version: number) => void>();
/** Goes up whenever a name may have come to stand for other contents. */
let version = 0;

export function keepFile(file: File): string {
  files.set(file.name, file);
  version++;
  for (const listener of listeners) listener(version);
  return file.name;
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
async function fileNamed(name: string): Promise<File | undefined> {
  const example = EXAMPLES[`../../../${name}`];
  return example ? new File([await example()], name, { lastModified: 0 }) : files.get(name);
}

export const DROPPED: Files = {
  list: async (names) => [...names],
  async read(name, mostBytes) {
    const file = await fileNamed(name);
    if (!file)
      throw refuseFile(name, 'is not here, since a link carries no files. Choose it again');
    if (file.size > mostBytes) throw refuseFile(name, `is past the limit of ${mostBytes / 1e6} MB`);
    return { bytes: new Uint8Array(await file.arrayBuffer()), savedAt: file.lastModified / 1000 };
  },
};
