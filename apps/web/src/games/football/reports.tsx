// The cards of a tournament's report.
import type { PlayedGame, Player, Team, Tournament } from '@oddsmith/football-core';
import { listedScorers, oddsTexts } from '@oddsmith/football-core/game';
import { withCommas } from '@oddsmith/rng/figures';
import type { JSX } from 'preact';
import { TableCard } from '../../ui/card.js';

const dollars = (amount: number): string => `$${withCommas(amount)}`;

export function LatestGame({
  names,
  game,
}: {
  readonly names: readonly string[];
  readonly game: PlayedGame;
}): JSX.Element {
  const [win, , loss] = oddsTexts(game.before);
  const scorers = [1, 2].map((side) =>
    game.scorers
      .filter(({ team }) => team === side)
      .map(({ name, minute }) => `${name} ${minute}'`),
  );
  return (
    <TableCard
      title="The latest game"
      columns={['Team', ...names]}
      rows={[
        ['Chance to win', win, loss],
        ['Goals', ...game.goals],
        ['At half-time', ...game.halfTime],
        ['Shots', ...game.shots],
        ['On target', ...game.shotsOnTarget],
      ]}
    >
      {scorers.map(
        (list, team) =>
          list.length > 0 && <p class="hint">{`${names[team]}: ${list.join(', ')}`}</p>,
      )}
    </TableCard>
  );
}

export function Standing({ teams, days, summary }: Tournament): JSX.Element {
  return (
    <TableCard
      title="The standing"
      columns={['Team', ...teams.map(({ name }) => name)]}
      rows={[
        ['Wins', ...summary.wins],
        ['Draws', summary.draws, summary.draws],
        ['Goals', ...summary.goals],
        ['Spending', ...days[days.length - 1].spending.map(dollars)],
      ]}
    />
  );
}

export function Scorers(tournament: Tournament): JSX.Element | null {
  const { listed: scorers, note } = listedScorers(tournament);
  if (scorers.length === 0) return null;
  return (
    <TableCard
      title="Top scorers"
      columns={['Player', 'Team', 'Goals']}
      rows={scorers.map(({ name, team, goals }) => [name, tournament.teams[team - 1].name, goals])}
    >
      {note && <p class="hint">{note}</p>}
    </TableCard>
  );
}

export function Results({ teams, days }: Tournament): JSX.Element {
  return (
    <TableCard
      look="long"
      title="Results so far"
      columns={['Day', ...teams.map(({ name }) => name)]}
      rows={days.flatMap(({ day, game }) => (game ? [[day, ...game.goals]] : [])).reverse()}
    />
  );
}

interface PeopleProps {
  readonly team: Team;
  readonly players: readonly Player[];
  /** On a game day, the players at kick-off. */
  readonly before?: readonly Player[];
}

export function People({ team, players, before }: PeopleProps): JSX.Element {
  const skillOf = (player: Player): string => Object.values(player.skills).join('/');
  const change = (i: number, textOf: (player: Player) => string | number): string =>
    [...new Set([textOf(before?.[i] ?? players[i]), textOf(players[i])])].join(' → ');
  return (
    <TableCard
      title={`${team.name}: staff and players`}
      columns={['Who', 'Age', 'Pay a day', 'Skill', 'Health']}
      rows={[
        ...team.staff.map(({ name, role, age, salary, skill }) => [
          `${name}, ${role}`,
          age,
          dollars(salary),
          skill,
          '',
        ]),
        ...players.map(({ name, position, age, salary }, i) => [
          `${name}, ${position}`,
          age,
          dollars(salary),
          change(i, skillOf),
          change(i, (player) => player.health),
        ]),
      ]}
    />
  );
}
