import type { Tournament } from '@oddsmith/football-core';
import { restText } from '@oddsmith/football-core/game';
import { counted } from '@oddsmith/rng/figures';
import type { JSX } from 'preact';
import { keyOf, useCommand } from '../../run.js';
import { Figure } from '../../ui/figure.js';
import { Frame } from '../../ui/frame.js';
import { stepIn, Stepper } from '../../ui/stepper.js';
import type { ViewProps } from '../../view.js';
import { sideNames } from './clubs.js';
import { Pitch } from './pitch.js';
import { LatestGame, People, Results, Scorers, Standing } from './reports.js';
import { lineUpsAfter, soFar } from './so-far.js';
import { healthChart, spendingChart } from './timelines.js';

function standingText({ teams, summary: { wins, draws } }: Tournament, isOver: boolean): string {
  const score = `${Math.max(...wins)}-${Math.min(...wins)} in wins, with ${counted(draws, 'draw')}.`;
  if (wins[0] === wins[1])
    return `${isOver ? 'The tournament is a draw' : 'It is level'}, at ${score}`;
  return `${teams[wins[0] > wins[1] ? 0 : 1].name} ${isOver ? 'won the tournament' : 'leads'}, ${score}`;
}

export function FootballPlay({ command, params, blame }: ViewProps): JSX.Element {
  const run = useCommand<Tournament>(command, blame);
  const whole = run.value;
  if (!whole)
    return <Frame headline={run.status === 'running' ? 'Playing…' : 'Nothing was played.'} />;
  const steps = { name: 'day', first: 1, last: whole.days.length };
  const today = stepIn(params, steps);
  const names = sideNames(whole.teams.map(({ name }) => name));
  const named = whole.teams.map((team, side) => ({ ...team, name: names[side] }));
  const tournament = soFar({ ...whole, teams: [named[0], named[1]] }, today);
  const { teams, days, summary } = tournament;
  const { game, rest } = days[today - 1];
  const latest = days.findLast((day) => day.game)?.game;
  const lineUps = lineUpsAfter(days);
  const isOver = today === steps.last;
  const standing = standingText(tournament, isOver);
  const news = game
    ? `Day ${today}, game ${summary.games} of ${whole.summary.games}: ${names[0]} ${game.goals.join('-')} ${names[1]}.`
    : `Day ${today}: both teams rest.`;
  return (
    <Frame
      controls={<Stepper key={keyOf(command)} {...steps} at={today} />}
      headline={isOver ? `${news} ${standing}` : news}
      note={isOver ? undefined : standing}
      noticesOf={run}
      outputs={[run]}
    >
      <section class="card whole lead">
        <Pitch names={names} lineUps={lineUps} />
        <p class="hint">
          {names[0]} in blue and {names[1]} in orange, at the end of the day. A shirt shows skill
          (attack and defence in midfield). The bar and the number under it are health.
        </p>
        {rest?.map((work, team) => (
          <p key={team}>{`${names[team]}: ${restText(work)}.`}</p>
        ))}
      </section>
      {latest && <LatestGame names={names} game={latest} />}
      <Standing {...tournament} />
      <Figure title="Health" chart={healthChart(tournament)} />
      <Figure title="Spending" chart={spendingChart(tournament)} />
      <Scorers {...tournament} />
      {teams.map((team, i) => (
        <People key={i} team={team} players={lineUps[i]} before={game?.before[i]} />
      ))}
      <Results {...tournament} />
    </Frame>
  );
}
