import { barX, gridX, ruleX } from '@observablehq/plot';
import {
  percent,
  readFootballSimulate,
  withCommas,
  type FootballSimulate,
  type Simulated,
} from '@oddsmith/commands';
import { distanceBetween, leagueShares, unorderedShares } from '@oddsmith/football-core';
import type { JSX } from 'preact';
import type { Params } from '../address.js';
import { simulatedChart } from '../plots/shares.js';
import { across, BLUE, MARGINS, ORANGE, upwards } from '../plots/style.js';
import { runTrials, trialsOf, useRun, type Trials } from '../run.js';
import { Figure, type Chart } from '../ui/figure.js';
import { Frame } from '../ui/frame.js';
import {
  commandLine,
  generator,
  inputOf,
  isOn,
  SEED,
  trials,
  type Flags,
  type View,
  type ViewProps,
} from '../view.js';
import { games, teamFlags, TEAMS, tournamentWords } from './fields.js';

const SCORES_SHOWN = 14;

function flags(params: Params): Flags {
  const { rng, ...rest } = teamFlags(params);
  // Only without --rng do the same squads come from the generator that Play and Solve start with.
  return {
    trials: params.trials,
    ...rest,
    ...(rng !== 'xoshiro' && { rng }),
    ...(isOn(params, 'same-squads') && { 'same-squads': true }),
  };
}

function scorelinesChart(simulated: Map<string, number>, real: Map<string, number>): Chart {
  const rows = [...new Set([...real.keys(), ...simulated.keys()])]
    .map((score) => ({ score, simulated: simulated.get(score) ?? 0, real: real.get(score) ?? 0 }))
    .sort((a, b) => b.simulated + b.real - a.simulated - a.real)
    .slice(0, SCORES_SHOWN);
  return {
    draw: (width) => ({
      ...MARGINS,
      height: 72 + 26 * rows.length,
      x: across('Share of games (%)', { percent: true, ticks: width / 100 }),
      y: upwards('Score', { domain: rows.map(({ score }) => score), padding: 0.22, tickSize: 0 }),
      marks: [
        gridX({ ticks: width / 100 }),
        barX(rows, { y: 'score', x: 'simulated', fill: BLUE, insetBottom: 10 }),
        barX(rows, { y: 'score', x: 'real', fill: ORANGE, insetTop: 10 }),
        ruleX([0]),
      ],
    }),
    key: [
      ['Simulated (upper)', BLUE],
      ['Real leagues (lower)', ORANGE],
    ],
    table: {
      columns: ['Score', 'Simulated', 'Real leagues'],
      rows: rows.map((row) => [row.score, percent(row.simulated, 2), percent(row.real, 2)]),
    },
  };
}

function Result({ request, params }: ViewProps<Trials<FootballSimulate>>): JSX.Element {
  const run = useRun<Simulated>(request, (work) => runTrials(request, work));
  const result = run.value?.trials ? run.value : undefined;
  const [simulated, real] = [unorderedShares(result?.scorelines ?? []), leagueShares()];
  const count = withCommas((result?.trials ?? 0) * request.request.games);
  return (
    <Frame
      headline={
        result
          ? `In ${count} games there were ${result.means.goals.toFixed(2)} goals a game.`
          : 'No game has been counted yet.'
      }
      progress={run}
      outputs={[
        {
          command: commandLine('football simulate', flags(params), tournamentWords(params)),
          result,
        },
      ]}
    >
      {result && (
        <>
          <Figure
            main
            title="Who wins the tournament"
            note="The whiskers are 95% intervals."
            chart={simulatedChart('Result', result)}
          />
          <Figure
            title="The commonest scorelines, beside real ones"
            note={`2-1 and 1-2 count as one. The total variation distance is ${distanceBetween(simulated, real).toFixed(3)}. Real: 10,660 matches of the Premier League, Bundesliga and La Liga, from football-data.co.uk.`}
            chart={scorelinesChart(simulated, real)}
          />
        </>
      )}
    </Frame>
  );
}

export const footballSimulate: View<Trials<FootballSimulate>> = {
  fields: [
    ...TEAMS,
    games('1'),
    trials('100,000', 'Tournaments'),
    { name: 'same-squads', label: 'The same squads every time', initial: 'no', kind: 'switch' },
    generator('xoshiro'),
    SEED,
  ],
  read: (params) => trialsOf(readFootballSimulate, inputOf(flags(params), tournamentWords(params))),
  Result,
};
