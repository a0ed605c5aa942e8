// What every view has: a headline, all that must be said beside it, and the results.
import type { ComponentChildren, JSX } from 'preact';
import type { Progress } from '../run.js';
import { useScreen } from '../screen.js';
import { problemWords } from '../wording.js';
import { CopyLink } from './copy-link.js';
import { DigitsButton } from './digits.js';
import { Notices } from './notices.js';
import { Outputs, type Output } from './outputs.js';
import { ProblemText } from './problem.js';
import { Peek, Refused } from './peek.js';
import { useReveal } from './reveal.js';
import { Status } from './status.js';
import { Link } from './tabs.js';

interface Props {
  readonly headline: string;
  /** They stand above the headline, so that they stay put when it changes height. */
  readonly controls?: ComponentChildren;
  /** A line under the headline. */
  readonly note?: string;
  /** The headline is scrolled to whenever this is new. */
  readonly cause?: string;
  readonly progress?: Progress;
  /** The work whose notices are shown, if not that of `progress`. */
  readonly noticesOf?: Progress;
  readonly outputs?: readonly Output[];
  /** The result has more digits to show on request. */
  readonly isExact?: boolean;
  readonly children?: ComponentChildren;
}

export const UNCOUNTED = 'Nothing has been counted yet.';

/** The headline of a solver that has no answer to show. */
export function unsolved({ status }: Progress): string {
  return status === 'running'
    ? 'Working out the exact chances…'
    : 'The exact chances were not worked out.';
}

/** Why the result is missing, or is not the one that the form asks for. */
function Obstacles(): JSX.Element {
  const { place, refusals, held, loss } = useScreen();
  const lossNotice = useReveal<HTMLParagraphElement>(loss);
  return (
    <>
      {refusals.map((problem) => (
        <Refused text={problemWords(place, problem)}>
          <ProblemText problem={problem} />
        </Refused>
      ))}
      {held.length > 0 && (
        <p class="notice warning">
          This is still the result of the last good settings.{' '}
          {held.map((problem) => problemWords(place, problem)).join(' ')}
        </p>
      )}
      {loss && (
        <p class="notice" role="status" ref={lossNotice}>
          {loss.text} <Link text="Bring it back" params={loss.before} />
        </p>
      )}
    </>
  );
}

export function Frame({
  headline,
  controls,
  note,
  cause,
  progress,
  noticesOf = progress,
  outputs,
  isExact,
  children,
}: Props): JSX.Element {
  const { place, refusals, held } = useScreen();
  const news = useReveal<HTMLDivElement>(cause, 'start');
  return (
    <>
      <div class="headline">
        {controls}
        <div class="buttons actions">
          {progress && <Status {...progress} isOutdated={held.length > 0} />}
          {outputs && place.verbName !== 'check' && (
            <CopyLink at="result" isReady={progress?.status !== 'running'} />
          )}
          {isExact && <DigitsButton />}
        </div>
        <div
          class="news"
          ref={news}
          aria-live="polite"
          aria-atomic="true"
          aria-busy={progress?.status === 'running'}
        >
          <h2>{headline}</h2>
          {note && <p class="note">{note}</p>}
        </div>
        {refusals.length === 0 && <Peek text={headline} of={news} />}
        <Obstacles />
        {noticesOf && <Notices notices={noticesOf.notices} warnings={noticesOf.warnings} />}
      </div>
      <div class="results">
        {children}
        {outputs && <Outputs outputs={outputs} />}
      </div>
    </>
  );
}
