// Several distributions on one plot, as chances or as "at least".
import type { JSX } from 'preact';
import { amend } from '../address.js';
import { distributionsChart, type Distribution } from '../plots/distributions.js';
import { useScreen } from '../screen.js';
import { useDigits } from '../ui/digits.js';
import { Figure } from '../ui/figure.js';

interface Props {
  readonly title: string;
  readonly note?: string;
  readonly distributions: readonly Distribution[];
}

/** What the address has as `_chances`, and what its button says. */
const MODES = [
  [undefined, 'Exactly'],
  ['at-least', 'At least'],
] as const;

export function Compared({ title, note, distributions }: Props): JSX.Element {
  const isAtLeast = useScreen().params._chances === 'at-least';
  const chart = distributionsChart(distributions, isAtLeast, useDigits().chances);
  return (
    <Figure main title={title} note={note} chart={chart}>
      <div class="buttons choice" role="group" aria-label="Which chance is drawn">
        {MODES.map(([mode, text]) => (
          <button
            key={text}
            type="button"
            aria-pressed={isAtLeast === (mode !== undefined)}
            onClick={() => amend({ _chances: mode })}
          >
            {text}
          </button>
        ))}
      </div>
    </Figure>
  );
}
