// The saved outputs that a visitor has given: a place for more, and ways to take them back.
import { counted } from '@oddsmith/rng/figures';
import type { JSX } from 'preact';
import {
  keepFiles,
  nameFor,
  swapFiles,
  withNumber,
  type Folder,
  type NamedFile,
} from '../../../dropped.js';
import { FileDrop } from '../../../ui/file-drop.js';
import { Items } from '../../../ui/items.js';
import { useOutputFolder, type Change, type Given, type Twin } from './given.js';

interface Props {
  readonly given: Given;
  readonly change: (change: Change) => void;
}

function without(now: Given, gone: readonly string[]): Partial<Given> {
  const files = now.files.filter((file) => !gone.includes(file));
  const isOver = files.length === 0 && now.checked === 'files';
  return { files, twins: undefined, checked: isOver ? undefined : now.checked };
}

function areBothKept(files: readonly string[], twins: readonly Twin[]): boolean {
  return files.includes(twins[0].numbered);
}

/** Lets the later files replace the earlier ones, or undoes that. */
function toggled(folder: Folder, files: readonly string[], twins: readonly Twin[]): Partial<Given> {
  for (const { name, numbered } of twins) swapFiles(folder, name, numbered);
  const extra = twins.map(({ numbered }) => numbered);
  return {
    files: areBothKept(files, twins)
      ? files.filter((file) => !extra.includes(file))
      : [...files, ...extra],
    chosen: twins.length === 1 ? twins[0].name : undefined,
  };
}

/** A file whose name is there already may be another student's, or the same one corrected. */
export function Twins({ given: { files, twins = [] }, change }: Props): JSX.Element | null {
  const folder = useOutputFolder();
  if (twins.length === 0) return null;
  const [{ name, numbered }] = twins;
  const which =
    twins.length > 1
      ? `“${name}” and ${counted(twins.length - 1, 'other file')} were`
      : `“${name}” was`;
  const areBoth = areBothKept(files, twins);
  return (
    <p class="notice whole lead">
      {which} given before
      {areBoth ? `, so the new one is “${numbered}”. ` : '. The later version now counts instead. '}
      <button type="button" onClick={() => change(() => toggled(folder, files, twins))}>
        {areBoth ? 'Replace the earlier one' : 'Keep both'}
      </button>
    </p>
  );
}

export function SavedOutputs({ given, change }: Props): JSX.Element {
  const { files, checked } = given;
  const folder = useOutputFolder();
  const add = async (dropped: readonly NamedFile[]): Promise<void> => {
    const names = await keepFiles(folder, dropped, { own: files });
    const paths = dropped.map(({ path }) => nameFor(path));
    const twins = paths.flatMap((name, i) =>
      files.includes(name) && !files.includes(names[i]) && paths.indexOf(name) === i
        ? { name, numbered: names[i] }
        : [],
    );
    // Single files of one name usually come from different students, but a folder or a batch
    // that comes again has been corrected. That is not assumed where two students share a name already.
    const isBatch = paths.length > 1 || paths[0].includes('/');
    const isShared = twins.some(({ name }) => files.includes(withNumber(name, 2)));
    const isCorrection = twins.length > 0 && isBatch && !isShared;
    change((now) => {
      const all = [...new Set([...now.files, ...names])];
      return {
        files: all,
        checked: 'files',
        chosen: names.length === 1 ? names[0] : undefined,
        twins,
        ...(isCorrection && toggled(folder, all, twins)),
      };
    });
  };
  return (
    <>
      <label class="hint" for="outputs">
        Or saved outputs, as many as you like
      </label>
      <FileDrop
        id="outputs"
        multiple
        text="Drop files or folders here, or choose files"
        onFiles={add}
      />
      <Items texts={files} onRemove={(place) => change((now) => without(now, [files[place]]))} />
      {files.length > 0 && (
        <div class="buttons">
          {checked !== 'files' && (
            <button type="button" onClick={() => change(() => ({ checked: 'files' }))}>
              Show the marks of {counted(files.length, 'file')}
            </button>
          )}
          <button type="button" onClick={() => change((now) => without(now, files))}>
            Remove the files
          </button>
        </div>
      )}
    </>
  );
}
