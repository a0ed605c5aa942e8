import type { Chance } from './game.js';
import {
  summarize,
  topScorers,
  type Day,
  type Game,
  type Summary,
  type Tournament,
} from './play.js';
import type { Pair } from './settings.js';

import { odds } from './solve/solve.js';
import type { Player, Team } from './team.js';

export interface TextOptions {
  /** Tell every shot, and not only the goals. */
  readonly commentary?: boolean;
}

const NAME_WIDTH = 12;
const TOP_SCORERS = 5;
const TOLD: Record<Chance['result'], string> = {
  goal: 'scores',
  saved: 'shoots, and the goalkeeper saves',
  missed: 'shoots wide',
};

const right = (value: number, width: number): string => String(value).padStart(width);
const dollars = (amount: number): string => `$${String(amount).replace(/\B(?=(\d{3})+$)/g, ',')}`;
const percent = (probability: number): string => `${(100 * probability).toFixed(1)}%`;
const count = (n: number, noun: string): string => `${n} ${noun}${n === 1 ? '' : 's'}`;

function staffLines({ name, formation, staff }: Team, index: number): string[] {
  return [
    `team${index + 1}: ${name}, playing ${formation.join('-')}`,
    ...staff.map(
      (person) =>
        `  ${person.role.padEnd(10)}  ${person.name.padEnd(NAME_WIDTH)}  skill ${person.skill}` +
        `  age ${person.age}  ${dollars(person.salary)} a day`,
    ),
  ];
}

function playerLine({ position, name, health, skills }: Player): string {
  const ratings = Object.entries(skills).map(([skill, rating]) => `${skill} ${rating}`);
  return `    ${position.padEnd(10)}  ${name.padEnd(NAME_WIDTH)}  health ${right(health, 3)}  ${ratings.join('  ')}`;
}

function squadLines(names: string[], lineUps: Pair<Player[]>, when: string): string[] {
  return lineUps.flatMap((players, team) => [
    `  ${names[team]} ${when} the game:`,
    ...players.map(playerLine),
  ]);
}

function gameLines(names: string[], game: Game, commentary: boolean): string[] {
  const [win, draw, loss] = odds(...game.before).map(percent);
  const score = [0, 0];
  const story = game.chances
    .filter((chance) => commentary || chance.result === 'goal')
    .map(({ minute, team, name, result }) => {
      const line = `    ${right(minute, 2)}'  ${name} (${names[team - 1]}) ${TOLD[result]}`;
      if (result !== 'goal') return line;
      score[team - 1]++;
      return `${line}: ${score.join('-')}`;
    });
  return [
    ...squadLines(names, game.before, 'before'),
    `  Odds: ${names[0]} ${win}, draw ${draw}, ${names[1]} ${loss}`,
    ...story,
    `  Result: ${names[0]} ${game.goals.join('-')} ${names[1]} (half-time ${game.halfTime.join('-')})`,
    `  Shots: ${game.shots.join('-')}, on target ${game.shotsOnTarget.join('-')}`,
    ...squadLines(names, game.after, 'after'),
  ];
}

function standing(names: string[], { games, wins, draws, goals }: Summary): string {
  const teams = names.map(
    (name, team) => `${name} ${count(wins[team], 'win')}, ${count(goals[team], 'goal')}`,
  );
  return `${count(games, 'game')}; ${teams.join('; ')}; ${count(draws, 'draw')}`;
}

function endLines(names: string[], tournament: Tournament): string[] {
  const { wins, results } = tournament.summary;
  const scorers = topScorers(tournament)
    .slice(0, TOP_SCORERS)
    .map(({ name, team, goals }) => `  ${right(goals, 3)}  ${name} (${names[team - 1]})`);
  return [
    wins[0] === wins[1]
      ? 'The tournament is a draw.'
      : `${names[wins[0] > wins[1] ? 0 : 1]} won the tournament.`,
    `In all: ${standing(names, tournament.summary)}`,
    'Results:',
    ...results.map(
      (goals, game) => `  Game ${right(game + 1, 2)}: ${names[0]} ${goals.join('-')} ${names[1]}`,
    ),
    ...(scorers.length > 0 ? ['Top scorers:', ...scorers] : []),
  ];
}

export function renderTournament(tournament: Tournament, options: TextOptions = {}): string[] {
  const { teams, days, summary } = tournament;
  const names = teams.map((team) => team.name);
  let played = 0;
  const dayLines = ({ day, spending, game }: Day): string[] => {
    const spent = `  Spending so far: ${names.map((name, team) => `${name} ${dollars(spending[team])}`).join(', ')}`;
    if (!game) return [`Day ${day}: rest`, spent];
    const soFar = summarize(summary.results.slice(0, ++played));
    return [
      '',
      `Day ${day}: game ${played} of ${summary.games}`,
      ...gameLines(names, game, options.commentary ?? false),
      `  Tournament so far: ${standing(names, soFar)}`,
      spent,
      '',
    ];
  };
  return [...teams.flatMap(staffLines), ...days.flatMap(dayLines), ...endLines(names, tournament)];
}
