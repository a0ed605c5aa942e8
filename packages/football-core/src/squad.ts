import type { Rng } from '@oddsmith/rng';
import { FIT, SQUAD } from './constants.js';
import { LIMITS, type Formation, type RatingRange } from './settings.js';

export type Position = 'attacker' | 'midfielder' | 'defender' | 'goalkeeper';

export interface Skills {
  attack?: number;
  defence?: number;
  goalkeeping?: number;
}

/** What a game knows of a player. */
export interface Athlete {
  readonly position: Position;
  health: number;
  readonly skills: Skills;
}

/** All about a team that can change a result: its players, and two of its staff's skills. */
export interface Squad<P extends Athlete = Athlete> {
  readonly players: readonly P[];
  coach: number;
  physio: number;
}

export const SKILLS_OF: Record<Position, readonly (keyof Skills)[]> = {
  attacker: ['attack'],
  midfielder: ['attack', 'defence'],
  defender: ['defence'],
  goalkeeper: ['goalkeeping'],
};

/** Eleven fresh players in `formation`, with every skill at the default level. */
export function evenSquad(formation: Formation): Squad {
  const rating = SQUAD.level;
  const line = (position: Position, length: number): Athlete[] =>
    Array.from({ length }, () => ({
      position,
      health: LIMITS.rating,
      skills: Object.fromEntries(SKILLS_OF[position].map((skill) => [skill, rating])),
    }));
  const [attackers, midfielders, defenders] = formation;
  const players = [
    ...line('attacker', attackers),
    ...line('midfielder', midfielders),
    ...line('defender', defenders),
    ...line('goalkeeper', 1),
  ];
  return { players, coach: rating, physio: rating };
}

export function drawStaffSkill(rng: Rng): number {
  return rng.int(SQUAD.staffSkill[0], SQUAD.staffSkill[1]);
}

/** Gives `squad` fresh ratings, in place. Without a range, it first draws the squad's level. */
export function drawRatings(
  squad: Squad,
  range: RatingRange | null,
  rng: Rng,
  spread: number = FIT.spread,
): void {
  const level = range ? 0 : Math.round(SQUAD.level + spread * (2 * rng.float() - 1));
  const low = range ? range[0] : level - SQUAD.variety;
  const high = range ? range[1] : level + SQUAD.variety;
  for (const player of squad.players) {
    const { skills } = player;
    player.health = LIMITS.rating;
    if (skills.attack) skills.attack = rng.int(low, high);
    if (skills.defence) skills.defence = rng.int(low, high);
    if (skills.goalkeeping) skills.goalkeeping = rng.int(low, high);
  }
  squad.coach = drawStaffSkill(rng);
  squad.physio = drawStaffSkill(rng);
}

export function copyPlayers<P extends Athlete>(players: readonly P[]): P[] {
  return players.map((player) => ({ ...player, skills: { ...player.skills } }));
}
