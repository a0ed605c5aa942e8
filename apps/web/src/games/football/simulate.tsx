import { barX, gridX, ruleX } from '@observablehq/plot';
import { distanceBetween, leagueShares, unorderedShares } from '@oddsmith/football-core';
import type { TournamentsSimulated } from '@oddsmith/football-core/game';
import { shareText } from '@oddsmith/kit';
import { counted } from '@oddsmith/rng/figures';
import type { JSX } from 'preact';
import { simulatedChart, WHISKERS } from '../../plots/shares.js';
import { across, BLUE, MARGINS, ORANGE, upwards } from '../../plots/style.js';
import { useCommand } from '../../run.js';
import { Figure, type Chart } from '../../ui/figure.js';
import { Frame, UNCOUNTED } from '../../ui/frame.js';
import type { ViewProps } from '../../view.js';
import { sideNames } from './clubs.js';

const SCORES_SHOWN = 14;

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
      rows: rows.map((row) => [row.score, shareText(row.simulated, 2), shareText(row.real, 2)]),
    },
  };
}

function squadsNote(clubs: readonly string[] | undefined, games: number): string {
  if (!clubs)
    return 'Every tournament draws new squads, so these shares are an average over many pairs. Play and Solve keep to one pair.';
  const solve = games > 1 ? ' Solve gives the odds of their first game only.' : '';
  return `Every tournament starts from the squads that Play and Solve have: ${clubs.join(' and ')}.${solve}`;
}

export function FootballSimulate({ command, blame }: ViewProps<{ games: number }>): JSX.Element {
  const run = useCommand<TournamentsSimulated>(command, blame);
  const data = run.value;
  const { games } = command.settings;
  if (!data) return <Frame headline={UNCOUNTED} progress={run} outputs={[run]} />;
  const [simulated, real] = [unorderedShares(data.scorelines), leagueShares()];
  const clubs = data.basis?.clubs && sideNames(data.basis.clubs);
  const names = [clubs?.[0] ?? 'Team 1', 'Draw', clubs?.[1] ?? 'Team 2'];
  const outcomes = data.outcomes.map((outcome, i) => ({ ...outcome, name: names[i] }));
  return (
    <Frame
      headline={`In ${counted(data.trials * games, 'game')} there were ${data.means.goals.toFixed(2)} goals a game.`}
      progress={run}
      outputs={[run]}
    >
      <Figure
        main
        title="Who wins the tournament"
        note={`${squadsNote(clubs, games)} ${WHISKERS}`}
        chart={simulatedChart('Result', { ...data, outcomes }, command.verb.trials)}
      />
      <Figure
        title="The commonest scorelines, beside real ones"
        note={`2-1 and 1-2 count as one. The total variation distance is ${distanceBetween(simulated, real).toFixed(3)}. Real: 10,660 matches of the Premier League, Bundesliga and La Liga, from football-data.co.uk.`}
        chart={scorelinesChart(simulated, real)}
      />
    </Frame>
  );
}
