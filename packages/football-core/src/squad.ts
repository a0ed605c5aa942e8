import type { Rng } from '@oddsmith/rng';
import { FIT, SQUAD } from './constants.js';
import { LIMITS, type Formation, type RatingRange } from './settings.js';

export type Position = 'attacker' | 'midfielder' | 'defender' | 'goalkeeper';

export const POSITIONS: readonly Position[] = ['attacker', 'midfielder', 'defender', 'goalkeeper'];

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

export function skillsOf(position: Position, ratingOf: (skill: keyof Skills) => number): Skills {
  return Object.fromEntries(SKILLS_OF[position].map((skill) => [skill, ratingOf(skill)]));
}

/** A player before day 1. Every player that Oddsmith makes starts here, a league's too. */
export function freshAthlete(position: Position, skills: Skills): Athlete {
  return { position, health: LIMITS.rating, skills };
}

/** Eleven fresh players in `formation`, from the attackers to the goalkeeper. */
function lineUp(formation: Formation, skillsAt: (position: Position) => Skills): Athlete[] {
  const players: Athlete[] = [];
  for (let line = 0; line < POSITIONS.length; line++) {
    const position = POSITIONS[line];
    const count = position === 'goalkeeper' ? 1 : formation[line];
    for (let i = 0; i < count; i++) players.push(freshAthlete(position, skillsAt(position)));
  }
  return players;
}

/** A squad whose players and staff have every skill at `rating`. */
export function evenSquad(formation: Formation, rating: number = SQUAD.level): Squad {
  const players = lineUp(formation, (position) => skillsOf(position, () => rating));
  return { players, coach: rating, physio: rating };
}

export function formationOf(players: readonly Athlete[]): Formation {
  const count = (position: Position): number =>
    players.filter((player) => player.position === position).length;
  return [count('attacker'), count('midfielder'), count('defender')];
}

export function canShoot({ position }: Athlete): boolean {
  return SKILLS_OF[position].includes('attack');
}

export function canScore(players: readonly Athlete[]): boolean {
  return players.some(canShoot);
}

/** A whole number in a range. Unlike `int`, it takes as much of the stream for any range. */
export function drawWithin(rng: Rng, low: number, high: number): number {
  return low + Math.floor(rng.float() * (high - low + 1));
}

export function drawStaffSkill(rng: Rng): number {
  return drawWithin(rng, SQUAD.staffSkill[0], SQUAD.staffSkill[1]);
}

/**
 * Draws a fresh squad, with skills within `range`, or else around a level that it draws.
 * The draws are the same for every formation and range. So a player keeps their rating in another
 * line, and nothing that is drawn later depends on this team's settings.
 */
export function drawSquad(
  formation: Formation,
  range: RatingRange | null,
  rng: Rng,
  spread: number = FIT.spread,
): Squad {
  const level = Math.round(SQUAD.level + spread * (2 * rng.float() - 1));
  const low = range ? range[0] : level - SQUAD.variety;
  const high = range ? range[1] : level + SQUAD.variety;
  const ratings = high - low + 1;
  const players = lineUp(formation, (position) => {
    // One draw gives two independent ratings, as the two digits of a number in base `ratings`.
    const pair = drawWithin(rng, 0, ratings * ratings - 1);
    const rating = low + Math.floor(pair / ratings);
    if (position === 'goalkeeper') return { goalkeeping: rating };
    if (position === 'defender') return { defence: rating };
    if (position === 'attacker') return { attack: rating };
    return { attack: rating, defence: low + (pair % ratings) };
  });
  return { players, coach: drawStaffSkill(rng), physio: drawStaffSkill(rng) };
}

export function copyPlayers<P extends Athlete>(players: readonly P[]): P[] {
  // Copies made by a spread are slower to read: a league's season took half as long again.
  return players.map((player) =>
    Object.assign({}, player, { skills: Object.assign({}, player.skills) }),
  );
}

/** Quicker to make than the copies of `copyPlayers`, and slower to read, which suits a few games. */
export function shortLivedCopy(squad: Squad): Squad {
  const players = squad.players.map((player) => ({ ...player, skills: { ...player.skills } }));
  return { ...squad, players };
}
