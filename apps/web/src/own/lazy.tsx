import type { ComponentProps, JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { OwnGame } from './own-game.js';

export function LazyOwnGame(props: ComponentProps<typeof OwnGame>): JSX.Element {
  const [loaded, setLoaded] = useState<{ OwnGame?: typeof OwnGame }>();
  useEffect(() => void import('./own-game.js').then(setLoaded, () => setLoaded({})), []);
  if (loaded?.OwnGame) return <loaded.OwnGame {...props} />;
  return (
    <p role="status">
      {loaded
        ? 'The editor could not be loaded. Reload the page to try again.'
        : 'Loading the editor…'}
    </p>
  );
}
