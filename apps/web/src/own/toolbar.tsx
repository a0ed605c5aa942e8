// Above the editor: which game is open, and what can be done with it.
import type { JSX, TargetedEvent } from 'preact';
import { useRef } from 'preact/hooks';
import { download } from '../ui/download.js';

import { draftNames, isStored } from './drafts.js';
import { EXAMPLES } from './examples.js';
import { copied, deleted, fileOf, openDraft, openExample, renamed, type Opened } from './opened.js';

interface Props {
  readonly opened: Opened;
  /** Another game is opened. */
  readonly onOpen: (opened: Opened) => void;
  /** The same game goes on under another name. */
  readonly onRename: (opened: Opened) => void;
  readonly onFile: (file: File) => void;
  readonly onRun: () => void;
}

function Picker({
  label,
  value = '',
  names,
  onPick,
}: {
  readonly label: string;
  readonly value?: string;
  readonly names: readonly string[];
  readonly onPick: (name: string) => void;
}): JSX.Element {
  return (
    <label class="field">
      {label}
      <select value={value} onChange={(event) => onPick(event.currentTarget.value)}>
        <option value="" disabled>
          choose one
        </option>
        {names.map((name) => (
          <option key={name} value={name}>
            {name}
          </option>
        ))}
      </select>
    </label>
  );
}

function noticesOf({ running, linked, name, splitFrom, isSpared }: Opened): string[] {
  const notices = [
    linked !== undefined &&
      "This code came in a link, so it may be a stranger's. Read it first: nothing runs until you press Run.",
    linked === undefined && running === undefined && 'This code has not been run yet.',
    splitFrom &&
      `Another tab has changed “${splitFrom}”, so your changes here are kept as “${name}”.`,
    isSpared &&
      'Another tab had changed this draft, so it is not deleted. This is what it has now.',
    name &&
      !isStored(name) &&
      'This browser does not store the draft. Download it before you close the tab.',
  ];
  return notices.filter((notice) => typeof notice === 'string');
}

export function Toolbar({ opened, onOpen, onRename, onFile, onRun }: Props): JSX.Element {
  const { name } = opened;
  const names = draftNames();
  const notices = noticesOf(opened).join(' ');
  const picker = useRef<HTMLInputElement>(null);
  const pick = ({ currentTarget }: TargetedEvent<HTMLInputElement>): void => {
    for (const file of currentTarget.files ?? []) onFile(file);
    currentTarget.value = '';
  };
  const rename = (): void => {
    const wanted = prompt('A new name for this draft:', name)?.trim();
    if (wanted && wanted !== name) onRename(renamed(opened, wanted));
  };
  const remove = (): void => {
    if (confirm(`Delete the draft “${name}” for good?`)) onOpen(deleted(opened));
  };
  return (
    <>
      <div class="buttons bottom">
        <Picker
          label="Example"
          value={opened.example}
          names={[...EXAMPLES.keys()]}
          onPick={(example) => onOpen(openExample(example))}
        />
        <button type="button" class="primary" onClick={onRun}>
          Run
        </button>
        {names.length > 0 && (
          <Picker
            label="Your drafts"
            value={name}
            names={names}
            onPick={(picked) => onOpen(openDraft(picked) ?? opened)}
          />
        )}
      </div>
      <div class="buttons">
        <button type="button" onClick={() => picker.current?.click()}>
          Open a file
        </button>
        <input type="file" hidden accept=".ts,.mts,.js,.mjs" ref={picker} onChange={pick} />
        <button type="button" onClick={() => download(fileOf(opened), opened.text)}>
          Download {fileOf(opened)}
        </button>
        {name && (
          <>
            <button type="button" onClick={() => onRename(copied(opened))}>
              Copy
            </button>
            <button type="button" onClick={rename}>
              Rename
            </button>
            <button type="button" onClick={remove}>
              Delete
            </button>
          </>
        )}
      </div>
      <p class={notices && 'notice'} role="status">
        {notices}
      </p>
    </>
  );
}
