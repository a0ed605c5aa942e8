import type { JSX } from 'preact';
import type { NamedFile } from '../dropped.js';
import { named, useDrop } from './drops.js';

interface Props {
  readonly id: string;
  readonly text: string;
  readonly multiple?: boolean;
  readonly describedBy?: string;
  readonly onFiles: (files: readonly NamedFile[]) => void;
}

/** A place to drop files on, which also opens the file picker by a click or a key. */
export function FileDrop({ id, text, multiple, describedBy, onFiles }: Props): JSX.Element {
  return (
    <div class="drop" ref={useDrop(onFiles)}>
      <span>{text}</span>
      <input
        id={id}
        type="file"
        title=""
        multiple={multiple}
        aria-describedby={describedBy}
        onChange={({ currentTarget }) => {
          const files = [...(currentTarget.files ?? [])];
          if (files.length > 0) onFiles(files.map(named));
          // The same file, changed and chosen again, must count as a change.
          currentTarget.value = '';
        }}
      />
    </div>
  );
}
