// The controls of settings that name files.
import { quote } from '@oddsmith/kit';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { fileLabel, holdFiles, keepFiles, type NamedFile } from '../dropped.js';
import type { ControlProps } from '../view.js';
import { FileDrop } from './file-drop.js';
import { Items } from './items.js';
import { useReveal } from './reveal.js';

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
  const refusal = useReveal<HTMLParagraphElement>(refused);
  holdFiles(`${params.game} ${id}`, [value]);
  const take = async (files: readonly NamedFile[]): Promise<void> => {
    setRefused(files.length > 1 ? files : []);
    if (files.length === 1) onChange((await keepFiles(files, value))[0]);
  };
  return (
    <>
      <label for={id}>{label}</label>
      <FileDrop
        id={id}
        text={value ? fileLabel(value) : 'Drop a file here, or choose one'}
        describedBy={describedBy}
        onFiles={take}
      />
      {refused.length > 0 && (
        <p class="error" role="alert" ref={refusal}>
          {label} takes one file, and {quote(refused[0].path)} came with {refused.length - 1} more.
        </p>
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
  holdFiles(`${params.game} ${id}`, names);
  const change = (list: readonly string[]): void => onChange([...new Set(list)].join(';'));
  return (
    <>
      <label for={id}>{label}</label>
      <Items texts={names.map(fileLabel)} onRemove={(place) => change(names.toSpliced(place, 1))} />
      <FileDrop
        id={id}
        multiple
        text="Drop files here, or choose them"
        describedBy={describedBy}
        onFiles={async (files) => change([...names, ...(await keepFiles(files))])}
      />
    </>
  );
}
