// Turns the clubs of a squad file into teams, and says what was assumed on the way.
import { AGES, formationOf, LIMITS, PAY, SQUAD } from '@oddsmith/football-core/internal';
import type {
  Athlete,
  Formation,
  Player,
  StaffMember,
  Team,
} from '@oddsmith/football-core/internal';
import { listed, mention, printable, quote, refuseFile, say } from '@oddsmith/kit';
import { LEAGUE } from '../model/constants.js';
import { averageSide, bestEleven, bestSuitedEleven, meanSkill } from '../model/line-up.js';
import type { Person, Roster, Squads } from './squads.js';
import type { Notice } from './text.js';

const ROLES = ['coach', 'physio', 'accountant'] as const;
const middle = ([low, high]: readonly [number, number]): number => Math.round((low + high) / 2);

function detailsOf(
  { name, age, salary }: Person,
  job: 'player' | 'staff',
  skill: number,
): Required<Person> {
  return {
    name,
    age: age ?? middle(AGES[job]),
    salary: salary ?? Math.round(middle(PAY[job]) * skill),
  };
}

function playerOf(person: Person, athlete: Athlete): Player {
  return { ...detailsOf(person, 'player', meanSkill([athlete])), ...athlete };
}

function staffOf(given: Roster['staff']): StaffMember[] {
  const average = middle(SQUAD.staffSkill);
  return ROLES.map((role) => {
    const holders = given.filter((person) => person.role === role);
    const [best] = holders.sort((a, b) => (b.skill ?? average) - (a.skill ?? average));
    const skill = best?.skill ?? average;
    return { role, ...detailsOf(best ?? { name: `An average ${role}` }, 'staff', skill), skill };
  });
}

/** For a club whose squad is not known: as strong as the mean of the `others`. */
export function averageTeam(name: string, others: readonly Team[]): Team {
  const skill =
    others.length === 0 ? SQUAD.level : meanSkill(others.flatMap((team) => team.players));
  const players = averageSide(skill).map((athlete) =>
    playerOf({ name: 'An average player' }, athlete),
  );
  return { name, formation: formationOf(players), staff: staffOf([]), players };
}

function teamOf(
  file: string,
  name: string,
  roster: Roster,
  formation: Formation | undefined,
  notice: Notice,
): Team {
  const { players } = roster;
  if (players.length <= LIMITS.outfield) {
    throw refuseFile(
      file,
      `has too few players for ${quote(name)}: ${players.length} of ${LIMITS.outfield + 1}`,
    );
  }
  if (!players.some(({ positions }) => positions.includes('goalkeeper'))) {
    throw refuseFile(file, `has no goalkeeper for ${quote(name)}`);
  }
  const picks = formation ? bestEleven(players, formation) : bestSuitedEleven(players);
  const moved = picks
    .filter(({ candidate, athlete }) => !candidate.positions.includes(athlete.position))
    .map(
      ({ candidate, athlete }) =>
        `${candidate.name} (${candidate.positions[0]}, as ${athlete.position})`,
    );
  if (moved.length > 0) notice(printable(`Out of position for ${name}: ${listed(moved, 'and')}.`));
  const eleven = picks.map(({ candidate, athlete }) => playerOf(candidate, athlete));
  return { name, formation: formationOf(eleven), staff: staffOf(roster.staff), players: eleven };
}

/** Without `formations`, each club gets the formation that suits its players best. */
export function teamsOf(
  squads: Squads,
  clubs: readonly string[],
  stretch: boolean,
  notice: Notice,
  formations?: readonly Formation[],
): Team[] {
  const rosters = clubs.map((club) => squads.rosterOf(club, stretch));
  const teams = rosters.map((roster, i) =>
    teamOf(squads.file, clubs[i], roster, formations?.[i], notice),
  );
  if (stretch && rosters.some((roster) => roster.hasOveralls)) {
    notice(
      say`Overall ratings are stretched: ${LEAGUE.bestOverall} is a skill of 100, and each point less is ${Math.round(100 * LEAGUE.stretch)}% less. ${mention('scale', 'none')} keeps them as they are.`,
    );
  }
  const people = rosters.flatMap((roster) => roster.players);
  const lacking = (['age', 'salary'] as const).filter((key) =>
    people.some((person) => person[key] === undefined),
  );
  if (lacking.length > 0)
    notice(
      `Where a player has no ${lacking.join(' or ')}, an average one is shown. It changes no result.`,
    );
  return teams;
}
