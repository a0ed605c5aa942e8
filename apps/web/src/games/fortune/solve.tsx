import type { Solution } from '@oddsmith/fortune-core';
import { boundText, solvedFigures, type Simulated } from '@oddsmith/kit';
import { counted } from '@oddsmith/rng/figures';
import type { JSX } from 'preact';
import { together, useCommand } from '../../run.js';
import { Figure } from '../../ui/figure.js';
import { Frame, unsolved } from '../../ui/frame.js';
import type { ViewProps } from '../../view.js';
import { chancesChart } from './chances.js';

export function FortuneSolve({ command, commandFor, blame }: ViewProps): JSX.Element {
  const solving = useCommand<Solution>(command, blame);
  const simulating = useCommand<Simulated>(commandFor('simulate'));
  const solved = solving.value;
  const last = solved && solvedFigures(solved).at(-1);
  const chart = chancesChart(simulating.value, solved);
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
