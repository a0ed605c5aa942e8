// Tells one game. Every chance comes from the chain: `simulate` and `solve` do not run this file,
// so a rule that can change a score belongs in rules.ts or strength.ts.
import { scriptedRng, weightedPick, type Rng } from '@oddsmith/rng';
import { fractionOf, Luck } from './luck.js';
import { Chain, EVENTS, HALF_TIME, MINUTES, rowOf, shotOf, teamOf, type Shot } from './rules.js';
import { both, type Pair } from './settings.js';
import { shotWeight } from './strength.js';
import type { Player } from './team.js';

export interface Goal {
  minute: number;
  team: 1 | 2;
  name: string;
}

export interface Chance extends Goal {
  result: Shot;
  /** The shooter's place in the team's list of players, which tells namesakes apart. */
  player: number;
}

export interface GameResult {
  goals: Pair<number>;
  halfTime: Pair<number>;
  shots: Pair<number>;
  shotsOnTarget: Pair<number>;
  scorers: Goal[];
  /** Every shot, in order. */
  chances: Chance[];
}

const JUST_UNDER_ONE = 1 - Number.EPSILON;

/** Who shoots, as a place in `players`. `luck` is from 0 to 1. */
function shooterOf(players: readonly Player[], luck: number): number {
  const rng = scriptedRng([Math.min(luck, JUST_UNDER_ONE)]);
  return weightedPick(rng, [...players.keys()], players.map(shotWeight));
}

function drawChances(lineUps: Pair<readonly Player[]>, rng: Rng): Chance[] {
  const chain = new Chain().between(...lineUps);
  const draws = new Luck().redraw(rng);
  const chances: Chance[] = [];
  let lead = 0;
  for (let minute = 1; minute <= MINUTES; minute++) {
    const row = rowOf(minute, lead);
    const luck = fractionOf(draws.drawAfter(minute - 1));
    let event = 0;
    while (event < EVENTS && luck >= chain.limits[row + event]) event++;
    if (event === EVENTS) continue;
    const team = teamOf(event);
    const result = shotOf(event);
    // Where the draw fell inside its event names the shooter, so a minute takes one draw in all.
    const within = (chain.limits[row + event] - luck) / chain.chanceOf(row, event);
    const player = shooterOf(lineUps[team], within);
    const { name } = lineUps[team][player];
    chances.push({ minute, team: team === 0 ? 1 : 2, name, result, player });
    if (result === 'goal') lead += team === 0 ? 1 : -1;
  }
  return chances;
}

export function playGame(lineUps: Pair<readonly Player[]>, rng: Rng): GameResult {
  const chances = drawChances(lineUps, rng);
  const scorers = chances
    .filter((chance) => chance.result === 'goal')
    .map(({ minute, team, name }) => ({ minute, team, name }));
  const byTeam = (list: readonly Goal[]): Pair<number> =>
    both((side) => list.filter(({ team }) => team === side + 1).length);
  return {
    goals: byTeam(scorers),
    halfTime: byTeam(scorers.filter((goal) => goal.minute <= HALF_TIME)),
    shots: byTeam(chances),
    shotsOnTarget: byTeam(chances.filter((chance) => chance.result !== 'missed')),
    scorers,
    chances,
  };
}
