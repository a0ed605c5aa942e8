import { decimalsFor, intervalText, shareText, type Simulated } from '@oddsmith/kit';
import { STRATEGIES } from '@oddsmith/love-core';
import { withCommas } from '@oddsmith/rng/figures';
import type { JSX } from 'preact';
import { briefDecimals, drawShares, WHISKERS, type Bar } from '../../plots/shares.js';
import { ORANGE } from '../../plots/style.js';
import { together, useCommand } from '../../run.js';
import { Figure, type Chart } from '../../ui/figure.js';
import { Frame, UNCOUNTED } from '../../ui/frame.js';
import type { ViewProps } from '../../view.js';

type Counted = Simulated & { readonly name: string };

function wonText({ outcomes: [win], trials }: Simulated): string {
  return shareText(win.share, briefDecimals(trials));
}

function winsChart(results: readonly Counted[]): Chart {
  const bars = results.map((one) => ({ ...one.outcomes[0], name: one.name, text: wonText(one) }));
  return {
    draw: drawShares('Strategy', bars),
    table: {
      columns: ['Strategy', 'Games', '95% interval'],
      rows: results.map(({ name, trials, outcomes: [win] }) => [
        name,
        withCommas(trials),
        intervalText(win, decimalsFor(trials)),
      ]),
    },
  };
}

function scoresChart(results: readonly Counted[]): Chart {
  const barOf = (name: string, score: number, colour?: string): Bar => ({
    name,
    share: score,
    text: score < 1000 ? score.toFixed(2) : withCommas(Math.round(score)),
    colour,
  });
  const bars = [
    ...results.map(({ name, means }) => barOf(name, Number(means.playerScore ?? 0))),
    barOf('the Rival', Number(results[0].means.rivalScore ?? 0), ORANGE),
  ];
  return {
    draw: drawShares('Strategy', bars, 'Total distance'),
    table: {
      columns: ['Strategy', 'Mean score'],
      rows: bars.map(({ name, text }) => [name, text]),
    },
  };
}

export function LoveSimulate({ commandFor, blame }: ViewProps): JSX.Element {
  // The strategies run side by side, so a run that is stopped has something of each.
  const runs = STRATEGIES.map((strategy) => ({
    ...useCommand<Simulated>(commandFor('simulate', { strategy }), blame),
    label: strategy,
  }));
  const results = runs.flatMap(({ value, label }) => (value ? { ...value, name: label } : []));
  const shares = runs.map(
    ({ value, label }) => `${label} ${value ? wonText(value) : 'not counted'}`,
  );
  return (
    <Frame
      headline={results.length > 0 ? `Games won: ${shares.join(', ')}.` : UNCOUNTED}
      progress={together(runs)}
      outputs={runs}
    >
      {results.length > 0 && (
        <>
          <Figure
            main
            title="Games won, by strategy"
            note={`Random picks any point, centre always the middle one, and optimal gambles when it is behind. ${WHISKERS}`}
            chart={winsChart(results)}
          />
          <Figure
            title="The mean score"
            note="Lower is better. Optimal play cares only for winning, and not by how much."
            chart={scoresChart(results)}
          />
        </>
      )}
    </Frame>
  );
}
