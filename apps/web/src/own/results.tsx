// Simulate and Solve for a game of one's own, with the tables that its terminal has.
import {
  adviceRows,
  averagesLines,
  caveatPhrases,
  leadOf,
  policyRows,
  simulatedRows,
  solvedRows,
  turningPoints,
} from '@oddsmith/game/rules';
import type { OwnSimulated, OwnSolved } from '@oddsmith/game/rules';
import { boundText, solvedFigures } from '@oddsmith/kit';
import { counted } from '@oddsmith/rng/figures';
import type { JSX } from 'preact';
import { Lengths, simulatedHeadline } from '../games/default/simulate.js';
import { solvedHeadline } from '../games/default/solve.js';
import { drawAtLeast, drawHistogram } from '../plots/numbers.js';
import { simulatedChart, solvedChart, WHISKERS } from '../plots/shares.js';
import { useCommand } from '../run.js';
import { TableCard } from '../ui/card.js';
import { Figure, type Chart } from '../ui/figure.js';
import { Frame, UNCOUNTED, unsolved } from '../ui/frame.js';
import type { TableData } from '../ui/table.js';
import type { ViewProps } from '../view.js';
import { Vary } from './vary.js';

/** Fewer numbers than this are better seen as bars with names. */
const FEWEST_IN_HISTOGRAM = 3;
const POLICY = { rows: 50, longestCell: 200 };

function tableOf([columns, ...rows]: readonly string[][]): TableData {
  return { columns, rows };
}

interface OutcomesProps {
  readonly outcomes: readonly { name: string; share: number; atLeast?: number }[];
  /** For outcomes that are not all numbers. */
  readonly bars: Chart;
  readonly barsNote?: string;
  /** With a column for "at least". */
  readonly rows: () => string[][];
  readonly notes: readonly string[];
}

function Outcomes({ outcomes, bars, barsNote = '', rows, notes }: OutcomesProps): JSX.Element {
  const numbers = outcomes.flatMap(({ name, share, atLeast }) =>
    atLeast === undefined ? [] : { value: Number(name), share, atLeast },
  );
  const table = numbers.length > 0 ? tableOf(rows()) : bars.table;
  const note = notes.map((line) => line.replace(/\.?$/, '.')).join(' ');
  if (numbers.length < Math.max(FEWEST_IN_HISTOGRAM, outcomes.length))
    return (
      <Figure main title="How games end" note={`${barsNote} ${note}`} chart={{ ...bars, table }} />
    );
  return (
    <>
      <Figure
        main
        title="How games end"
        note={note}
        chart={{ draw: drawHistogram(numbers), table }}
      />
      <Figure
        title="The chance of at least so much"
        chart={{ draw: drawAtLeast(numbers), table }}
      />
    </>
  );
}

/** What must be said under the headline. */
function noteOf(data: OwnSolved | OwnSimulated | undefined): string | undefined {
  const phrases = data ? caveatPhrases(data) : [];
  return phrases.length > 0 ? `Note: ${phrases.join('; ')}.` : undefined;
}

export function OwnSimulate(props: ViewProps): JSX.Element {
  const run = useCommand<OwnSimulated>(props.command, props.blame);
  const data = run.value;
  return (
    <Frame
      headline={data ? (leadOf(data, 2) ?? simulatedHeadline(data)) : UNCOUNTED}
      note={noteOf(data)}
      progress={run}
      outputs={[run]}
    >
      {data && (
        <Outcomes
          outcomes={data.outcomes}
          bars={simulatedChart('Outcome', data)}
          barsNote={WHISKERS}
          rows={() => simulatedRows(data).rows}
          notes={averagesLines(data, 2)}
        />
      )}
      <Lengths data={data} unit="step" />
      <Vary {...props} />
    </Frame>
  );
}

function BestPlay({ policy }: Required<Pick<OwnSolved, 'policy'>>): JSX.Element {
  if (policy.length === 0) return <p class="card whole">Best play meets no choice.</p>;
  const rest = policy.length - POLICY.rows;
  return (
    <TableCard
      whole

      title="Best play"
      {...tableOf(policyRows(turningPoints(policy, POLICY.rows), POLICY.longestCell))}
    >
      <p class="hint">
        {rest > 0
          ? 'These show where the choice changes, the commonest first.'
          : 'The commonest choices come first.'}{' '}
        The margin is the lead over the next best option.
        {rest > 0 && ` The CSV has ${counted(rest, 'other choice')} too.`}
      </p>
    </TableCard>
  );
}

export function OwnSolve(props: ViewProps): JSX.Element {
  const run = useCommand<OwnSolved>(props.command, props.blame);
  const solved = run.value;
  return (
    <Frame
      headline={solved ? (leadOf(solved, 4) ?? solvedHeadline(solved)) : unsolved(run)}
      note={noteOf(solved)}
      progress={run}
      outputs={[run]}
    >
      {solved && (
        <Outcomes
          outcomes={solved.outcomes.map((outcome) => ({ ...outcome, share: outcome.probability }))}
          bars={solvedChart('Outcome', solved, (mostDecimals) =>
            solvedFigures(solved, { mostDecimals }),
          )}
          rows={() => solvedRows(solved).rows}
          notes={[boundText(solved), ...averagesLines(solved, 4)]}
        />
      )}
      {solved?.advice && (
        <TableCard whole title="The first choice" {...tableOf(adviceRows(solved))} />
      )}
      {solved?.policy && <BestPlay policy={solved.policy} />}
      <Vary {...props} />
    </Frame>
  );
}
