// A link that opens at a result, even where that result is far down the page.
import type { JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { amend, linkTo } from '../address.js';
import { useScreen } from '../screen.js';

interface Props {
  /** The name of the result, which a link has as `_at`. */
  readonly at: string;
  /** The result has been worked out, so the page is long enough to scroll to it. */
  readonly isReady: boolean;
}

/** Plots are drawn once their width is known, a frame or two after their result. */
const DRAWING_MS = 100;

export function CopyLink({ at, isReady }: Props): JSX.Element {
  const { params } = useScreen();
  const link = new URL(linkTo({ ...params, _at: at }), location.href).href;
  const [outcome, setOutcome] = useState<{ link: string; isCopied: boolean }>();
  const button = useRef<HTMLButtonElement>(null);
  const isArriving = isReady && params._at === at;
  useEffect(() => {
    if (!isArriving) return undefined;
    const timer = setTimeout(() => {
      button.current?.closest('.headline, section')?.scrollIntoView();
      amend({ _at: undefined });
    }, DRAWING_MS);
    return () => clearTimeout(timer);
  }, [isArriving]);
  // A page that is served without HTTPS has no clipboard, so there the link is shown instead.
  const write = async (): Promise<void> => navigator.clipboard.writeText(link);
  const copy = (): Promise<void> =>
    write().then(
      () => setOutcome({ link, isCopied: true }),
      () => setOutcome({ link, isCopied: false }),
    );
  const isCopied = outcome?.link === link ? outcome.isCopied : undefined;
  return (
    <>
      <button type="button" ref={button} aria-live="polite" onClick={copy}>
        {isCopied ? 'Copied' : 'Copy link'}
      </button>
      {isCopied === false && <input readOnly aria-label="The link, to copy by hand" value={link} />}
    </>
  );
}
