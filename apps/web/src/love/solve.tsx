import {
  decimalsWithin,
  percent,
  readLoveSolve,
  runTask,
  type LoveSolve,
  type LoveSolved,
} from '@oddsmith/commands';
import { STRATEGIES } from '@oddsmith/love-core';
import type { JSX } from 'preact';
import { heatChart, stretch } from '../plots/heat.js';
import { solvedChart } from '../plots/shares.js';
import { useRun } from '../run.js';
import { Figure, type Chart } from '../ui/figure.js';
import { Frame, unsolved } from '../ui/frame.js';
import { commandLine, flagsOf, inputOf, type View, type ViewProps } from '../view.js';
import { SIZE, TURNS } from './fields.js';

const FLAGS = ['size', 'turns', 'strategy'];

function winsChart(wins: number[][]): Chart {
  const heatOf = stretch(wins.flat());
  return heatChart(
    'x',
    'y',
    wins.flatMap((row, y) =>
      row.map((win, x) => ({ x, y, heat: heatOf(win), text: (100 * win).toFixed(1) })),
    ),
  );
}

function headline({ strategy, outcomes: [win], errorBound, opening }: LoveSolved): string {
  const chance = percent(win.probability, Math.min(6, decimalsWithin(errorBound)));
  return `The ${strategy} strategy wins ${chance} of games${opening ? `, opening at ${opening.join(', ')}` : ''}.`;
}

function Result({ request, params, blame }: ViewProps<LoveSolve>): JSX.Element {
  const run = useRun<{ solved: LoveSolved; wins: number[][] }>(
    request,
    (work) => runTask('mapLove', request, work),
    blame,
  );
  const solved = run.value?.solved;
  return (
    <Frame
      headline={solved ? headline(solved) : unsolved(run)}
      progress={run}
      outputs={[{ command: commandLine('love solve', flagsOf(params, ...FLAGS)), result: solved }]}
    >
      {run.value && (
        <>
          <Figure
            title="The chance of winning, by first point"
            note="In percent, following the strategy from the second turn on. Deeper blue is better."
            chart={winsChart(run.value.wins)}
          />
          <Figure
            title="How games end"
            note={
              run.value.solved.method === 'exact'
                ? 'Solved on exact leads.'
                : `Bracketed on a grid, to within ${percent(run.value.solved.errorBound, 3)}.`
            }
            chart={solvedChart('Result', run.value.solved)}
          />
        </>
      )}
    </Frame>
  );
}

export const loveSolve: View<LoveSolve> = {
  fields: [
    SIZE,
    TURNS,
    { name: 'strategy', label: 'Strategy', initial: 'optimal', kind: STRATEGIES },
  ],
  read: (params) => readLoveSolve(inputOf(flagsOf(params, ...FLAGS))),
  Result,
};
