// The saved outputs that a visitor has given: a place for more, and ways to take them back.
import { counted } from '@oddsmith/rng/figures';
import type { JSX } from 'preact';
import { keepFiles, replaceFile, type NamedFile } from '../../../dropped.js';
import { FileDrop } from '../../../ui/file-drop.js';
import { Items } from '../../../ui/items.js';
import type { Change, Given } from './given.js';

interface Props {
  readonly given: Given;
  readonly change: (change: Change) => void;
}

function without(now: Given, gone: readonly string[]): Partial<Given> {
  const files = now.files.filter((file) => !gone.includes(file));
  const isOver = files.length === 0 && now.checked === 'files';
  return { files, twins: undefined, checked: isOver ? undefined : now.checked };
}

/** A file of a name that is there already may be another student's, or the same one mended. */
export function Twins({ given: { twins }, change }: Props): JSX.Element | null {
  if (!twins) return null;
  const [later, earlier] = twins;
  const replace = (): void => {
    replaceFile(earlier, later);
    change((now) => ({ ...without(now, [later]), chosen: earlier }));
  };
  return (
    <p class="notice whole lead">
      “{earlier}” was given before, so this one is “{later}”.{' '}
      <button type="button" onClick={replace}>
        Replace the earlier one
      </button>
    </p>
  );
}

export function SavedOutputs({ given, change }: Props): JSX.Element {
  const { files, checked } = given;
  const add = async (dropped: readonly NamedFile[]): Promise<void> => {
    const names = await keepFiles(dropped);
    const [{ path }] = dropped;
    change((now) => {
      const isTwin =
        names.length === 1 && !now.files.includes(names[0]) && now.files.includes(path);
      return {
        files: [...new Set([...now.files, ...names])],
        checked: 'files',
        chosen: names.length === 1 ? names[0] : undefined,
        twins: isTwin ? [names[0], path] : undefined,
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
