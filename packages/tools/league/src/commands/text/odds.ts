// The odds of games as text.
import { columns, printable } from '@oddsmith/kit';
import { chanceText } from '@oddsmith/rng/figures';
import type { GameOdds, ScoreOdds } from '../../model/solve.js';
import type { LeagueSolution } from '../odds.js';
import { hasFiles, type LeagueSettings } from '../settings.js';
import { FORECAST_CAVEAT } from './words.js';

const SCORES_SHOWN = 10;
/** The model is not accurate enough to distinguish between odds longer than this. */
const LONGEST_ODDS = 1000;

function goalsText({ expectedGoals }: GameOdds): string {
  return expectedGoals.map((goals) => goals.toFixed(2)).join('-');
}

/** What a stake of 1 would return in a fair bet. */
export function fairOddsText(chance: number): string {
  const odds = 1 / chance;
  if (odds > LONGEST_ODDS) return `over ${LONGEST_ODDS}`;
  return odds < 1.005 ? 'under 1.01' : odds.toPrecision(3);
}

/** No result is ever certain, though a chance may round to 0 or 1. */
export function oddsChanceText(chance: number): string {
  return chanceText(chance, 1, Number.EPSILON);
}

function gamesText(fixtures: readonly GameOdds[]): string[] {
  const hasBoth = new Set(fixtures.map(({ neutral }) => neutral)).size > 1;
  const rows = fixtures.map((game) => [
    game.home,
    `${game.away}${hasBoth && game.neutral ? ' (neutral ground)' : ''}`,
    ...[game.homeWin, game.draw, game.awayWin].map(oddsChanceText),
    goalsText(game),
  ]);
  return columns([['Home', 'Away', 'Home win', 'Draw', 'Away win', 'Expected goals'], ...rows], 2);
}

type Bet = readonly [name: string, chance: number];

/** What one might bet on: the result, the likeliest scores, and the number of goals. */
export function betsOf(game: GameOdds, { scorelines, over, bothScore }: ScoreOdds): Bet[][] {
  return [
    [
      [`${game.home} win`, game.homeWin],
      ['Draw', game.draw],
      [`${game.away} win`, game.awayWin],
    ],
    scorelines
      .slice(0, SCORES_SHOWN)
      .map(({ goals, probability }) => [goals.join('-'), probability]),
    [
      ...Object.entries(over).map(([line, chance]) => [`Over ${line} goals`, chance] as const),
      ['Both score', bothScore],
    ],
  ];
}

function oneGameText(game: GameOdds, scores: ScoreOdds): string[] {
  const rows = betsOf(game, scores).flatMap((part, i) => [
    ...(i > 0 ? [['', '', '']] : []),
    ...part.map(([name, chance]) => [name, oddsChanceText(chance), fairOddsText(chance)]),
  ]);
  const ground = game.neutral ? 'on neutral ground against' : 'at home to';
  return [
    printable(`${game.home} ${ground} ${game.away}. Expected goals: ${goalsText(game)}.`),
    '',
    ...columns([['', 'Chance', 'Fair odds'], ...rows]),
  ];
}

export function oddsText(solution: LeagueSolution, settings: LeagueSettings): string[] {
  const { fixtures, scorelines } = solution;
  if (fixtures.length === 0) return ['No game is left to play.'];
  return [
    '',
    ...(scorelines ? oneGameText(fixtures[0], solution as ScoreOdds) : gamesText(fixtures)),
    ...(hasFiles(settings)
      ? ['', `The odds are exact for the clubs' estimated levels. ${FORECAST_CAVEAT}`]
      : []),
  ];
}
