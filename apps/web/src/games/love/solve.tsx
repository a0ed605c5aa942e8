import { solvedFigures, workFor } from '@oddsmith/kit';
import { mapCity, solveInWorker } from '@oddsmith/love-core/game';
import type { CitySettings, CitySolved } from '@oddsmith/love-core/game';
import { cellText, chanceText } from '@oddsmith/rng/figures';
import type { JSX } from 'preact';
import { heatChart, stretch } from '../../plots/heat.js';
import { solvedChart } from '../../plots/shares.js';
import { keyOf, useRun } from '../../run.js';
import { boundNote, useDigits } from '../../ui/digits.js';
import { Figure, type Chart } from '../../ui/figure.js';
import { Frame, unsolved } from '../../ui/frame.js';
import type { ViewProps } from '../../view.js';

/** The worst and the best chance on a map. */
export function endsOf(wins: number[][]): [string, string] {
  const all = wins.flat();
  return [chanceText(Math.min(...all), 1), chanceText(Math.max(...all), 1)];
}

function winsChart(wins: number[][]): Chart {
  const heatOf = stretch(wins.flat());
  const cells = wins.flatMap((row, y) =>
    row.map((win, x) => ({ x, y, heat: heatOf(win), text: cellText(win, 1) })),
  );
  return { ...heatChart('x', 'y', cells), scale: endsOf(wins) };
}

function headline({ strategy }: CitySettings, solved: CitySolved, mostDecimals: number): string {
  const [win] = solvedFigures(solved, { mostDecimals });
  const opening = solved.opening ? `, opening at (${solved.opening.join(', ')})` : '';
  return `The ${strategy} strategy wins ${win.text} of games${opening}.`;
}

export function LoveSolve({ command, blame }: ViewProps<CitySettings>): JSX.Element {
  const { settings } = command;
  const digits = useDigits();
  const run = useRun(
    `map ${keyOf(command)}`,
    (host) => solveInWorker(mapCity, settings, workFor(command, host)),
    blame,
  );
  const { solved, wins } = run.value ?? {};
  return (
    <Frame
      headline={solved ? headline(settings, solved, digits.chances) : unsolved(run)}
      progress={run}
      isExact
      outputs={[{ command, result: solved && { command, data: solved } }]}
    >
      {solved && wins && (
        <>
          <Figure
            title="The chance of winning, by first point"
            note="In percent, following the strategy from the second turn on."
            chart={winsChart(wins)}
          />
          <Figure
            title="How games end"
            note={boundNote(solved, digits)}
            chart={solvedChart('Result', solved, digits.chances)}
          />
        </>
      )}
    </Frame>
  );
}
