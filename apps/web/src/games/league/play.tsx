import type { Season } from '@oddsmith/league/internal';
import type { JSX } from 'preact';
import { keyOf, useCommand } from '../../run.js';
import { TableCard } from '../../ui/card.js';
import { Frame } from '../../ui/frame.js';
import { stepIn, Stepper } from '../../ui/stepper.js';
import type { ViewProps } from '../../view.js';
import { useCompetitionText } from './competition.js';

export function LeaguePlay({ command, params, blame }: ViewProps): JSX.Element {
  const run = useCommand<Season>(command, blame);
  const competition = useCompetitionText(run);
  if (!run.value)
    return <Frame headline="No season has been played yet." progress={run} outputs={[run]} />;
  const { table, games } = run.value;
  const steps = { name: 'round', first: 1, last: games.at(-1)?.round ?? 1 };
  const round = stepIn(params, steps);
  return (
    <Frame
      controls={<Stepper key={keyOf(command)} {...steps} at={round} />}
      note={competition}
      headline={`In this one season, the champions are ${table[0].name}, with ${table[0].points} points.`}
      progress={run}
      outputs={[run]}
    >
      <TableCard
        look="lead"
        title={`The games of round ${round}`}
        columns={['Home', 'Score', 'Away']}
        rows={games
          .filter((game) => game.round === round)
          .map(({ home, away, goals, fromFile }) => [
            home,
            `${goals.join('-')}${fromFile ? ' (file)' : ''}`,
            away,
          ])}
      />
      <TableCard
        look="lead"
        title="The final table"
        columns={['Club', 'Points', 'Won', 'Drawn', 'Lost', 'Goals']}
        rows={table.map((row) => [
          row.deducted
            ? `${row.name} (${row.deducted > 0 ? '−' : '+'}${Math.abs(row.deducted)})`
            : row.name,
          row.points,
          row.won,
          row.drawn,
          row.lost,
          `${row.goalsFor}-${row.goalsAgainst}`,
        ])}
      />
    </Frame>
  );
}
