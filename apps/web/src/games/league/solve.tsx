import type { Command } from '@oddsmith/kit';
import { FORECAST_CAVEAT, type LeagueSolution } from '@oddsmith/league/internal';
import { chanceText, counted } from '@oddsmith/rng/figures';
import type { JSX } from 'preact';
import { useCommand } from '../../run.js';
import { TableCard } from '../../ui/card.js';
import { Frame, unsolved } from '../../ui/frame.js';
import type { ViewProps } from '../../view.js';

const NEXT_GAMES = 10;

function Odds({
  title,
  fixtures,
}: Pick<LeagueSolution, 'fixtures'> & { readonly title: string }): JSX.Element | null {
  if (fixtures.length === 0) return null;
  const rows = fixtures.map(({ home, away, homeWin, draw, awayWin }) => [
    `${home} v ${away}`,
    ...[homeWin, draw, awayWin].map((chance) => chanceText(chance, 1)),
  ]);
  return (
    <TableCard whole title={title} columns={['Game', 'Home win', 'Draw', 'Away win']} rows={rows} />
  );
}

export function Fixtures({ command }: { readonly command: Command }): JSX.Element {
  const fixtures = useCommand<LeagueSolution>(command).value?.fixtures ?? [];
  return (
    <Odds
      title="Some of the games to come (Solve has them all)"
      fixtures={fixtures.slice(0, NEXT_GAMES)}
    />
  );
}

export function LeagueSolve({ command, blame }: ViewProps): JSX.Element {
  const run = useCommand<LeagueSolution>(command, blame);
  const fixtures = run.value?.fixtures;
  return (
    <Frame
      headline={fixtures ? `${counted(fixtures.length, 'game')} still to play.` : unsolved(run)}
      note={`The odds are exact for the clubs' estimated strengths. ${FORECAST_CAVEAT}`}
      progress={run}
      outputs={[run]}
    >
      <Odds title="The games to come" fixtures={fixtures ?? []} />
    </Frame>
  );
}
