// The league table: points and tiebreaks.
import { USUAL_POINTS, type Played, type Points } from '../model/league.js';

export const TIEBREAKS = ['goal-difference', 'head-to-head', 'wins'] as const;
export type Tiebreak = (typeof TIEBREAKS)[number];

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
  // Counted without branches, because the processor would often mispredict them.
  standing.won += Number(goalsFor > goalsAgainst);
  standing.drawn += Number(goalsFor === goalsAgainst);
  standing.lost += Number(goalsFor < goalsAgainst);
}

/** `deductions` has the points that each club has lost. */
export function standingsOf(
  games: readonly Played[],
  deductions: readonly number[],
  [win, draw, loss]: Points = USUAL_POINTS,
): Standing[] {
  const standings = deductions.map(() => ({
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
  standings.forEach((standing, club) => {
    standing.points =
      win * standing.won + draw * standing.drawn + loss * standing.lost - deductions[club];
  });
  return standings;
}

/** Below 0 if `a` stands higher, by points, then goal difference, then goals scored. */
function compare(a: Standing, b: Standing): number {
  const difference = ({ goalsFor, goalsAgainst }: Standing): number => goalsFor - goalsAgainst;
  return b.points - a.points || difference(b) - difference(a) || b.goalsFor - a.goalsFor;
}

/** Returns a comparator: negative if club `a` ranks higher, and 0 if lots must be drawn. */
export function comparison(
  standings: readonly Standing[],
  games: readonly Played[],
  tiebreak: Tiebreak,
  points?: Points,
): (a: number, b: number) => number {
  if (tiebreak === 'goal-difference') return (a, b) => compare(standings[a], standings[b]);
  if (tiebreak === 'wins')
    return (a, b) =>
      standings[b].points - standings[a].points ||
      standings[b].won - standings[a].won ||
      compare(standings[a], standings[b]);
  const areLevel = ({ home, away }: Played): boolean =>
    standings[home].points === standings[away].points;
  const noDeductions = standings.map(() => 0);
  const among = standingsOf(games.filter(areLevel), noDeductions, points);
  return (a, b) =>
    standings[b].points - standings[a].points ||
    compare(among[a], among[b]) ||
    compare(standings[a], standings[b]);
}
