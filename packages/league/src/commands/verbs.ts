// The league as a game for the terminal and the page.
import { DECIMALS } from '@oddsmith/football-core/internal';
import { defineVerb, digestOf, seedSettings, simulateVerb, tableOf } from '@oddsmith/kit';
import type { Declared, Game, SeedSettings } from '@oddsmith/kit';
import { createRng } from '@oddsmith/rng';
import type { Reader } from '../files/sheet.js';
import type { League } from '../model/league.js';
import { solveLeague, type LeagueSolution } from '../model/solve.js';
import { playSeason, type Season } from '../season/play.js';
import { clubsOf, createLeagueSimulation, seasonSummarizer } from '../season/simulate.js';
import type { Prospects } from '../season/simulate.js';
import { CLUBS, PLACES, TABLE } from './settings.js';
import type { LeagueSettings, Places, TableSettings } from './settings.js';
import { fixturesText, placeShare, prospectsText, seasonText, type Basis } from './text.js';

/** Nearly all of a season's draws are for health and training. */
const DRAWS_IN_GAME = 70;

/** The readers and the fit are loaded only for a league. */
export async function loadLeague(
  settings: LeagueSettings & Pick<SeedSettings, 'seed'>,
  reader: Reader,
): Promise<League> {
  const { leagueOf } = await import('./load.js');
  return leagueOf(settings, reader);
}

const play = defineVerb<TableSettings & SeedSettings, Season>({
  about: 'play a season, or the rest of one',
  example: '--teams 6 --seed 8',
  settings: { ...TABLE, ...seedSettings() },
  run: async (settings, work) =>
    playSeason(
      await loadLeague(settings, work),
      settings.tiebreak,
      createRng(settings.seed, settings.rng),
    ),
  text: seasonText,
  table: ({ table }) =>
    tableOf(table, [
      'name',
      'played',
      'won',
      'drawn',
      'lost',
      'goalsFor',
      'goalsAgainst',
      'points',
    ]),
});

const simulate = simulateVerb<TableSettings & Places, Prospects, League, Basis>({
  about: "count each club's final places over many seasons",
  example: '--teams 6 --trials 1000',
  settings: { ...TABLE, ...PLACES } as Declared<TableSettings & Places>,
  noun: 'season',
  outcome: 'Champion',
  defaultTrials: 10_000,
  mostDecimals: DECIMALS,
  prepare: loadLeague,
  create: ({ tiebreak, seed, rng }, league) =>
    createLeagueSimulation(league as League, tiebreak, seed, rng),
  basis({ tiebreak }, prepared) {
    const league = prepared as League;
    // The levels are left out: they follow from the rest, and their last bits may differ by machine.
    return { clubs: clubsOf(league, tiebreak), digest: digestOf([league.teams, league.played]) };
  },
  summarizer: (_settings, { clubs }) => seasonSummarizer(clubs),
  draws: (_settings, { teams }) => ({ count: DRAWS_IN_GAME * teams.length * (teams.length - 1) }),
  details: prospectsText,
  ownTable: ({ teams, trials, complete }, { top, bottom }) =>
    tableOf(
      teams.map((team) => ({
        ...team,
        title: placeShare(team, 1),
        top: placeShare(team, top),
        bottom: placeShare(team, -bottom),
        trials,
        complete,
      })),
      [
        'name',
        'played',
        'points',
        'expectedPoints',
        'pointsLow',
        'pointsHigh',
        'title',
        'top',
        'bottom',
        'trials',
        'complete',
      ],
    ),
});

const solve = defineVerb<LeagueSettings & SeedSettings, LeagueSolution>({
  about: 'the exact odds of each game still to play',
  example: '--teams 4 --seed 8',
  settings: { ...CLUBS, ...seedSettings() },
  run: async (settings, work) => solveLeague(await loadLeague(settings, work)),
  text: fixturesText,
  table: ({ fixtures }) =>
    tableOf(
      fixtures.map((game) => ({
        ...game,
        homeGoals: game.expectedGoals[0],
        awayGoals: game.expectedGoals[1],
      })),
      ['home', 'away', 'homeWin', 'draw', 'awayWin', 'homeGoals', 'awayGoals'],
    ),
});

export const league: Game = {
  name: 'league',
  order: 4,
  title: 'League',
  about: 'A season of football between your own clubs or drawn ones. Who wins the title from here?',
  rules: [
    'Everyone meets everyone, at home and away. A win is 3 points and a draw 1. Level clubs are parted by goal difference, goals scored and then lots, or first by their own games.',
    "Each game is one of Football's, with the same health, training, staff and spending. The home side has an advantage that is fitted to real games.",
    'A results file gives the table so far, and tells how well each club attacks and defends. A squad file gives the players. Without a file the seed draws the clubs.',
    'What results and squads tell is uncertain, so each simulated season draws its own strengths. The forecast knows nothing of injuries, transfers or points deductions.',
  ],
  verbs: { play, simulate, solve },
  sample: { texts: { teams: '3' } },
};
