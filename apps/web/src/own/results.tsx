// Simulate and Solve for a game of one's own, with the tables that its terminal has.
import {
  adviceRows,
  averagesLines,
  caveatPhrases,
  leadOf,
  simulatedRows,
  solvedRows,
} from '@oddsmith/game/rules';
import type { OwnSimulated, OwnSolved } from '@oddsmith/game/rules';
import { boundText, solvedFigures } from '@oddsmith/kit';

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
import { BestPlay, unproved } from './best-play.js';
import { Vary } from './vary.js';

/** Fewer numbers than this are better seen as bars with names. */
const FEWEST_IN_HISTOGRAM = 3;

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
  // A bar of 100% would say nothing.
  if (outcomes.length === 1)
    return (
      <p class="card whole">
        Every game ends in {outcomes[0].name}. {note}
      </p>
    );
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
        <TableCard
          whole
          title={`The first choice${unproved(solved)}`}
          {...tableOf(adviceRows(solved))}
        />
      )}
      {solved?.policy && <BestPlay solved={solved} />}
      <Vary {...props} />
    </Frame>
  );
}
