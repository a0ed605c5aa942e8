// The controls of settings that name files.
import { quote } from '@oddsmith/kit';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Params } from '../address.js';
import { fileLabel, folderOf, keepFiles, type Folder, type NamedFile } from '../dropped.js';
import { fieldsOf, textIn } from '../fields.js';
import { useScreen } from '../screen.js';
import type { ControlProps } from '../view.js';
import { Complaint } from './complaint.js';
import { FileDrop } from './file-drop.js';
import { Items } from './items.js';

/** The folder of the field `id`, and the names of the files in the form's other fields. */
function useFolder(id: string, form: Params): { folder: Folder; others: string[] } {
  const { place } = useScreen();
  const others = fieldsOf(place)
    .filter(({ name, kind }) => kind.isFile && name !== id)
    .flatMap((field) => field.kind.parse(textIn(form, field)) ?? []);
  return { folder: folderOf(place.game.name, id), others: others as string[] };
}

export function OneFile({
  id,
  label,
  value,
  describedBy,
  example,
  params,
  onChange,
}: ControlProps & { readonly example?: string }): JSX.Element {
  const [refused, setRefused] = useState<readonly NamedFile[]>([]);
  const { folder, others } = useFolder(id, params);
  const take = async (files: readonly NamedFile[]): Promise<void> => {
    setRefused(files.length > 1 ? files : []);
    if (files.length === 1) onChange((await keepFiles(folder, files, { others }))[0]);
  };
  return (
    <>
      <label for={id}>{label}</label>
      <FileDrop
        id={id}
        text={value ? fileLabel(folder, value) : 'Drop a file here, or choose one'}
        describedBy={describedBy}
        onFiles={take}
      />
      {refused.length > 0 && (
        <Complaint
          text={`${label} takes one file, and ${quote(refused[0].path)} came with ${refused.length - 1} more.`}
        />
      )}
      {(value || example) && (
        <button type="button" onClick={() => onChange(value ? '' : (example ?? ''))}>
          {value ? `Remove the ${label.toLowerCase()}` : `Use example ${label.toLowerCase()}`}
        </button>
      )}
    </>
  );
}

/** For a setting that may be repeated. Each drop adds to the list. */
export function SeveralFiles({
  id,
  label,
  value,
  describedBy,
  params,
  onChange,
}: ControlProps): JSX.Element {
  const names = value.split(';').filter(Boolean);
  const { folder, others } = useFolder(id, params);
  const change = (list: readonly string[]): void => onChange([...new Set(list)].join(';'));
  return (
    <>
      <label for={id}>{label}</label>
      <Items
        texts={names.map((name) => fileLabel(folder, name))}
        onRemove={(place) => change(names.toSpliced(place, 1))}
      />
      <FileDrop
        id={id}
        multiple
        text="Drop files here, or choose them"
        describedBy={describedBy}
        onFiles={async (files) =>
          change([...names, ...(await keepFiles(folder, files, { own: names, others }))])
        }
      />
    </>
  );
}
