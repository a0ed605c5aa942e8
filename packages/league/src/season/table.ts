// The league table: points, and the parting of level clubs.
import type { Played } from '../model/league.js';

export const TIEBREAKS = ['goal-difference', 'head-to-head'] as const;
export type Tiebreak = (typeof TIEBREAKS)[number];

export const POINTS = { win: 3, draw: 1 } as const;

export interface Standing {
  played: number;
  won: number;
  drawn: number;
  lost: number;
  goalsFor: number;
  goalsAgainst: number;
  points: number;
}

function count(standing: Standing, goalsFor: number, goalsAgainst: number): void {
  standing.played++;
  standing.goalsFor += goalsFor;
  standing.goalsAgainst += goalsAgainst;
  if (goalsFor > goalsAgainst) standing.won++;
  else if (goalsFor === goalsAgainst) standing.drawn++;
  else standing.lost++;
  standing.points = POINTS.win * standing.won + POINTS.draw * standing.drawn;
}

export function standingsOf(clubs: number, games: readonly Played[]): Standing[] {
  const standings = Array.from({ length: clubs }, () => ({
    played: 0,
    won: 0,
    drawn: 0,
    lost: 0,
    goalsFor: 0,
    goalsAgainst: 0,
    points: 0,
  }));
  for (const { home, away, goals } of games) {
    count(standings[home], goals[0], goals[1]);
    count(standings[away], goals[1], goals[0]);
  }
  return standings;
}

/** Below 0 if `a` stands higher, by points, then goal difference, then goals scored. */
function compare(a: Standing, b: Standing): number {
  const difference = ({ goalsFor, goalsAgainst }: Standing): number => goalsFor - goalsAgainst;
  return b.points - a.points || difference(b) - difference(a) || b.goalsFor - a.goalsFor;
}

/** The clubs from first to last. Those that nothing parts stay in the order of `lots`. */
export function ranking(
  standings: readonly Standing[],
  games: readonly Played[],
  tiebreak: Tiebreak,
  lots: readonly number[],
): number[] {
  const areLevel = ({ home, away }: Played): boolean =>
    standings[home].points === standings[away].points;
  const among = standingsOf(
    standings.length,
    tiebreak === 'head-to-head' ? games.filter(areLevel) : [],
  );
  return lots.toSorted(
    (a, b) =>
      standings[b].points - standings[a].points ||
      compare(among[a], among[b]) ||
      compare(standings[a], standings[b]),
  );
}
