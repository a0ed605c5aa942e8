import type { Solution } from '@oddsmith/fortune-core';
import { solvedFigures, type Simulated } from '@oddsmith/kit';
import { counted } from '@oddsmith/rng/figures';
import type { JSX } from 'preact';
import { together, useCommand } from '../../run.js';
import { boundNote, useDigits } from '../../ui/digits.js';
import { Figure } from '../../ui/figure.js';
import { Frame, unsolved } from '../../ui/frame.js';
import type { ViewProps } from '../../view.js';
import { chancesChart } from './chances.js';

export function FortuneSolve({ command, commandFor, blame }: ViewProps): JSX.Element {
  const solving = useCommand<Solution>(command, blame);
  const simulating = useCommand<Simulated>(commandFor('simulate'));
  const solved = solving.value;
  const digits = useDigits();
  const last = solved && solvedFigures(solved, { mostDecimals: digits.chances }).at(-1);
  const chart = chancesChart(simulating.value, solved, digits.chances);
  const note =
    solved &&
    `A game lasts ${solved.means.rolls.toFixed(digits.means)} rolls on average, and can reach ${counted(solved.states, 'position')}. ${boundNote(solved, digits)}`;
  return (
    <Frame
      headline={last ? `${last.name} wins with a chance of ${last.text}.` : unsolved(solving)}
      progress={together([solving, simulating])}
      isExact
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
