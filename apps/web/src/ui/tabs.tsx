import type { JSX } from 'preact';
import { linkTo, visit, type Params } from '../address.js';

interface LinkProps {
  readonly text: string;
  readonly params: Params;
  readonly current?: boolean;
}

/** A link to another place on this page. */
export function Link({ text, params, current }: LinkProps): JSX.Element {
  const follow = (event: MouseEvent): void => {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    visit(params);
  };
  return (
    <a href={linkTo(params)} aria-current={current ? 'page' : undefined} onClick={follow}>
      {text}
    </a>
  );
}

export function Tabs({
  label,
  tabs,
}: {
  readonly label: string;
  readonly tabs: readonly LinkProps[];
}): JSX.Element {
  return (
    <nav aria-label={label}>
      {tabs.map((tab) => (
        <Link key={tab.text} {...tab} />
      ))}
    </nav>
  );
}
