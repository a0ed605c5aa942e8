import type { Solution } from '@oddsmith/fortune-core';
import { boundText, decimalsFor, intervalText, solvedFigures, type Simulated } from '@oddsmith/kit';
import { counted } from '@oddsmith/rng/figures';
import type { JSX } from 'preact';
import { drawShares, simulatedChart, solvedChart } from '../../plots/shares.js';
import { BLUE, ORANGE } from '../../plots/style.js';
import { together, useCommand } from '../../run.js';
import { Figure, type Chart } from '../../ui/figure.js';
import { Frame, unsolved } from '../../ui/frame.js';
import type { ViewProps } from '../../view.js';

function chartOf(simulated?: Simulated, solved?: Solution): Chart | undefined {
  if (!solved) return simulated && simulatedChart('Winner', simulated);
  const figures = (mostDecimals?: number): ReturnType<typeof solvedFigures> =>
    solvedFigures(solved, { mostDecimals });
  if (!simulated) return solvedChart('Winner', solved, figures);
  const bars = simulated.outcomes.map((outcome, seat) => ({
    ...outcome,
    ...figures(2)[seat],
    exact: solved.outcomes[seat].probability,
  }));
  return {
    draw: drawShares('Winner', bars),
    key: [
      [`Simulated in ${counted(simulated.trials, 'game')}, with its 95% interval`, BLUE],
      ['Exact', ORANGE],
    ],
    table: {
      columns: ['Winner', 'Exact', 'Simulated'],
      rows: figures().map(({ name, text }, seat) => [
        name,
        text,
        intervalText(bars[seat], decimalsFor(simulated.trials)),
      ]),
    },
  };
}

export function FortuneSolve({ command, commandFor, blame }: ViewProps): JSX.Element {
  const solving = useCommand<Solution>(command, blame);
  const simulating = useCommand<Simulated>(commandFor('simulate'));
  const solved = solving.value;
  const last = solved && solvedFigures(solved).at(-1);
  const chart = chartOf(simulating.value, solved);
  const note =
    solved &&
    `${counted(solved.states, 'state')}. A game lasts ${solved.means.rolls.toFixed(4)} rolls on average. ${boundText(solved)}`;
  return (
    <Frame
      headline={last ? `${last.name} wins with a chance of ${last.text}.` : unsolved(solving)}
      progress={together([solving, simulating])}
      outputs={[solving, simulating]}
    >
      {chart && (
        <Figure
          main
          title={solved ? 'Exact chances' : 'Simulated chances'}
          note={note}
          chart={chart}
        />
      )}
    </Frame>
  );
}
