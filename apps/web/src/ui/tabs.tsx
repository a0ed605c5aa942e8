import type { JSX } from 'preact';
import { hrefOf, type Go, type Params } from '../address.js';

interface Props {
  readonly label: string;
  readonly tabs: readonly { text: string; params: Params; current: boolean }[];
  readonly go: Go;
}

export function Tabs({ label, tabs, go }: Props): JSX.Element {
  const follow = (event: MouseEvent, params: Params): void => {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    go(params);
  };
  return (
    <nav aria-label={label}>
      {tabs.map(({ text, params, current }) => (
        <a
          key={text}
          href={hrefOf(params)}
          aria-current={current ? 'page' : undefined}
          onClick={(event) => follow(event, params)}
        >
          {text[0].toUpperCase() + text.slice(1)}
        </a>
      ))}
    </nav>
  );
}
