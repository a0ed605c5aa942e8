import type { Params } from '../../address.js';
import type { Views } from '../../view.js';
import { SCALE } from '../football/clubs.js';
import {
  Assumptions,
  Deductions,
  Fixture,
  History,
  Meetings,
  Relegated,
  Teams,
} from './controls.js';
import { LeaguePlay } from './play.js';
import { LeagueSimulate } from './simulate.js';
import { LeagueSolve } from './solve.js';

const OF_RESULTS = ['season', 'group', 'dates', 'columns', 'meetings'];
const NAMING_CLUBS = ['teams', 'deduct', 'assume', 'fixture', 'alias', 'relegated'];

const FILES = {
  results: {
    example: 'examples/results.csv',
    // A file in the place of another is most often the same league a week later.
    dependents: (after: Params, before: Params) =>
      after.results && before.results ? [] : [...OF_RESULTS, ...NAMING_CLUBS],
  },
  history: {
    Control: History,
    hint: 'earlier seasons, the oldest first: they tell strength, and give no points',
  },
  squads: {
    example: 'examples/squads.csv',
    dependents: (after: Params, before: Params) =>
      after.results || (after.squads && before.squads) ? [] : NAMING_CLUBS,
  },
  scale: SCALE,
  teams: { Control: Teams, hint: "which of a file's clubs play, or how many to draw" },
  season: { hint: 'blank: the latest' },
  group: { hint: 'or division' },
  dates: { hint: 'first and last day, as 2024-08-01..2025-05-31; either may be left out' },
  points: { label: 'Points for a result', hint: 'win, draw, loss: 3,1,0' },
  tiebreak: {
    hint: 'what first separates clubs that are level on points',
    choiceNames: {
      'goal-difference': 'Goal difference',
      'head-to-head': 'Games between them',
      wins: 'Number of wins',
    },
  },
  relegated: {
    Control: Relegated,
    label: 'Came down',
    hint: 'new clubs from a higher division, which start above the average',
  },
  meetings: {
    Control: Meetings,
    hint: 'how often two clubs meet in a season',
    choiceNames: {
      1: 'Once',
      2: 'Home and away',
      3: '3 times',
      4: '4 times',
      listed: 'Only the listed games',
    },
  },
  deduct: {
    Control: Deductions,
    label: 'Points deducted',
    hint: 'taken from a club in the table; a bonus is negative',
  },
  assume: {
    Control: Assumptions,
    label: 'Supposed results',
    hint: 'what if a game to come ends so?',
  },
  alias: { hint: 'two names of one club: Wolves=Wolverhampton;Spurs=Tottenham' },
  columns: { hint: 'headers that are not found: home=Heim,away=Gast,score=Ergebnis' },
};

const leading = ['results', 'history', 'fixture', 'assume', 'deduct'];

export const VIEWS: Views = {
  play: { fields: FILES, progress: 'round', leading, Result: LeaguePlay },
  simulate: { fields: { ...FILES, trials: { initial: '2,000' } }, leading, Result: LeagueSimulate },
  solve: {
    fields: {
      ...FILES,
      fixture: { Control: Fixture, label: 'One game', hint: 'with the chance of each score' },
    },
    leading,
    Result: LeagueSolve,
  },
};
