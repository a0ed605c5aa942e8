// The visitor's drafts, kept in the browser by name. All the site's tabs share them.

export interface Draft {
  readonly text: string;
  /** The text that the visitor last chose to run, which may therefore run unasked. */
  readonly ran?: string;
  /** The code of the link that it was made from, until it is run. */
  readonly linked?: string;
}

const DRAFT = 'oddsmith game ';
const LATEST = 'oddsmith latest';
const RAN_AS = 'oddsmith ran as ';
/** Earlier releases kept one draft, without a name. `copied` is the text of it that has been given one. */
const UNNAMED = { text: 'oddsmith draft', ran: 'oddsmith ran', copied: 'oddsmith copied' };

/** What the browser refused to store. It lasts as long as the tab. */
const unstored = new Map<string, string>();

function attempt<T>(use: () => T): T | undefined {
  try {
    return use();
  } catch {
    return undefined;
  }
}

function get(key: string): string | undefined {
  return unstored.get(key) ?? attempt(() => localStorage.getItem(key)) ?? undefined;
}

function set(key: string, value: string): void {
  try {
    localStorage.setItem(key, value);
    unstored.delete(key);
  } catch {
    unstored.set(key, value);
  }
}

export function draftNames(): string[] {
  const keys = new Set([...(attempt(() => Object.keys(localStorage)) ?? []), ...unstored.keys()]);
  return [...keys].flatMap((key) => (key.startsWith(DRAFT) ? key.slice(DRAFT.length) : [])).sort();
}

export function readDraft(name: string | undefined): Draft | undefined {
  const stored = name === undefined ? undefined : get(DRAFT + name);
  return attempt(() => (stored ? (JSON.parse(stored) as Draft) : undefined));
}

export function saveDraft(name: string, draft: Draft): void {
  set(DRAFT + name, JSON.stringify(draft));
}

export function isStored(name: string): boolean {
  return !unstored.has(DRAFT + name);
}

export function deleteDraft(name: string): void {
  unstored.delete(DRAFT + name);
  attempt(() => localStorage.removeItem(DRAFT + name));
}

/** `wanted`, with a number after it if a draft has that name. */
export function freeName(wanted: string): string {
  const taken = draftNames();
  let name = wanted;
  for (let count = 2; taken.includes(name); count++) name = `${wanted} ${count}`;
  return name;
}

/** The draft that this tab had open, or for a new tab the one that any had last. */
export function latestName(): string | undefined {
  return attempt(() => sessionStorage.getItem(LATEST)) ?? get(LATEST);
}

/** A tab that is on no draft opens none after a reload. A new tab still opens the last one. */
export function setLatestName(name: string | undefined): void {
  attempt(() => sessionStorage.setItem(LATEST, name ?? ''));
  if (name !== undefined) set(LATEST, name);
}

/** Notes for this tab that the visitor has run some code. Back may come to it, even after a reload. */
export function noteRun(code: string, name: string = ''): void {
  attempt(() => sessionStorage.setItem(RAN_AS + code, name));
}

/** The draft that this tab ran the code as. It is undefined if the tab has not run it. */
export function ranAs(code: string): string | undefined {
  return attempt(() => sessionStorage.getItem(RAN_AS + code)) ?? undefined;
}

/** Gives the unnamed draft a name. It stays where it was, for a tab that still has the older page. */
export function nameUnnamedDraft(): void {
  const text = get(UNNAMED.text);
  if (text === undefined || text === get(UNNAMED.copied)) return;
  const name = freeName('my draft');
  saveDraft(name, { text, ran: get(UNNAMED.ran) });
  setLatestName(name);
  if (isStored(name)) set(UNNAMED.copied, text);
  else unstored.set(UNNAMED.copied, text);
}
