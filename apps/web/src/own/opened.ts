// What this tab has in its editor, and every way in which that changes. No change overwrites another draft.
import type { Params } from '../address.js';
import * as drafts from './drafts.js';
import { EXAMPLES } from './examples.js';

export interface Opened {
  /** What the editor shows. */
  readonly text: string;
  /** The code whose results are shown. Without this, the text waits for a click on Run. */
  readonly running?: string;
  /** The draft that it is kept as. An example or a link becomes one when it is changed. */
  readonly name?: string;
  readonly example?: string;
  /** The code as it came in a link, if that has not been run. */
  readonly linked?: string;
  /** The draft that this was split from, since another tab had changed that. */
  readonly splitFrom?: string;
  /** It was to be deleted, but another tab had changed it. This is what that tab has. */
  readonly isSpared?: boolean;
}

const FIRST_EXAMPLE = 'starter';
/** A link that has more than these, and no code, was made when the page opened on Pig. */
const TAB_PARAMS = ['game', 'view', 'seed'];

/** The code follows the `#`, which a browser sends to no server. */
export function codeInLink(): string | undefined {
  return new URLSearchParams(location.hash.slice(1)).get('code') ?? undefined;
}

export function hashOf({ running, linked }: Opened): string {
  const code = running ?? linked;
  return code === undefined ? '' : `#${new URLSearchParams({ code })}`;
}

export function openExample(example: string): Opened {
  const text = EXAMPLES.get(example) as string;
  return { text, running: text, example };
}

export function openDraft(name: string | undefined): Opened | undefined {
  const draft = drafts.readDraft(name);
  return draft && { text: draft.text, running: draft.ran, linked: draft.linked, name };
}

/** What opens where nothing says otherwise. */
export function openFirst(): Opened {
  return openExample(FIRST_EXAMPLE);
}

/** Code that the visitor has run before, or an example, runs at once. Any other is a stranger's. */
function openCode(code: string): Opened {
  const latest = openDraft(drafts.latestName());
  if (latest && (latest.running ?? latest.linked) === code) return latest;
  const ranHere = openDraft(drafts.ranAs(code));
  if (ranHere) return { ...ranHere, running: code };
  const example = [...EXAMPLES].find(([, text]) => text === code);
  if (example) return openExample(example[0]);
  const draft = drafts
    .draftNames()
    .map(openDraft)
    .find((one) => one?.running === code);
  return (
    draft ?? (drafts.ranAs(code) ? { text: code, running: code } : { text: code, linked: code })
  );
}

/** What the address asks for, given what the tab has open already. */
export function openAddress(params: Params, opened?: Opened): Opened {
  drafts.nameUnnamedDraft();
  const code = codeInLink();
  if (opened && (code === undefined || code === (opened.running ?? opened.linked))) return opened;
  if (code !== undefined) return openCode(code);
  const isPig = Object.keys(params).some((param) => !TAB_PARAMS.includes(param));
  return openDraft(drafts.latestName()) ?? (isPig ? openExample('pig') : openFirst());
}

/** Stores `next`, which follows from `before`, as a draft. */
function saved(before: Opened, next: Pick<Opened, 'text' | 'running'>): Opened {
  const stored = drafts.readDraft(before.name);
  const isChangedElsewhere = stored !== undefined && stored.text !== before.text;
  const wanted = before.name ?? (before.example ? `my ${before.example}` : 'from a link');
  const name = before.name && !isChangedElsewhere ? before.name : drafts.freeName(wanted);
  const linked = next.running === undefined ? before.linked : undefined;
  drafts.saveDraft(name, { text: next.text, ran: next.running, linked });
  return {
    ...next,
    name,
    linked,
    splitFrom: isChangedElsewhere ? before.name : before.splitFrom,
  };
}

export function edited(opened: Opened, text: string): Opened {
  return saved(opened, { text, running: opened.running });
}

export function ran(opened: Opened): Opened {
  if (opened.example) return opened;
  return saved(opened, { text: opened.text, running: opened.text });
}

/** A file becomes a draft of its name, and waits for Run. */
export function openFile(fileName: string, text: string): Opened {
  const name = drafts.freeName(fileName.replace(/\.\w+$/, ''));
  drafts.saveDraft(name, { text });
  return { text, name };
}

export function copied(opened: Opened, wanted: string = `${opened.name} copy`): Opened {
  const name = drafts.freeName(wanted);
  drafts.saveDraft(name, { text: opened.text, ran: opened.running, linked: opened.linked });
  return { ...opened, name, splitFrom: undefined };
}

export function renamed(opened: Opened, wanted: string): Opened {
  const copy = copied(opened, wanted);
  const isOurs = drafts.readDraft(opened.name)?.text === opened.text;
  if (opened.name && isOurs && drafts.isStored(copy.name as string))
    drafts.deleteDraft(opened.name);
  return copy;
}

/** Deletes the draft, unless it has changes that this tab has not seen. Returns what to open then. */
export function deleted({ name = '', text }: Opened): Opened {
  const stored = openDraft(name);
  if (stored && stored.text !== text) return { ...stored, isSpared: true };
  drafts.deleteDraft(name);
  return openFirst();
}

/** What it is downloaded as, and called in commands. */
export function fileOf({ name, example }: Opened): string {
  return `${(name ?? example ?? '').replace(/[^\p{L}\d_]+/gu, '-').replace(/^-|-$/g, '') || 'game'}.ts`;
}
