// The folder of a class's submissions.
import { advise, refuseFile, say } from '@oddsmith/kit';
import { readdirSync, statSync } from 'node:fs';
import { resolve } from 'node:path';

/** Files that operating systems, editors and builds leave beside source code. */
const LITTER =
  /^(\.|__MACOSX$|__pycache__$|CMakeFiles$|cmake-build-|venv$|node_modules$|Thumbs\.db$|desktop\.ini$)/;

export function isLitter(name: string): boolean {
  return LITTER.test(name);
}

/** The names of the files and folders directly inside `folder`, except the feedback folder. */
export function submissionsIn(folder: string, feedback: string | undefined): string[] {
  if (!statSync(folder, { throwIfNoEntry: false })?.isDirectory())
    throw refuseFile(
      folder,
      'is not a folder; give the folder that has a file or a folder for each student',
    );
  const isFeedback = (name: string): boolean =>
    feedback !== undefined && resolve(folder, name) === resolve(feedback);
  const names = readdirSync(folder).filter((name) => !isLitter(name) && !isFeedback(name));
  if (names.length === 0) throw refuseFile(folder, 'is a folder with no submissions in it');
  if (feedback !== undefined && resolve(feedback) === resolve(folder))
    throw refuseFile(
      feedback,
      say`is the folder of submissions; ${advise('give', 'feedback', 'a folder of its own')}`,
      'feedback',
    );
  return names.sort((a, b) => a.localeCompare(b, 'en', { numeric: true }));
}
