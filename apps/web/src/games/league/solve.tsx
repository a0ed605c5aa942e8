import type { Command } from '@oddsmith/kit';
import {
  betsOf,
  fairOddsText,
  fixtureKind,
  FORECAST_CAVEAT,
  oddsChanceText,
} from '@oddsmith/league/internal';
import type { GameOdds, LeagueSolution, ScoreOdds } from '@oddsmith/league/internal';
import { counted } from '@oddsmith/rng/figures';
import type { JSX } from 'preact';
import { changed } from '../../address.js';
import { scoresChart } from '../../plots/scores.js';
import { useCommand } from '../../run.js';
import { useScreen } from '../../screen.js';
import { TableCard } from '../../ui/card.js';
import { Figure } from '../../ui/figure.js';
import { Frame, unsolved } from '../../ui/frame.js';
import { Link } from '../../ui/tabs.js';
import type { ViewProps } from '../../view.js';
import { useCompetitionText } from './competition.js';

const NEXT_GAMES = 10;

function Odds({
  title,
  fixtures,
}: Pick<LeagueSolution, 'fixtures'> & { readonly title: string }): JSX.Element | null {
  const { params } = useScreen();
  if (fixtures.length === 0) return null;
  const rows = fixtures.map(({ home, away, homeWin, draw, awayWin }) => [
    <Link
      text={`${home} v ${away}`}
      params={{ ...params, view: 'solve', fixture: fixtureKind.write([home, away]) }}
    />,
    ...[homeWin, draw, awayWin].map(oddsChanceText),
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

function OneGame({
  game,
  scores,
}: {
  readonly game: GameOdds;
  readonly scores: ScoreOdds;
}): JSX.Element {
  const { params } = useScreen();
  const [results, , goals] = betsOf(game, scores);
  const expected = game.expectedGoals.map((mean) => mean.toFixed(2)).join(' to ');
  return (
    <>
      <div class="lead">
        <Figure
          title="The chance of each scoreline"
          note={`Goals of each side, in percent. Expected goals: ${expected}.`}
          chart={scoresChart([...scores.scorelines], [game.home, game.away])}
        />
      </div>
      <TableCard
        look="lead"
        title="The result and the goals"
        columns={['Outcome', 'Chance', 'Fair odds']}
        rows={[...results, ...goals].map(([name, chance]) => [
          name,
          oddsChanceText(chance),
          fairOddsText(chance),
        ])}
      >
        <p class="action">
          <Link text="All the games to come" params={changed(params, { fixture: undefined })} />
        </p>
      </TableCard>
    </>
  );
}

function headline({ fixtures, scorelines }: LeagueSolution): string {
  if (!scorelines) return `${counted(fixtures.length, 'game')} still to play.`;
  const [{ home, away, homeWin, awayWin, neutral }] = fixtures;
  const ground = neutral ? 'On neutral ground' : 'At home';
  return `${ground}, ${home} wins with a chance of ${oddsChanceText(homeWin)}, and ${away} with ${oddsChanceText(awayWin)}.`;
}

export function LeagueSolve({ command, params, blame }: ViewProps): JSX.Element {
  const run = useCommand<LeagueSolution>(command, blame);
  const competition = useCompetitionText(run);
  const solution = run.value;
  return (
    <Frame
      headline={solution ? headline(solution) : unsolved(run)}
      note={
        solution &&
        `${competition} The odds are exact for the clubs' estimated strengths. ${FORECAST_CAVEAT}`
      }
      cause={solution && params.fixture}
      progress={run}
      outputs={[run]}
    >
      {solution?.scorelines ? (
        <OneGame game={solution.fixtures[0]} scores={solution as ScoreOdds} />
      ) : (
        <Odds title="The games to come" fixtures={solution?.fixtures ?? []} />
      )}
    </Frame>
  );
}
