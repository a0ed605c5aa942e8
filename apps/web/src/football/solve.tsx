import {
  percent,
  rankFormations,
  readFootballFormations,
  readFootballSolve,
  scoreGrid,
  solveFootball,
  type FootballFormations,
  type FootballSolve,
} from '@oddsmith/commands';
import type { RankedFormation, Solution } from '@oddsmith/football-core';
import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { heatChart } from '../plots/heat.js';
import { solvedChart } from '../plots/shares.js';
import { Figure, type Chart } from '../ui/figure.js';
import { Frame } from '../ui/frame.js';
import { commandLine, inputOf, SEED, type View, type ViewProps } from '../view.js';
import { formationWords, GENERATOR, teamFlags, TEAMS, teamWords } from './fields.js';

interface Request {
  readonly solve: FootballSolve;
  readonly formations: FootballFormations;
}

function scoresChart(solution: Solution): Chart {
  const { xs, ys, shares } = scoreGrid(solution.scorelines);
  const most = Math.max(...shares.flat());
  const cells = ys.flatMap((y, row) =>
    xs.map((x, i) => ({
      x,
      y,
      heat: shares[row][i] / most,
      text: (100 * shares[row][i]).toFixed(1),
    })),
  );
  return heatChart("Team 2's goals", "Team 1's goals", cells);
}

function formationsChart(ranking: readonly RankedFormation[]): Chart {
  const widest = Math.max(...ranking.map(({ win, loss }) => Math.abs(win - loss)));
  const cells = ranking
    .map(({ formation: [x, , y], win, loss }) => ({
      x,
      y,
      // The root brings out small differences, which is where the choice lies.
      heat: Math.sign(win - loss) * Math.sqrt(Math.abs(win - loss) / widest),
      text: String(Math.round(100 * (win - loss)) || 0),
    }))
    .sort((a, b) => b.y - a.y || a.x - b.x);
  return heatChart('Attackers', 'Defenders', cells);
}

function Result({ request, params }: ViewProps<Request>): JSX.Element {
  const [solved, ranked] = useMemo(
    () => [solveFootball(request.solve), rankFormations(request.formations)] as const,
    [JSON.stringify(request)],
  );
  const [team1, team2] = solved.teams.map(({ name }) => name);
  const [win, , loss] = solved.outcomes.map(({ probability }) => percent(probability, 1));
  return (
    <Frame
      headline={`${team1} wins the first game with a chance of ${win}, and ${team2} with ${loss}.`}
      outputs={[
        {
          command: commandLine('football solve', teamFlags(params), teamWords(params)),
          result: solved,
        },
        {
          command: commandLine('football formations', {}, formationWords(params, 'team2')),
          result: ranked,
        },
      ]}
    >
      <Figure
        title="The chance of each scoreline"
        note={`In percent. Expected goals: ${solved.expectedGoals.map((goals) => goals.toFixed(2)).join(' to ')}.`}
        chart={scoresChart(solved)}
      />
      <Figure
        title={`All 66 formations against ${ranked.against.join('-')}`}
        note={`Wins less losses per 100 games, among equal players: blue gains, orange loses. The rest play in midfield. The best is ${ranked.formations[0].formation.join('-')}.`}
        chart={formationsChart(ranked.formations)}
      />
      <Figure main title="How the game ends" chart={solvedChart('Result', solved)} />
    </Frame>
  );
}

export const footballSolve: View<Request> = {
  fields: [...TEAMS, GENERATOR, SEED],
  read: (params) => ({
    solve: readFootballSolve(inputOf(teamFlags(params), teamWords(params))),
    formations: readFootballFormations(inputOf({}, formationWords(params, 'team2'))),
  }),
  Result,
};
