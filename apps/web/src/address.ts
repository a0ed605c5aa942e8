// The address is the page's only state, so a link says all, and Back undoes any change.
import { useEffect, useState } from 'preact/hooks';

export type Params = Readonly<Record<string, string>>;

/** `replace` is for small steps, such as one move, that should not each fill the history. */
export type Go = (params: Params, replace?: boolean) => void;

export function hrefOf(params: Params): string {
  return `?${new URLSearchParams(params).toString().replaceAll('%2C', ',')}`;
}

const current = (): Params => Object.fromEntries(new URLSearchParams(location.search));

/** Browsers refuse to change the address many times a second, so small steps are written late. */
const SETTLE_MS = 250;
let unwritten: { href: string; timer: ReturnType<typeof setTimeout> } | undefined;

function settle(write: boolean): void {
  clearTimeout(unwritten?.timer);
  if (write && unwritten) history.replaceState(null, '', unwritten.href);
  unwritten = undefined;
}

export function useAddress(): [Params, Go] {
  const [params, setParams] = useState(current);
  useEffect(() => {
    const follow = (): void => {
      settle(false);
      setParams(current());
    };
    addEventListener('popstate', follow);
    return () => removeEventListener('popstate', follow);
  }, []);
  const go: Go = (next, replace = false) => {
    const href = hrefOf(next);
    if (replace) {
      unwritten = { href, timer: unwritten?.timer ?? setTimeout(() => settle(true), SETTLE_MS) };
    } else {
      settle(true);
      if (href !== location.search) history.pushState(null, '', href);
    }
    setParams(next);
  };
  return [params, go];
}
