import { pick, sample, type Rng } from '@oddsmith/rng';
import { both, checkSettings, type Formation, type Pair, type Settings } from './settings.js';
import { copyPlayers, drawSquad, drawStaffSkill, drawWithin } from './squad.js';
import type { Athlete, Squad } from './squad.js';

export interface Player extends Athlete {
  readonly name: string;
  readonly age: number;
  /** Dollars a day. */
  readonly salary: number;
}

export interface StaffMember {
  readonly role: 'coach' | 'physio' | 'accountant';
  readonly name: string;
  readonly age: number;
  readonly skill: number;
  readonly salary: number;
}

export interface Team {
  readonly name: string;
  readonly formation: Formation;
  /** A coach, a physio and an accountant, in any order. */
  readonly staff: readonly StaffMember[];
  readonly players: readonly Player[];
}

const words = (text: string): string[] => text.split(' ');

const TOWNS = words('Ashby Brinmore Calder Dunwick Elmstead Farrow Glenholt Harrow Ivybank Kelby');
const PLACES = words('Port North South East West Old');
const CLUBS = words('Athletic City Rovers Town United Wanderers');
const FIRST_NAMES = words(
  'Ali Ana Ben Cai Dani Eli Emre Femi Ines Ivo Jo Kai Kim Lars Lea Luca Mei Nico Noor Omar Pia Ravi Sam Yuki',
);
const SURNAMES = words(
  'Abara Bakker Berg Castro Chen Costa Demir Diallo Dubois Eze Farah Fischer Garcia Haddad Holm ' +
    'Ito Jensen Khan Kovac Laine Lopez Meyer Moreau Nagy Novak Okafor Park Patel Quinn Reyes ' +
    'Rossi Sato Silva Toure Ueda Varga Walsh Yilmaz Young Zeman',
);

const PEOPLE = 28;
export const AGES = { player: [18, 36], staff: [32, 65] } as const;
/** Dollars a day for each point of skill. */
export const PAY = { player: [15, 30], staff: [5, 12] } as const;

/** Names for the clubs of a league, all different. */
export function drawClubNames(rng: Rng, count: number): string[] {
  const towns = [...TOWNS, ...PLACES.flatMap((place) => TOWNS.map((town) => `${place} ${town}`))];
  return sample(rng, towns.slice(0, Math.max(count, 2 * TOWNS.length)), count).map(
    (town) => `${town} ${pick(rng, CLUBS)}`,
  );
}

/** Draws both teams as they are before day 1. */
export function drawTeams(rng: Rng, settings: Settings = {}): Pair<Team> {
  const { formations, ratings } = checkSettings(settings);
  const squads = both((team) => drawSquad(formations[team], ratings[team], rng));
  const towns = sample(rng, TOWNS, 2);
  const surnames = sample(rng, SURNAMES, PEOPLE);

  const person = (job: 'player' | 'staff'): { name: string; age: number } => ({
    name: `${pick(rng, FIRST_NAMES)} ${surnames.pop()}`,
    age: rng.int(AGES[job][0], AGES[job][1]),
  });
  const salary = (job: 'player' | 'staff', skill: number): number =>
    drawWithin(rng, PAY[job][0] * skill, PAY[job][1] * skill);
  const hire = (role: StaffMember['role'], skill: number): StaffMember => ({
    role,
    ...person('staff'),
    skill,
    salary: salary('staff', skill),
  });
  const sign = ({ position, ...ratings }: Athlete): Player => ({
    ...person('player'),
    position,
    salary: salary('player', Math.max(...Object.values(ratings.skills))),
    ...ratings,
  });

  return both((team) => ({
    name: `${towns[team]} ${pick(rng, CLUBS)}`,
    formation: formations[team],
    staff: [
      hire('coach', squads[team].coach),
      hire('physio', squads[team].physio),
      hire('accountant', drawStaffSkill(rng)),
    ],
    players: squads[team].players.map(sign),
  }));
}

/** A copy of `team` for a tournament to wear down. */
export function squadOf({ players, staff }: Team): Squad<Player> {
  const skillOf = (role: StaffMember['role']): number =>
    staff.find((person) => person.role === role)?.skill ?? 0;
  return { players: copyPlayers(players), coach: skillOf('coach'), physio: skillOf('physio') };
}

export function dailyWages({ staff, players }: Team): number {
  return [...staff, ...players].reduce((sum, person) => sum + person.salary, 0);
}
