// The result of `simulate` as text, and as the figures that `--vary` shows side by side.
import { columns, withBars, type Figure, type Style, type Varying } from '@oddsmith/kit';
import { percent, withCommas } from '@oddsmith/rng/figures';
import { spellingAmong } from '../../competition/what-if.js';
import { matchClub } from '../../files/club-names.js';
import type { Prospect } from '../../season/simulate.js';
import { hasFiles, type LeagueSettings, type Places } from '../settings.js';
import { decimalsOf, placeShare, placeText, type SeasonsSimulated } from './bands.js';
import { FORECAST_CAVEAT, signed } from './words.js';

type Settings = LeagueSettings & Places;

/** The half-width of a 95% confidence interval, in standard errors. */
const REACH = 1.96;

function reachText({ outcomes }: SeasonsSimulated): string {
  const reaches = outcomes.map(({ share, low, high }) => Math.max(share - low, high - share));
  return percent(Math.max(0.001, ...reaches), 1);
}

export function prospectsText(data: SeasonsSimulated, settings: Settings, style: Style): string[] {
  const { teams } = data;
  const { top, bottom } = settings;
  const bands = [
    { head: 'Title', count: 1 },
    ...(top > 1 ? [{ head: `Top ${top}`, count: top }] : []),
    { head: `Bottom ${bottom}`, count: -bottom },
  ].filter(({ count }) => Math.abs(count) < teams.length);
  const isBegun = teams.some(({ played, points }) => played > 0 || points !== 0);
  const ranked = isBegun ? teams : teams.toSorted((a, b) => b.expectedPoints - a.expectedPoints);
  const rows = ranked.map((team, place) => [
    String(place + 1).padStart(2),
    team.name,
    ...(isBegun ? [String(team.played), signed(team.goalDifference), String(team.points)] : []),
    team.expectedPoints.toFixed(1),
    `${team.pointsLow}-${team.pointsHigh}`,
    ...bands.map(({ count }) => placeText(team, count, decimalsOf(data))),
  ]);
  const isOver = data.competition?.gamesToCome === 0;
  const doubt = `From this many seasons, the title's shares are good to ${reachText(data)} either way.`;
  const heads = [
    ' #',
    'Club',
    ...(isBegun ? ['P', 'Diff', 'Points'] : []),
    'Expected',
    '90% range',
    ...bands.map(({ head }) => head),
  ];
  return [
    '',
    ...withBars(
      columns([heads, ...rows], 2),
      ranked.map((team) => placeShare(team, 1)),
      style,
    ),
    ...(isOver ? [] : ['', doubt, ...(hasFiles(settings) ? [FORECAST_CAVEAT] : [])]),
  ];
}

/** The clubs that `--deduct` or `--assume` names in any run. */
function clubsConcerned(teams: readonly Prospect[], { name, runs }: Varying<Settings>): Prospect[] {
  const clubs = teams.map((team) => team.name);
  const named = runs.flatMap(({ deduct = [], assume = [], alias }) => {
    const names =
      name === 'deduct'
        ? deduct.map(({ club }) => club)
        : assume.flatMap(({ home, away }) => [home, away]);
    return names.map((one) => matchClub(spellingAmong(one, clubs, alias), clubs));
  });
  return teams.filter((team) => named.includes(team.name));
}

/** Each club's chance of the title, or else the figures that the varied setting affects. */
export function prospectFigures(data: SeasonsSimulated, varying?: Varying<Settings>): Figure[] {
  const { teams, trials } = data;
  const { top = 1, bottom = 1 } = varying?.settings ?? {};
  const band = (team: Prospect, label: string, count: number): Figure => ({
    name: `${team.name}${label}`,
    text: placeText(team, count, decimalsOf(data)),
  });
  const figuresFor = (name: string | undefined): Figure[] => {
    if (name === 'top') return teams.map((team) => band(team, ', top', top));
    if (name === 'bottom') return teams.map((team) => band(team, ', bottom', -bottom));
    if (!varying || (name !== 'deduct' && name !== 'assume'))
      return teams.map((team) => band(team, '', 1));
    return clubsConcerned(teams, varying).flatMap((team) => [
      { name: `${team.name}, points`, text: team.expectedPoints.toFixed(1) },
      band(team, ', title', 1),
      ...(top > 1 && top < teams.length ? [band(team, `, top ${top}`, top)] : []),
      ...(bottom < teams.length ? [band(team, `, bottom ${bottom}`, -bottom)] : []),
    ]);
  };
  // The margin of error is largest for a share of one half, so that margin covers every figure.
  const reach = Math.max(0.001, REACH * Math.sqrt(0.25 / trials));
  return [
    ...figuresFor(varying?.name),
    { name: 'Give or take', text: percent(Math.min(1, reach), 1) },
    { name: 'Counted', text: withCommas(trials) },
  ];
}
