import { rectY, ruleY } from '@observablehq/plot';
import {
  percent,
  readFortuneSimulate,
  runTask,
  withCommas,
  type FortuneSimulate,
  type Simulated,
} from '@oddsmith/commands';
import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { simulatedChart } from '../plots/shares.js';
import { across, BLUE, MARGINS, upwards } from '../plots/style.js';
import { runTrials, trialsOf, useRun, type Trials } from '../run.js';
import { Figure, type Chart } from '../ui/figure.js';
import { Frame } from '../ui/frame.js';
import { commandLine, flagsOf, inputOf, SEED, trials, type View, type ViewProps } from '../view.js';
import { COINS, GENERATOR, SIMULATE_FLAGS } from './fields.js';

const BINS = 50;

function lengthsChart(lengths: readonly number[]): Chart {
  const longest = lengths.reduce((a, b) => Math.max(a, b));
  const unit = 10 ** Math.floor(Math.log10(Math.max(1, longest / BINS)));
  const step = unit * ([1, 2, 5].find((factor) => unit * factor * BINS >= longest) ?? 10);
  const bins = Array.from({ length: Math.ceil(longest / step) }, (_, i) => ({
    from: i * step,
    to: (i + 1) * step,
    games: 0,
  }));
  for (const rolls of lengths) bins[Math.ceil(rolls / step) - 1].games++;
  return {
    draw: (width) => ({
      ...MARGINS,
      height: 240,
      x: across('Rolls', { ticks: width / 110, tickFormat: '~s' }),
      y: upwards('Games (%)', { percent: true, grid: true }),
      marks: [
        rectY(bins, {
          x1: 'from',
          x2: 'to',
          y: (bin) => bin.games / lengths.length,
          fill: BLUE,
          insetRight: 1,
        }),
        ruleY([0]),
      ],
    }),
    table: {
      columns: ['Rolls', 'Games'],
      rows: bins.map(({ from, to, games }) => [
        step === 1 ? to : `${from + 1} to ${to}`,
        withCommas(games),
      ]),
    },
  };
}

function headline(result: Simulated | undefined): string {
  if (!result?.trials) return 'No game has been counted yet.';
  const [first, last] = [result.outcomes[0], result.outcomes[result.outcomes.length - 1]];
  return `In ${withCommas(result.trials)} games, ${first.name} won ${percent(first.share, 2)} and ${last.name} ${percent(last.share, 2)}.`;
}

function Result({ request, params }: ViewProps<Trials<FortuneSimulate>>): JSX.Element {
  const run = useRun<Simulated>(request, (work) => runTrials(request, work));
  const sample = useRun<number[]>(request, (work) =>
    runTask('fortuneLengths', { request: request.request, trials: request.effort.trials }, work),
  );
  const lengths = useMemo(() => sample.value && lengthsChart(sample.value), [sample.value]);
  const result = run.value;
  const stop = (): void => [run, sample].forEach((one) => one.stop());
  const again = (): void => [run, sample].forEach((one) => one.again());
  const progress =
    run.status === 'done' && sample.status === 'running' ? { ...sample, done: 0.99 } : run;
  return (
    <Frame
      headline={headline(result)}
      progress={{ ...progress, stop, again }}
      outputs={[
        { command: commandLine('fortune simulate', flagsOf(params, ...SIMULATE_FLAGS)), result },
      ]}
    >
      {result?.trials ? (
        <>
          <Figure
            main
            title="Who wins"
            note="The whiskers are 95% intervals. They narrow as games come in."
            chart={simulatedChart('Winner', result)}
          />
          {lengths && (
            <Figure
              title="The length of games"
              note={`The first ${withCommas(sample.value?.length ?? 0)} games. The mean of all is ${result.means.rolls.toFixed(2)} rolls.`}
              chart={lengths}
            />
          )}
        </>
      ) : null}
    </Frame>
  );
}

export const fortuneSimulate: View<Trials<FortuneSimulate>> = {
  fields: [COINS, trials('1,000,000'), GENERATOR, SEED],
  read: (params) => trialsOf(readFortuneSimulate, inputOf(flagsOf(params, ...SIMULATE_FLAGS))),
  Result,
};
