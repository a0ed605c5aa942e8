import type { JSX } from 'preact';

/** What the faintest and the strongest blue of a map stand for. */
export function Scale({ ends }: { readonly ends: readonly [string, string] }): JSX.Element {
  return (
    <p class="scale hint">
      {ends[0]} <span role="img" aria-label="from faint blue to strong blue" /> {ends[1]}
    </p>
  );
}
