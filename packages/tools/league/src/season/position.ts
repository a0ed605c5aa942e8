// Where each club stands today, and the places that it can still end in.
import { USUAL_POINTS, type League } from '../model/league.js';
import { comparison, standingsOf, type Tiebreak } from './table.js';

/** `toPlay`, `bestPlace` and `worstPlace` are missing only from parts saved by model 1. */
export interface Club {
  readonly name: string;
  readonly played: number;
  readonly points: number;
  readonly goalDifference: number;
  readonly place: number;
  readonly toPlay?: number;
  /** Bounds proved from the points still to be won. A place between them may be impossible too. */
  readonly bestPlace?: number;
  readonly worstPlace?: number;
}

export function clubsOf(league: League, tiebreak: Tiebreak): Club[] {
  const { teams, played, toCome, deductions, points = USUAL_POINTS, isSure } = league;
  const [win, , loss] = points;
  const standings = standingsOf(played, deductions, points);
  const compare = comparison(standings, played, tiebreak, points);
  const byName = (a: number, b: number): number => (teams[a].name < teams[b].name ? -1 : 1);
  const order = [...teams.keys()].sort((a, b) => compare(a, b) || byName(a, b));
  const toPlay = teams.map(
    (_, club) => toCome.filter(({ home, away }) => home === club || away === club).length,
  );
  // Head to head depends on who else ends level, and so on every game.
  const isSettled = (club: number): boolean =>
    tiebreak === 'head-to-head' ? toCome.length === 0 : toPlay[club] === 0;
  const endsAbove = (one: number, other: number): boolean => {
    if (!isSure) return false;
    if (isSettled(one) && isSettled(other)) return compare(one, other) < 0;
    return (
      standings[one].points + loss * toPlay[one] > standings[other].points + win * toPlay[other]
    );
  };
  return standings.map(({ played, points, goalsFor, goalsAgainst }, club) => ({
    name: teams[club].name,
    played,
    points,
    goalDifference: goalsFor - goalsAgainst,
    place: order.indexOf(club) + 1,
    toPlay: toPlay[club],
    bestPlace: 1 + order.filter((other) => endsAbove(other, club)).length,
    worstPlace: teams.length - order.filter((other) => endsAbove(club, other)).length,
  }));
}
