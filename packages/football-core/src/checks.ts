// Checks the teams and players that a caller brings.
import { requireOneOf, requireWithin } from '@oddsmith/rng/check';
import { checkFormation, checkPair, LIMITS, type Pair } from './settings.js';
import { formationOf, POSITIONS, SKILLS_OF, type Athlete } from './squad.js';
import type { Team } from './team.js';

function checkPlayer(player: Athlete, who: string): void {
  const position = requireOneOf(`The position of ${who}`, player?.position, POSITIONS);
  requireWithin(`Health of ${who}`, player.health, 1, LIMITS.rating);
  for (const skill of SKILLS_OF[position]) {
    const rating = player.skills?.[skill];
    if (rating === undefined) {
      const has = Object.keys(player.skills ?? {}).join(', ') || 'none';
      throw new RangeError(`As ${position}, ${who} needs the skill ${skill}, but has: ${has}.`);
    }
    requireWithin(`The ${skill} of ${who}`, rating, 1, LIMITS.rating);
  }
}

export function checkLineUp(players: readonly Athlete[], team: string): readonly Athlete[] {
  const rule = 'A line-up is one goalkeeper and ten other players';
  if (!Array.isArray(players)) throw new RangeError(`${rule}, and ${team} has no list of players.`);
  players.forEach((player, i) => checkPlayer(player, `${team}'s player ${i + 1}`));
  const keepers = players.filter((player) => player.position === 'goalkeeper').length;
  const others = players.length - keepers;
  if (keepers !== 1 || others !== LIMITS.outfield) {
    throw new RangeError(`${rule}, and ${team} has ${keepers} and ${others}.`);
  }
  return players;
}

function checkTeam(team: Team, name: string): void {
  checkLineUp(team?.players, name);
  const fielded = formationOf(team.players).join('-');
  if (team.formation && checkFormation(team.formation).join('-') !== fielded) {
    throw new RangeError(
      `The formation of ${name} is ${team.formation.join('-')}, but its players make ${fielded}.`,
    );
  }
  for (const role of ['coach', 'physio']) {
    const holders = Array.isArray(team.staff) ? team.staff.filter((one) => one?.role === role) : [];
    if (holders.length !== 1) {
      throw new RangeError(`The staff of ${name} must have one ${role}, not ${holders.length}.`);
    }
    requireWithin(`The skill of ${name}'s ${role}`, holders[0].skill, 0, LIMITS.rating);
  }
}

export function checkTeams(teams: Pair<Team>): Pair<Team> {
  checkPair('teams', teams).forEach((team, side) => checkTeam(team, `team${side + 1}`));
  return teams;
}

export function checkSalaries(teams: Pair<Team>): void {
  for (const { name, salary } of teams.flatMap((team) => [...team.staff, ...team.players])) {
    requireWithin(`The salary of ${name}`, salary, 0, Number.MAX_SAFE_INTEGER);
  }
}
