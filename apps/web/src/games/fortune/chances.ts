import type { Solution } from '@oddsmith/fortune-core';
import { decimalsFor, intervalText, solvedFigures, type Simulated } from '@oddsmith/kit';
import { counted } from '@oddsmith/rng/figures';
import { drawShares, simulatedChart, solvedChart } from '../../plots/shares.js';
import { BLUE, ORANGE } from '../../plots/style.js';
import type { Chart } from '../../ui/figure.js';

/** Each seat's chance, from whichever of the two is known. With both, the bars are the exact ones. */
export function chancesChart(
  simulated: Simulated | undefined,
  solved: Solution | undefined,
  decimals: number,
): Chart | undefined {
  if (!solved) return simulated && simulatedChart('Winner', simulated);
  const figures = (mostDecimals: number): ReturnType<typeof solvedFigures> =>
    solvedFigures(solved, { mostDecimals });
  if (!simulated) return solvedChart('Winner', solved, decimals);
  const bars = simulated.outcomes.map((outcome, seat) => ({
    ...outcome,
    ...figures(2)[seat],
    share: solved.outcomes[seat].probability,
    tick: outcome.share,
  }));
  return {
    draw: drawShares('Winner', bars),
    key: [
      ['Exact', BLUE],
      [`Simulated in ${counted(simulated.trials, 'game')}, with its 95% interval`, ORANGE],
    ],
    table: {
      columns: ['Winner', 'Exact', 'Simulated'],
      rows: figures(decimals).map(({ name, text }, seat) => [
        name,
        text,
        intervalText(simulated.outcomes[seat], decimalsFor(simulated.trials)),
      ]),
    },
  };
}
