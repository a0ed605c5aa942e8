// The address holds all of a game's state, so a link says all, and Back undoes any change.
import { useEffect, useState } from 'preact/hooks';

export type Params = Readonly<Record<string, string>>;

/** Changes to the address. Undefined takes a parameter out. */
export type Changes = Readonly<Record<string, string | undefined>>;

/** Browsers refuse to change the address many times a second, so small steps are written late. */
const SETTLE_MS = 250;

const inAddress = (): Params => Object.fromEntries(new URLSearchParams(location.search));

let current = inAddress();
let unwritten: ReturnType<typeof setTimeout> | undefined;
/** What made the latest entry of the history, if the same may go on changing that entry. */
let latestCause: string | undefined;
const listeners = new Set<(params: Params) => void>();

function hrefOf(params: Params): string {
  return `?${new URLSearchParams(params).toString().replaceAll('%2C', ',')}`;
}

export function changed(params: Params, changes: Changes): Params {
  const entries = Object.entries({ ...params, ...changes });
  return Object.fromEntries(entries.filter(([, text]) => text !== undefined)) as Params;
}

/** What follows the `#` belongs to the game, and stays for as long as that does. */
export function linkTo(params: Params): string {
  return hrefOf(params) + (params.game === current.game ? location.hash : '');
}

function show(params: Params): void {
  current = params;
  for (const listener of listeners) listener(params);
}

function settle(write: boolean): void {
  if (unwritten === undefined) return;
  clearTimeout(unwritten);
  unwritten = undefined;
  if (write) history.replaceState(history.state, '', hrefOf(current) + location.hash);
}

/** Changes the address without a new entry in the history: for small steps, such as one move. */
export function amend(changes: Changes): void {
  unwritten ??= setTimeout(() => settle(true), SETTLE_MS);
  show(changed(current, changes));
}

function goTo(params: Params, link: string, cause?: string): void {
  const isSameEntry = cause !== undefined && cause === latestCause;
  latestCause = cause;
  if (link === linkTo(current)) return;
  settle(true);
  history[isSameEntry ? 'replaceState' : 'pushState'](null, '', link);
  show(params);
}

/** Goes to a new address. Visits in a row with the same `cause` share one entry of the history. */
export function visit(params: Params, cause?: string): void {
  goTo(params, linkTo(params), cause);
}

/** Goes to an address with another text after the `#`, so that Back returns to the present one. */
export function visitWithHash(params: Params, hash: string): void {
  goTo(params, hrefOf(params) + hash);
}

/** Changes what follows the `#`, without a new entry in the history. The links on the page are drawn again, since they carry it. */
export function amendHash(hash: string): void {
  if (hash === location.hash) return;
  history.replaceState(history.state, '', hrefOf(current) + hash);
  show({ ...current });
}

addEventListener('popstate', () => {
  settle(false);
  latestCause = undefined;
  show(inAddress());
});

export function useAddress(): Params {
  const [, setParams] = useState(current);
  useEffect(() => {
    listeners.add(setParams);
    setParams(current);
    return () => void listeners.delete(setParams);
  }, []);
  return current;
}
