import { countLine, intervalText } from '@oddsmith/kit';
import { placeText, FORECAST_CAVEAT, type SeasonsSimulated } from '@oddsmith/league/internal';
import { cellText } from '@oddsmith/rng/figures';
import type { JSX } from 'preact';
import { heatChart } from '../../plots/heat.js';
import { useCommand } from '../../run.js';
import { TableCard } from '../../ui/card.js';
import { Figure, type Chart } from '../../ui/figure.js';
import { Frame, UNCOUNTED } from '../../ui/frame.js';
import type { ViewProps } from '../../view.js';
import { useCompetitionText } from './competition.js';
import { Fixtures } from './solve.js';

function placesChart({ teams, trials }: SeasonsSimulated): Chart {
  const cells = teams
    .toSorted((a, b) => b.expectedPoints - a.expectedPoints)
    .flatMap(({ name, places }) =>
      places.map((count, i) => ({
        x: i + 1,
        y: name,
        heat: Math.sqrt(count / trials),
        text: cellText(count / trials, 0),
      })),
    );
  return heatChart('Final place', 'Club', cells);
}

export function LeagueSimulate({
  command,
  commandFor,
  blame,
}: ViewProps<{ top: number; bottom: number }>): JSX.Element {
  const run = useCommand<SeasonsSimulated>(command, blame);
  const competition = useCompetitionText(run);
  const data = run.value;
  if (!data) return <Frame headline={UNCOUNTED} progress={run} outputs={[run]} />;
  const { top, bottom } = command.settings;
  const bands = [top, -bottom].filter(
    (count) => count !== 1 && Math.abs(count) < data.teams.length,
  );
  const isOver = data.competition?.gamesToCome === 0;
  const favourite = data.outcomes.reduce((best, one) => (one.count > best.count ? one : best));
  const isBegun = data.teams.some(({ played, points }) => played > 0 || points !== 0);
  const teams = isBegun
    ? data.teams
    : data.teams.toSorted((a, b) => b.expectedPoints - a.expectedPoints);
  return (
    <Frame
      headline={`In ${countLine(data, 'season')}, the title went most often to ${favourite.name}: ${placeText(data.teams[data.outcomes.indexOf(favourite)], 1, 0)}.`}
      note={
        isOver
          ? competition
          : `The 95% interval of that share is ${intervalText(favourite, 0)}. ${competition} ${FORECAST_CAVEAT}`
      }
      progress={run}
      outputs={[run]}
    >
      <TableCard
        whole
        look="lead"
        title="The table, and how it may end"
        columns={[
          'Club',
          'Title',
          ...bands.map((count) => (count > 0 ? `Top ${count}` : `Bottom ${-count}`)),
          'Played',
          'Points',
          'Expected',
          '90% range',
        ]}
        rows={teams.map((team) => [
          team.name,
          ...[1, ...bands].map((count) => placeText(team, count, 0)),
          team.played,
          team.points,
          team.expectedPoints.toFixed(1),
          `${team.pointsLow}-${team.pointsHigh}`,
        ])}
      />
      <Figure
        title="Where each club ends"
        note="In percent of the seasons."
        chart={placesChart(data)}
      />
      <Fixtures command={commandFor('solve')} />
    </Frame>
  );
}
