// Picks a club's best eleven.
import {
  Chain,
  DEFAULTS,
  evenSquad,
  freshAthlete,
  skillsOf,
  oddsOf,
  POSITIONS,
} from '@oddsmith/football-core/internal';
import type { Athlete, Formation, Position, Skills } from '@oddsmith/football-core/internal';
import { LEAGUE } from './constants.js';

export interface Candidate {
  readonly positions: readonly Position[];
  readonly skills: Skills;
  /** The skills come from one overall rating, so they hold only in the player's own positions. */
  readonly isRatedByLine: boolean;
}

export interface Pick<C> {
  readonly candidate: C;
  readonly athlete: Athlete;
}

const USUAL_FORMATIONS: readonly Formation[] = [
  [3, 4, 3],
  [2, 4, 4],
  [3, 3, 4],
  [2, 5, 3],
  [1, 5, 4],
  [2, 3, 5],
  [1, 4, 5],
];

function mean(values: readonly number[]): number {
  return values.reduce((sum, value) => sum + value, 0) / values.length;
}

export function meanSkill(players: readonly Athlete[]): number {
  return mean(players.map(({ skills }) => mean(Object.values(skills))));
}

/** Eleven equal players in the default formation. */
export function averageSide(skill: number): readonly Athlete[] {
  return evenSquad(DEFAULTS.formation, Math.round(skill)).players;
}

function shareKept(from: Position, to: Position): number {
  if (from === to) return 1;
  const [nextLine, farLine, goal] = LEAGUE.outOfPosition;
  if (from === 'goalkeeper' || to === 'goalkeeper') return goal;
  return from === 'midfielder' || to === 'midfielder' ? nextLine : farLine;
}

function playingAt({ positions, skills, isRatedByLine }: Candidate, position: Position): Athlete {
  const kept = Math.max(...positions.map((own) => shareKept(own, position)));
  const guess = Math.max(1, Math.round(kept * Math.max(...Object.values(skills))));
  const rated = skillsOf(position, (skill) => (isRatedByLine ? guess : (skills[skill] ?? guess)));
  return freshAthlete(position, rated);
}

/**
 * The eleven with the highest total skill, found exactly by dynamic programming over the number of
 * places filled in each line. Requires at least eleven candidates, including a goalkeeper.
 */
export function bestEleven<C extends Candidate>(
  candidates: readonly C[],
  formation: Formation,
): Pick<C>[] {
  const wanted = [...formation, 1];
  const choices = new Map([
    ['0,0,0,0', { filled: [0, 0, 0, 0], skill: 0, picks: [] as Pick<C>[] }],
  ]);
  for (const candidate of candidates) {
    const earlier = [...choices.values()];
    POSITIONS.forEach((position, line) => {
      const isOwn = candidate.positions.includes(position);
      if (position === 'goalkeeper' && !isOwn) return;
      const athlete = playingAt(candidate, position);
      // Break ties in favour of a player's own position.
      const worth = meanSkill([athlete]) + (isOwn ? 0.01 : 0);
      for (const choice of earlier.filter(({ filled }) => filled[line] < wanted[line])) {
        const filled = choice.filled.with(line, choice.filled[line] + 1);
        const skill = choice.skill + worth;
        if (skill <= (choices.get(filled.join())?.skill ?? 0)) continue;
        choices.set(filled.join(), {
          filled,
          skill,
          picks: [...choice.picks, { candidate, athlete }],
        });
      }
    });
  }
  const lineOf = ({ athlete }: Pick<C>): number => POSITIONS.indexOf(athlete.position);
  return (choices.get(wanted.join())?.picks ?? []).toSorted((a, b) => lineOf(a) - lineOf(b));
}

/** Tries each usual formation, and picks the eleven that does best against an equal side. */
export function bestSuitedEleven<C extends Candidate>(candidates: readonly C[]): Pick<C>[] {
  const elevens = USUAL_FORMATIONS.map((formation) => bestEleven(candidates, formation));
  const athletesOf = (eleven: readonly Pick<C>[]): Athlete[] =>
    eleven.map(({ athlete }) => athlete);
  const opponent = averageSide(meanSkill(athletesOf(elevens[0])));
  const margins = elevens.map((eleven) => {
    const [win, , loss] = oddsOf(new Chain().between(athletesOf(eleven), opponent));
    return win - loss;
  });
  return elevens[margins.indexOf(Math.max(...margins))];
}
