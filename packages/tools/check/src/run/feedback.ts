// Writes each student's feedback and runs to a folder, never overwriting a file that was edited.
import { digestOf, refuseFile } from '@oddsmith/kit';
import {
  accessSync,
  constants,
  existsSync,
  mkdirSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { dirname, join } from 'node:path';

/** Holds a hash of each file as it was last written. A file that differs has been edited. */
const RECORD = '.oddsmith-written.json';

/** The contents of one student's files by path: `stem.txt`, and those in the folder `stem.runs`. */
export type FilesFor = (stem: string) => ReadonlyMap<string, string>;

function hashesIn(folder: string): Map<string, string> {
  try {
    return new Map(JSON.parse(readFileSync(join(folder, RECORD), 'utf8')));
  } catch {
    // Without a record, every existing file is treated as edited by a person.
    return new Map();
  }
}

/** Creates the folder immediately, so that a bad path is refused before any work is done. */
export function feedbackWriter(
  folder: string,
  notice: (text: string) => void,
): (name: string, filesFor: FilesFor) => void {
  try {
    mkdirSync(folder, { recursive: true });
    accessSync(folder, constants.W_OK);
  } catch {
    throw refuseFile(folder, 'cannot be created or written to as the feedback folder', 'feedback');
  }
  const hashes = hashesIn(folder);
  const hashOf = (path: string): string => digestOf(readFileSync(join(folder, path), 'utf8'));
  const isEdited = ([path, text]: readonly [string, string?]): boolean =>
    existsSync(join(folder, path)) &&
    ![hashes.get(path), digestOf(text ?? null)].includes(hashOf(path));

  function write(name: string, filesFor: FilesFor): void {
    // If any file was edited, all get a new name, so the edited feedback keeps the runs it cites.
    let stem = name;
    for (let copy = 1; [...filesFor(stem)].some(isEdited); copy++)
      stem = `${name}.new${copy > 1 ? copy : ''}`;
    for (const path of hashes.keys()) {
      if (dirname(path) !== `${stem}.runs` || isEdited([path])) continue;
      rmSync(join(folder, path), { force: true });
      hashes.delete(path);
    }
    for (const [path, text] of filesFor(stem)) {
      mkdirSync(dirname(join(folder, path)), { recursive: true });
      writeFileSync(join(folder, path), text);
      hashes.set(path, hashOf(path));
    }
    writeFileSync(join(folder, RECORD), JSON.stringify([...hashes]));
    if (stem !== name)
      notice(
        `The feedback of ${name} has been edited, so it is kept. The new feedback is in ${stem}.txt.`,
      );
  }

  return (name, filesFor) => {
    try {
      write(name, filesFor);
    } catch (error) {
      notice(
        `The feedback of ${name} cannot be written (${(error as NodeJS.ErrnoException).code}).`,
      );
    }
  };
}
