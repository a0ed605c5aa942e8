import { barX, text } from '@observablehq/plot';
import { decimalsFor, intervalText, shareText, type Simulated } from '@oddsmith/kit';
import { STRATEGIES } from '@oddsmith/love-core';
import { withCommas } from '@oddsmith/rng/figures';
import type { JSX } from 'preact';
import { briefDecimals, drawShares, WHISKERS } from '../../plots/shares.js';
import { across, BLUE, LETTER, MARGINS, ORANGE, upwards } from '../../plots/style.js';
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
  const scores = [
    ...results.map(({ name, means }) => ({
      name,
      score: Number(means.playerScore ?? 0),
      colour: BLUE,
    })),
    { name: 'the Rival', score: Number(results[0].means.rivalScore ?? 0), colour: ORANGE },
  ];
  const most = Math.max(1, ...scores.map(({ score }) => score));
  const label = (score: number): string =>
    most < 1000 ? score.toFixed(2) : withCommas(Math.round(score));
  return {
    draw: (width) => ({
      ...MARGINS,
      marginLeft: 76,
      marginRight: 16 + LETTER * label(most).length,
      height: 72 + 38 * scores.length,
      x: across('Total distance', {
        grid: true,
        domain: [0, most],
        ticks: width / 160,
        tickFormat: most < 10 ? undefined : '~s',
      }),
      y: upwards('Strategy', {
        domain: scores.map(({ name }) => name),
        padding: 0.28,
        tickSize: 0,
      }),
      marks: [
        barX(scores, { y: 'name', x: 'score', fill: 'colour', rx: 2 }),
        text(scores, {
          y: 'name',
          x: 'score',
          text: ({ score }) => label(score),
          textAnchor: 'start',
          dx: 8,
        }),
      ],
    }),
    table: {
      columns: ['Strategy', 'Mean score'],
      rows: scores.map(({ name, score }) => [name, label(score)]),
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
