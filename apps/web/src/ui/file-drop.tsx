import type { JSX } from 'preact';
import { keepFile } from '../dropped.js';

interface Props {
  readonly id: string;
  readonly text: string;
  readonly multiple?: boolean;
  readonly describedBy?: string;
  readonly onFiles: (names: string[]) => void;
}

/** A place to drop files on, which also opens the file picker by a click or a key. */
export function FileDrop({ id, text, multiple, describedBy, onFiles }: Props): JSX.Element {
  const take = (list?: FileList | null): void => {
    const files = [...(list ?? [])];
    // Files from several folders may have one name.
    const renamed = files.map((file, i) =>
      files.findIndex(({ name }) => name === file.name) === i
        ? file
        : new File([file], `${file.name} (${i + 1})`, { lastModified: file.lastModified }),
    );
    if (files.length > 0) onFiles(renamed.map(keepFile));
  };
  return (
    <div
      class="drop"
      onDragOver={(event) => event.preventDefault()}
      onDrop={(event) => {
        event.preventDefault();
        take(event.dataTransfer?.files);
      }}
    >
      <span>{text}</span>
      <input
        id={id}
        type="file"
        title=""
        multiple={multiple}
        aria-describedby={describedBy}
        onChange={({ currentTarget }) => {
          take(currentTarget.files);
          // The same file, changed and chosen again, must count as a change.
          currentTarget.value = '';
        }}
      />
    </div>
  );
}
