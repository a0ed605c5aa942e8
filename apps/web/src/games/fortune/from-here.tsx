// The chances from one move of a game.
import { countLine, type Command, type Simulated, type Texts } from '@oddsmith/kit';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { changed } from '../../address.js';
import { simulatedChart, WHISKERS } from '../../plots/shares.js';
import { useCommand } from '../../run.js';
import { Figure } from '../../ui/figure.js';
import { Link } from '../../ui/tabs.js';
import type { ViewProps } from '../../view.js';

const TRIALS = '100,000';

function Chances({
  command,
  children,
}: {
  readonly command: Command;
  readonly children: JSX.Element;
}): JSX.Element {
  const { value, error } = useCommand<Simulated>(command);
  if (!value) return <p class="card">{error?.message ?? 'Counting…'}</p>;
  return (
    <Figure
      title="The chances from here"
      note={`From ${countLine(value)}, each played to its end. ${WHISKERS}`}
      chart={simulatedChart('Winner', value)}
    >
      {children}
    </Figure>
  );
}

/** `position` has the settings that start a game where this one stands, or says why there are none. */
export function FromHere({
  position,
  commandFor,
  params,
}: ViewProps & { readonly position: Texts | string }): JSX.Element {
  const [isAsked, setAsked] = useState(false);
  return (
    <>
      <div class="whole lead">
        <button type="button" aria-expanded={isAsked} onClick={() => setAsked(!isAsked)}>
          Chances from here
        </button>
        {isAsked && typeof position === 'string' && <p class="hint">{position}</p>}
      </div>
      {isAsked && typeof position !== 'string' && (
        <div class="whole lead">
          <Chances
            command={commandFor('simulate', { ...position, trials: TRIALS, rng: undefined })}
          >
            <p class="action">
              <Link
                text="Solve this position exactly"
                params={changed(params, { ...position, view: 'solve', move: undefined })}
              />
            </p>
          </Chances>
        </div>
      )}
    </>
  );
}
