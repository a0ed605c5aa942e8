import { meansLines, solvedFigures, type Solved } from '@oddsmith/kit';
import { counted } from '@oddsmith/rng/figures';
import type { JSX } from 'preact';
import { solvedChart } from '../../plots/shares.js';
import { useCommand } from '../../run.js';
import { boundNote, useDigits } from '../../ui/digits.js';
import { Figure } from '../../ui/figure.js';
import { Frame, unsolved } from '../../ui/frame.js';
import type { ViewProps } from '../../view.js';

export function solvedHeadline(solved: Solved, mostDecimals: number): string {
  const chances = solved.outcomes.map((outcome) => outcome.probability);
  const likeliest = chances.reduce((best, chance, i) => (chance > chances[best] ? i : best), 0);
  const { name, text } = solvedFigures(solved, { mostDecimals })[likeliest];
  const level = chances.filter((chance) => chances[likeliest] - chance <= 2 * solved.errorBound);
  const tie = level.length > 1 ? `, as likely as ${counted(level.length - 1, 'other')}` : '';
  return `The likeliest result is ${name}, with a chance of ${text}${tie}.`;
}

export function DefaultSolve({ command, blame }: ViewProps): JSX.Element {
  const run = useCommand<Solved>(command, blame);
  const solved = run.value;
  const digits = useDigits();
  return (
    <Frame
      headline={solved ? solvedHeadline(solved, digits.chances) : unsolved(run)}
      progress={run}
      outputs={[run]}
      isExact
    >
      {solved && (
        <Figure
          main
          title="How games end"
          note={[boundNote(solved, digits), ...meansLines(solved.means, digits.means, {})].join(
            ' ',
          )}
          chart={solvedChart('Result', solved, digits.chances)}
        />
      )}
    </Frame>
  );
}
