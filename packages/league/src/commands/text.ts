import { columns, printable, shareText, withBars, type Simulated, type Style } from '@oddsmith/kit';
import { chanceText, percent, withCommas } from '@oddsmith/rng/figures';
import type { LeagueSolution } from '../model/solve.js';
import type { Season } from '../season/play.js';
import type { Club, Prospect, Prospects } from '../season/simulate.js';
import type { Places } from './settings.js';

/** The table as it stands, and a digest of all that the files gave. */
export interface Basis {
  readonly clubs: readonly Club[];
  readonly digest: string;
}

export type SeasonsSimulated = Simulated<Prospects, Basis>;

export const FORECAST_CAVEAT =
  'The forecast knows nothing of injuries, transfers or points deductions.';

const signed = (value: number): string => (value > 0 ? `+${value}` : String(value));

/** The share of seasons that a club ends in the highest `count` places or, below 0, the lowest. */
export function placeShare({ places }: Prospect, count: number): number {
  const sum = (counts: readonly number[]): number => counts.reduce((a, b) => a + b, 0);
  return sum(count > 0 ? places.slice(0, count) : places.slice(count)) / sum(places);
}

export function seasonText({ games, days, table }: Season): string[] {
  const own = games.filter((game) => !game.fromFile);
  const width = Math.max(...table.map(({ name }) => printable(name).length));
  const scores = own.flatMap(({ round, home, away, goals }, i) => [
    ...(round === own[i - 1]?.round ? [] : ['', `Round ${round}`]),
    `  ${printable(home).padStart(width)}  ${goals.join('-')}  ${printable(away)}`,
  ]);
  const hasSpending = days > 0 && table.some(({ spending }) => spending !== null);
  const rows = table.map((row, place) => [
    String(place + 1).padStart(2),
    row.name,
    ...[row.played, row.won, row.drawn, row.lost, row.goalsFor, row.goalsAgainst].map(String),
    signed(row.goalsFor - row.goalsAgainst),
    String(row.points),
    ...(hasSpending ? [row.spending === null ? '' : `$${withCommas(row.spending)}`] : []),
  ]);
  const heads = [
    ' #',
    'Club',
    'P',
    'W',
    'D',
    'L',
    'For',
    'Against',
    'Diff',
    'Points',
    ...(hasSpending ? [`Spent in ${days} days`] : []),
  ];
  return [
    ...scores,
    '',
    ...columns([heads, ...rows], 2),
    '',
    `Champions: ${printable(table[0].name)}`,
  ];
}

export function prospectsText(
  { teams, trials, outcomes }: SeasonsSimulated,
  settings: Places & { results?: string; squads?: string },
  style: Style,
): string[] {
  const { top, bottom } = settings;
  const decimals = trials < 1000 ? 0 : 1;
  const bands = [
    { head: 'Title', count: 1 },
    { head: `Top ${top}`, count: top },
    { head: `Bottom ${bottom}`, count: -bottom },
  ].filter(({ count }) => Math.abs(count) < teams.length);
  const isBegun = teams.some(({ played }) => played > 0);
  const ranked = isBegun ? teams : teams.toSorted((a, b) => b.expectedPoints - a.expectedPoints);
  const rows = ranked.map((team, place) => [
    String(place + 1).padStart(2),
    team.name,
    ...(isBegun ? [String(team.played), signed(team.goalDifference), String(team.points)] : []),
    team.expectedPoints.toFixed(1),
    `${team.pointsLow}-${team.pointsHigh}`,
    ...bands.map(({ count }) => shareText(placeShare(team, count), decimals)),
  ]);
  const heads = [
    ' #',
    'Club',
    ...(isBegun ? ['P', 'Diff', 'Points'] : []),
    'Expected',
    '90% range',
    ...bands.map(({ head }) => head),
  ];
  const reach = Math.max(
    0.001,
    ...outcomes.map(({ share, low, high }) => Math.max(share - low, high - share)),
  );
  return [
    '',
    ...withBars(
      columns([heads, ...rows], 2),
      ranked.map((team) => placeShare(team, 1)),
      style,
    ),
    '',
    `From this many seasons, the title's shares are good to ${percent(reach, 1)} either way.`,
    ...((settings.results ?? settings.squads) ? [FORECAST_CAVEAT] : []),
  ];
}

export function fixturesText(
  { fixtures }: LeagueSolution,
  settings: { results?: string; squads?: string },
): string[] {
  if (fixtures.length === 0) return ['Every game has been played.'];
  const rows = fixtures.map(({ home, away, homeWin, draw, awayWin, expectedGoals }) => [
    home,
    away,
    ...[homeWin, draw, awayWin].map((chance) => chanceText(chance, 1)),
    expectedGoals.map((goals) => goals.toFixed(2)).join('-'),
  ]);
  return [
    '',
    ...columns([['Home', 'Away', 'Home win', 'Draw', 'Away win', 'Expected goals'], ...rows], 2),
    ...((settings.results ?? settings.squads)
      ? ['', `The odds are exact for the clubs' estimated levels. ${FORECAST_CAVEAT}`]
      : []),
  ];
}
