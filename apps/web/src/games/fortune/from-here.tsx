// The chances from one move of a game.
import { LIMITS, NAMES, type Solution } from '@oddsmith/fortune-core';
import { fitsSolver } from '@oddsmith/fortune-core/game';
import { countLine, InputError, listed, messageText } from '@oddsmith/kit';
import type { Command, Simulated, Texts } from '@oddsmith/kit';
import { withCommas } from '@oddsmith/rng/figures';
import type { JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { MOST_BYTES } from '../../host.js';
import { WHISKERS } from '../../plots/shares.js';
import { keyOf, together, useCommand } from '../../run.js';
import { Complaint } from '../../ui/complaint.js';
import { boundNote, DigitsButton, useDigits } from '../../ui/digits.js';
import { Figure } from '../../ui/figure.js';
import { Outputs } from '../../ui/outputs.js';
import { useReveal } from '../../ui/reveal.js';
import { Status } from '../../ui/status.js';
import type { ViewProps } from '../../view.js';
import { chancesChart } from './chances.js';

const TRIALS = '100,000';

interface Questions {
  readonly simulate: Command;
  readonly solve: Command;
}

interface Named {
  /** Of the seats, as the game in progress has them. A new game names its own from the first name on. */
  readonly names: readonly string[];
}

function renamed<Data extends Simulated | Solution>(
  data: Data | undefined,
  names: Named['names'],
): Data | undefined {
  return (
    data && { ...data, outcomes: data.outcomes.map((one, seat) => ({ ...one, name: names[seat] })) }
  );
}

function Chances({ simulate, solve, names }: Questions & Named): JSX.Element {
  const [asked, setAsked] = useState<string>();
  const isAsked = asked === keyOf(solve);
  const simulating = useCommand<Simulated>(simulate);
  const solving = useCommand<Solution>(solve, undefined, isAsked);
  const runs = isAsked ? [solving, simulating] : [simulating];
  const digits = useDigits();
  const chart = chancesChart(
    renamed(simulating.value, names),
    renamed(solving.value, names),
    digits.chances,
  );
  // Only the first chart is scrolled to, so that stepping through the game leaves the page still.
  const hasHadChart = useRef(false);
  hasHadChart.current ||= chart !== undefined;
  const holder = useReveal<HTMLDivElement>(hasHadChart.current);
  const counted =
    simulating.value && `From ${countLine(simulating.value)}, each played to its end.`;
  return (
    <>
      {chart && (
        <div class="whole lead" ref={holder}>
          <Figure
            title="The chances from here"
            note={solving.value ? boundNote(solving.value, digits) : `${counted} ${WHISKERS}`}
            chart={chart}
          />
        </div>
      )}
      <div class="whole lead buttons">
        <Status {...together(runs)} />
        {solving.value && <DigitsButton />}
        {!fitsSolver(solve.settings, MOST_BYTES) ? (
          <p class="hint">
            Exact chances are offered too, later in a game when fewer coins are left.
          </p>
        ) : (
          !isAsked && (
            <button type="button" onClick={() => setAsked(keyOf(solve))}>
              Solve this position exactly
            </button>
          )
        )}
        {solving.error instanceof InputError && (
          <Complaint text={messageText(solving.error.problems[0].text)} />
        )}
      </div>
      {names.some((name, seat) => name !== NAMES[seat]) && (
        <p class="hint whole">
          In the terminal and the downloads, {listed(names, 'and')} are called{' '}
          {listed(NAMES.slice(0, names.length), 'and')}.
        </p>
      )}
      <Outputs subject="chances" outputs={runs} />
    </>
  );
}

/** The commands for a position, or why there are none. */
function questionsAt(position: Texts, commandFor: ViewProps['commandFor']): Questions | string {
  try {
    return {
      simulate: commandFor('simulate', { ...position, trials: TRIALS, rng: undefined }),
      solve: commandFor('solve', position),
    };
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return `No game can start with more than ${withCommas(LIMITS.coins)} coins in one hand or on the board, so the chances from here cannot be counted.`;
  }
}

/** `position` has the settings that start a game where this one stands, or says why there are none. */
export function FromHere({
  position,
  names,
  commandFor,
}: ViewProps & Named & { readonly position: Texts | string }): JSX.Element {
  const [isOpen, setOpen] = useState(false);
  const questions = typeof position === 'string' ? position : questionsAt(position, commandFor);
  return (
    <>
      <div class="whole lead">
        <button type="button" aria-expanded={isOpen} onClick={() => setOpen(!isOpen)}>
          Chances from here
        </button>
        {isOpen && typeof questions === 'string' && <Complaint text={questions} />}
      </div>
      {isOpen && typeof questions !== 'string' && <Chances {...questions} names={names} />}
    </>
  );
}
