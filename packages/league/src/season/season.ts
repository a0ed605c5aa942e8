// One season from where the league stands. `play` and `simulate` both run this.
import {
  ANY_GOAL,
  Chain,
  drawRestDays,
  HALF_TIME,
  MINUTES,
  rest,
  rowOf,
  squadOf,
  TEAM1_GOAL,
  tire,
} from '@oddsmith/football-core/internal';
import type { Pair, Squad, Team } from '@oddsmith/football-core/internal';
import { normal, pick, shuffle, type Rng } from '@oddsmith/rng';
import { LEAGUE } from '../model/constants.js';
import { attackOf, defenceOf, edgeOf, formsOf } from '../model/league.js';
import type { League, Played, WeightedFixture } from '../model/league.js';
import { solveUpper } from '../model/maths.js';
import { ranking, standingsOf, type Standing, type Tiebreak } from './table.js';

export interface Ending {
  /** The games played before, and then the season's own, round by round. */
  readonly games: readonly Played[];
  readonly days: number;
  readonly standings: readonly Standing[];
  /** The clubs from first to last. */
  readonly order: readonly number[];
}

/** Levels that the clubs may really have in the games to come. */
function drawLevels(
  { teams, levels: { best, cholesky, widening } }: League,
  rng: Rng,
): readonly number[] {
  if (!cholesky) return best;
  const errors = solveUpper(
    cholesky,
    best.map(() => normal(rng)),
  );
  const levels = best.map((level, i) => level + widening * errors[i]);
  for (const club of teams.keys()) {
    const form = normal(rng, 0, LEAGUE.drift);
    levels[attackOf(club)] += form;
    levels[defenceOf(club)] += form;
  }
  return levels;
}

/** Players of one shape, without names, are far quicker to wear down. */
function bareSquadOf(team: Team): Squad {
  const { coach, physio } = squadOf({ ...team, players: [] });
  const players = team.players.map(({ position, health, skills }) => ({
    position,
    health,
    skills: {
      attack: skills.attack ?? 0,
      defence: skills.defence ?? 0,
      goalkeeping: skills.goalkeeping ?? 0,
    },
  }));
  return { players, coach, physio };
}

/** A final score by the chain. One draw says how many minutes pass until the next goal. */
export function drawScore({ limits }: Chain, rng: Rng): Pair<number> {
  const goals: [number, number] = [0, 0];
  for (let minute = 0; minute < MINUTES;) {
    const row = rowOf(minute + 1, goals[0] - goals[1]);
    const anyGoal = limits[row + ANY_GOAL];
    const whistle = minute < HALF_TIME ? HALF_TIME : MINUTES;
    const luck = rng.float();
    let goalless = 1;
    while (minute < whistle && goalless > luck) {
      goalless *= 1 - anyGoal;
      minute++;
    }
    if (goalless <= luck) goals[rng.float() * anyGoal < limits[row + TEAM1_GOAL] ? 0 : 1]++;
  }
  return goals;
}

export function playRounds(
  league: League,
  rounds: readonly (readonly WeightedFixture[])[],
  tiebreak: Tiebreak,
  rng: Rng,
): Ending {
  const levels = drawLevels(league, rng);
  const squads = league.teams.map(bareSquadOf);
  const chain = new Chain();
  const forms = formsOf(league);
  const games = [...league.played];
  let days = 0;
  for (const round of rounds) {
    for (let left = days === 0 ? 0 : drawRestDays(rng); left > 0; left--) {
      for (const squad of squads) rest(squad, rng);
      days++;
    }
    for (const { home, away, terms } of round) {
      const form = pick(rng, forms);
      chain.between(
        squads[home].players,
        squads[away].players,
        edgeOf(terms[0], levels) * form,
        edgeOf(terms[1], levels) / form,
      );
      games.push({ home, away, goals: drawScore(chain, rng) });
      tire(squads[home], rng);
      tire(squads[away], rng);
    }
    days++;
  }
  const standings = standingsOf(squads.length, games);
  const lots = shuffle(rng, [...squads.keys()]);
  return { games, days, standings, order: ranking(standings, games, tiebreak, lots) };
}
