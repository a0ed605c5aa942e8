// The league as a game for the terminal and the page.
import { DECIMALS } from '@oddsmith/football-core/internal';
import {
  defineVerb,
  mention,
  refuseSetting,
  say,
  seedSettings,
  simulateVerb,
  tableOf,
} from '@oddsmith/kit';
import type { Declared, Game, SeedSettings } from '@oddsmith/kit';
import { createRng } from '@oddsmith/rng';
import type { Reader } from '../files/text.js';
import type { Competition, League } from '../model/league.js';
import { playSeason, type Season } from '../season/play.js';
import { basisOf, createLeagueSimulation, seasonSummarizer } from '../season/simulate.js';
import type { Basis, Prospects } from '../season/simulate.js';
import { competitionPhrases } from './heading.js';
import { namedGame, solveFixture, solveLeague, warningsOf, type LeagueSolution } from './odds.js';
import { hasFiles, ODDS, PLACES, TABLE } from './settings.js';
import type { OddsSettings, Places, TableSettings } from './settings.js';
import { placeShare } from './text/bands.js';
import { oddsText } from './text/odds.js';
import { prospectFigures, prospectsText } from './text/prospects.js';
import { seasonText } from './text/season.js';
import { FORECAST_CAVEAT } from './text/words.js';

export interface PlayedSeason extends Season {
  readonly competition: Competition;
  readonly warnings?: readonly string[];
}

/** Random numbers used per game. With a calendar, nearly all are for health and training. */
const DRAWS_IN_GAME = 70;

/** Imports the file readers and the model lazily, so that other games start without them. */
export async function loadLeague(
  settings: OddsSettings & Pick<SeedSettings, 'seed'>,
  reader: Reader,
): Promise<League> {
  const { leagueOf } = await import('./load.js');
  const league = await leagueOf(settings, reader);
  for (const warning of league.warnings) reader.notice(warning);
  return league;
}

/** These can take seconds, so they run in a worker, which Ctrl-C can stop. */
const tasks = {
  play: ({
    league,
    settings,
  }: {
    league: League;
    settings: TableSettings & SeedSettings;
  }): Season => playSeason(league, settings.tiebreak, createRng(settings.seed, settings.rng)),
  solve: solveLeague,
};

const play = defineVerb<TableSettings & SeedSettings, PlayedSeason>({
  about: 'play a season, or the rest of one',
  example: '--teams 6 --seed 8',
  settings: { ...TABLE, ...seedSettings() },
  async run(settings, work) {
    const league = await loadLeague(settings, work);
    work.progress(0);
    const season = await work.inWorker(tasks.play, { league, settings });
    return { competition: league.competition, ...season, ...warningsOf(league) };
  },
  phrases: competitionPhrases,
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
  async prepare(settings, work) {
    const league = await loadLeague(settings, work);
    const clubs = league.teams.length;
    for (const end of ['top', 'bottom'] as const)
      if (settings[end] > clubs && settings[end] !== PLACES[end].default)
        throw refuseSetting(
          end,
          say`${mention(end)} must be at most the league's ${clubs} clubs, not ${settings[end]}.`,
        );
    return league;
  },
  create: ({ tiebreak, seed, rng }, league) =>
    createLeagueSimulation(league as League, tiebreak, seed, rng),
  basis: ({ tiebreak }, league) => basisOf(league as League, tiebreak),
  summarizer: (_settings, basis) => seasonSummarizer(basis),
  phrases: competitionPhrases,
  ownFigures: prospectFigures,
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

const solve = defineVerb<OddsSettings & SeedSettings, LeagueSolution>({
  about: 'the exact odds of each game still to play',
  example: '--teams 4 --seed 8',
  settings: { ...ODDS, ...seedSettings({}, hasFiles) },
  async run(settings, work) {
    const { fixture, alias } = settings;
    const league = await loadLeague(settings, work);
    if (fixture) return solveFixture(league, namedGame(league, fixture, alias, work.notice));
    work.progress(0);
    return work.inWorker(tasks.solve, league);
  },
  phrases: competitionPhrases,
  text: oddsText,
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
    'Unless you say otherwise, everyone meets everyone at home and away. A win is 3 points and a draw 1. Level clubs are parted by goal difference, goals scored and then lots, or first by their own games or their wins.',
    "Each game is one of Football's, and the home side has an advantage. Without results, squads tire and train between rounds as in a tournament. With results they do not: real fatigue is in those already.",
    'A results file gives the table so far, and tells how well each club attacks and defends. Earlier seasons tell that too, and give no points. A squad file gives the players. Without a file the seed draws the clubs.',
    `What results and squads tell is uncertain, so each simulated season draws its own strengths. ${FORECAST_CAVEAT}`,
  ],
  tasks,
  verbs: { play, simulate, solve },
  sample: { texts: { teams: '3' } },
};
