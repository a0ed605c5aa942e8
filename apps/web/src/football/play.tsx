import { percent, playFootball, readFootballPlay, type FootballPlay } from '@oddsmith/commands';
import { odds, type Game, type Summary } from '@oddsmith/football-core';
import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';

import { Figure } from '../ui/figure.js';
import { Frame } from '../ui/frame.js';
import { Stepper } from '../ui/stepper.js';
import { Table } from '../ui/table.js';
import { commandLine, inputOf, SEED, stepOf, type View, type ViewProps } from '../view.js';
import { games, GENERATOR, teamFlags, TEAMS, tournamentWords } from './fields.js';
import { Pitch } from './pitch.js';
import { healthChart, spendingChart } from './timelines.js';

function verdict(names: readonly string[], { wins }: Summary): string {
  if (wins[0] === wins[1]) return `The tournament is a draw, at ${wins.join('-')} in wins.`;
  return `${names[wins[0] > wins[1] ? 0 : 1]} won the tournament, ${Math.max(...wins)}-${Math.min(...wins)} in wins.`;
}

function Report({
  names,
  game,
}: {
  readonly names: readonly string[];
  readonly game: Game;
}): JSX.Element {
  const [win, , loss] = odds(...game.before);
  const scorers = [1, 2].map((side) =>
    game.scorers
      .filter(({ team }) => team === side)
      .map(({ name, minute }) => `${name} ${minute}'`),
  );
  return (
    <section class="card">
      <h3>The latest game</h3>
      <Table
        label="The latest game"
        columns={['Team', ...names]}
        rows={[
          ['Chance to win', percent(win, 1), percent(loss, 1)],
          ['Goals', ...game.goals],
          ['At half-time', ...game.halfTime],
          ['Shots', ...game.shots],
          ['On target', ...game.shotsOnTarget],
        ]}
      />
      {scorers.map(
        (list, team) =>
          list.length > 0 && <p class="hint">{`${names[team]}: ${list.join(', ')}`}</p>,
      )}
    </section>
  );
}

function Result({ request, params, go }: ViewProps<FootballPlay>): JSX.Element {
  const result = useMemo(() => playFootball(request), [JSON.stringify(request)]);
  const { days, summary } = result;
  const names = result.teams.map(({ name }) => name);
  const today = Math.min(stepOf(params, 'day', 1), days.length);
  const played = days.slice(0, today).flatMap(({ day, game }) => (game ? [{ day, ...game }] : []));
  const latest = played[played.length - 1];
  const news =
    latest.day === today
      ? `${names[0]} ${latest.goals.join('-')} ${names[1]}.`
      : 'both teams rest.';
  return (
    <Frame
      headline={`Day ${today}: ${news}${today === days.length ? ` ${verdict(names, summary)}` : ''}`}
      outputs={[
        {
          command: commandLine('football play', teamFlags(params), tournamentWords(params)),
          result,
        },
      ]}
    >
      <section class="card whole">
        <Stepper
          noun="Day"
          at={today}
          first={1}
          last={days.length}
          onStep={(day) => go({ ...params, day: String(day) }, true)}
        />
        <Pitch names={names} lineUps={latest.day === today ? latest.before : latest.after} />
        <p class="hint">
          {names[0]} in blue and {names[1]} in orange,{' '}
          {latest.day === today ? 'at kick-off' : 'after their latest game'}. A shirt shows skill
          (attack/defence in midfield), and its bar health.
        </p>
      </section>
      <Report names={names} game={latest} />
      <section class="card">
        <h3>Results so far</h3>
        <Table
          label="Results so far"
          columns={['Day', ...names]}
          rows={played.map(({ day, goals }) => [day, ...goals]).reverse()}
        />
      </section>
      <Figure title="Health, before and after each game" chart={healthChart(result, today)} />
      <Figure title="Spending" chart={spendingChart(result, today)} />
    </Frame>
  );
}

export const footballPlay: View<FootballPlay> = {
  fields: [...TEAMS, games('10'), GENERATOR, SEED],
  read(params) {
    stepOf(params, 'day', 1);
    return readFootballPlay(inputOf(teamFlags(params), tournamentWords(params)));
  },
  Result,
};
