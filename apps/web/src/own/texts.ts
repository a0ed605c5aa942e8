// Where a game's text is kept: the examples, the visitor's draft, and the link.
const FILES = import.meta.glob<string>('../../../../examples/*.ts', {
  eager: true,
  query: '?raw',
  import: 'default',
});

export const EXAMPLES: ReadonlyMap<string, string> = new Map(
  Object.entries(FILES).map(([path, text]) => [path.replace(/.*\/|\.ts$/g, ''), text]),
);

/** `draft` is what was last typed, and `ran` what the visitor last chose to run. */
type Kept = 'draft' | 'ran';

// A browser may refuse storage. Then the text lasts as long as the tab.
const inTab = new Map<Kept, string>();

export function kept(what: Kept): string | undefined {
  try {
    return inTab.get(what) ?? localStorage.getItem(`oddsmith ${what}`) ?? undefined;
  } catch {
    return undefined;
  }
}

export function keep(what: Kept, text: string): void {
  inTab.set(what, text);
  try {
    localStorage.setItem(`oddsmith ${what}`, text);
  } catch {
    // It is in the tab.
  }
}

/** The code follows the `#`, which a browser sends to no server. */
export function textInLink(): string | undefined {
  return new URLSearchParams(location.hash.slice(1)).get('code') ?? undefined;
}

export function putInLink(text: string): void {
  history.replaceState(
    history.state,
    '',
    `${location.search}#${new URLSearchParams({ code: text })}`,
  );
}

export interface Opening {
  readonly shown: string;
  /** Without this, the text is a stranger's, and waits for a click. */
  readonly running?: string;
}

export function opening(): Opening {
  const linked = textInLink();
  const ran = kept('ran') ?? (EXAMPLES.get('pig') as string);
  if (linked === undefined || linked === ran) return { shown: kept('draft') ?? ran, running: ran };
  return { shown: linked };
}
