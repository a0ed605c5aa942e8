import { barX, text } from '@observablehq/plot';
import {
  percent,
  readLoveSimulate,
  withCommas,
  type LoveSimulate,
  type Simulated,
} from '@oddsmith/commands';
import { STRATEGIES } from '@oddsmith/love-core';
import type { JSX } from 'preact';
import type { Params } from '../address.js';
import { drawShares, interval } from '../plots/shares.js';
import { across, BLUE, MARGINS, ORANGE, upwards } from '../plots/style.js';
import { runTrials, trialsOf, useRun, type Trials } from '../run.js';
import { Figure, type Chart } from '../ui/figure.js';
import { Frame } from '../ui/frame.js';
import {
  commandLine,
  flagsOf,
  generator,
  inputOf,
  SEED,
  trials,
  type Flags,
  type View,
  type ViewProps,
} from '../view.js';
import { SIZE, TURNS } from './fields.js';

type Request = Trials<LoveSimulate>[];

const flags = (params: Params, strategy: string): Flags => ({
  strategy,
  ...flagsOf(params, 'size', 'turns', 'trials', 'seed', 'rng'),
});

function winsChart(results: readonly Simulated[]): Chart {
  const wins = results.map(({ outcomes: [win] }, i) => ({ ...win, name: STRATEGIES[i] }));
  return {
    draw: drawShares('Strategy', wins, 2),
    table: {
      columns: ['Strategy', 'Wins', '95% interval'],
      rows: wins.map((win, i) => [
        win.name,
        withCommas(win.count),
        interval(win, results[i].trials),
      ]),
    },
  };
}

function scoresChart(results: readonly Simulated[]): Chart {
  const scores = [
    ...results.map(({ means }, i) => ({
      name: STRATEGIES[i],
      score: means.playerScore,
      colour: BLUE,
    })),
    { name: 'the Rival', score: results[0].means.rivalScore, colour: ORANGE },
  ];
  return {
    draw: (width) => ({
      ...MARGINS,
      marginLeft: 76,
      marginRight: 64,
      height: 72 + 38 * scores.length,
      x: across('Total distance', { grid: true, ticks: width / 120 }),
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
          text: ({ score }) => score.toPrecision(4),
          textAnchor: 'start',
          dx: 8,
        }),
      ],
    }),
    table: {
      columns: ['Strategy', 'Mean score'],
      rows: scores.map(({ name, score }) => [name, score.toFixed(3)]),
    },
  };
}

function Result({ request, params, blame }: ViewProps<Request>): JSX.Element {
  const run = useRun<Simulated[]>(
    request,
    async (work) => {
      const results: Simulated[] = [];
      for (const [i, one] of request.entries()) {
        const result = await runTrials(one, {
          ...work,
          show: (soFar) => work.show(() => [...results, soFar()]),
          onProgress: (done) => work.onProgress?.((i + done) / request.length),
        });
        if (result.trials > 0) results.push(result);
        work.show(() => [...results], true);
        work.signal.throwIfAborted();
      }
      return results;
    },
    blame,
  );
  const results = run.value ?? [];
  const shares = results.map(
    ({ outcomes: [win] }, i) => `${STRATEGIES[i]} ${percent(win.share, 2)}`,
  );
  return (
    <Frame
      headline={
        results.length > 0 ? `Games won: ${shares.join(', ')}.` : 'No game has been counted yet.'
      }
      progress={run}
      outputs={STRATEGIES.map((strategy, i) => ({
        command: commandLine('love simulate', flags(params, strategy)),
        result: results[i],
      }))}
    >
      {results.length > 0 && (
        <>
          <Figure
            main
            title="Games won, by strategy"
            note="Random picks any point, centre always the middle one, and optimal gambles when it is behind. The whiskers are 95% intervals."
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

export const loveSimulate: View<Request> = {
  fields: [SIZE, TURNS, trials('1,000,000'), generator('xoshiro'), SEED],
  read: (params) =>
    STRATEGIES.map((strategy) => trialsOf(readLoveSimulate, inputOf(flags(params, strategy)))),
  Result,
};
