// Tournaments without names, money or a report. It draws as play.ts does, and allocates nothing.
import type { Rng } from '@oddsmith/rng';
import { drawRestDays, rest, tire } from '../calendar.js';
import {
  ANY_GOAL,
  ANY_ON_TARGET,
  ANY_SHOT,
  Chain,
  HALF_TIME,
  MINUTES,
  rowOf,
  TEAM1_GOAL,
} from '../rules.js';
import { both, type Pair, type Settings } from '../settings.js';
import { copyPlayers, drawRatings, evenSquad, type Squad } from '../squad.js';

export const SCORE_SIDE = MINUTES + 1;

function restore(squad: Squad, start: Squad): void {
  for (let i = 0; i < start.players.length; i++) {
    squad.players[i].health = start.players[i].health;
    Object.assign(squad.players[i].skills, start.players[i].skills);
  }
  squad.coach = start.coach;
  squad.physio = start.physio;
}

export class Kernel {
  /** Tournaments won by team1, drawn, and won by team2. */
  readonly results = [0, 0, 0];
  /** Games by score, at `goals1 * SCORE_SIDE + goals2`. */
  readonly scorelines = new Int32Array(SCORE_SIDE * SCORE_SIDE);
  firstHalfGoals = 0;
  shots = 0;
  shotsOnTarget = 0;

  private readonly squads: Pair<Squad>;
  private readonly chain = new Chain();
  /** Day 1's chain, where every tournament starts from the same squads. */
  private readonly opening: Chain | undefined;

  constructor(
    private readonly settings: Required<Settings>,
    private readonly start?: Pair<Squad>,
  ) {
    this.squads = both((team) =>
      start
        ? { ...start[team], players: copyPlayers(start[team].players) }
        : evenSquad(settings.formations[team]),
    );
    this.opening = start && new Chain().between(start[0].players, start[1].players);
  }

  playTournament(rng: Rng): void {
    const { squads, start, chain, opening } = this;
    const { games, ratings } = this.settings;
    for (let team = 0; team < 2; team++) {
      if (!start) drawRatings(squads[team], ratings[team], rng);
      else if (games > 1) restore(squads[team], start[team]);
    }
    let lead = this.playGame(opening ?? chain.between(squads[0].players, squads[1].players), rng);
    for (let game = 1; game < games; game++) {
      tire(squads[0], rng);
      tire(squads[1], rng);
      for (let left = drawRestDays(rng); left > 0; left--) {
        rest(squads[0], rng);
        rest(squads[1], rng);
      }
      lead += this.playGame(chain.between(squads[0].players, squads[1].players), rng);
    }
    this.results[1 - Math.sign(lead)]++;
  }

  /** Returns 1 if team1 wins, -1 if team2 does, and 0 for a draw. */
  private playGame({ limits }: Chain, rng: Rng): number {
    let goals1 = 0;
    let goals2 = 0;
    let shots = 0;
    let onTarget = 0;
    // The chances stay as they are until a goal or half-time.
    for (let minute = 0; minute < MINUTES;) {
      const row = rowOf(minute + 1, goals1 - goals2);
      const goalLimit = limits[row + ANY_GOAL];
      const onTargetLimit = limits[row + ANY_ON_TARGET];
      const shotLimit = limits[row + ANY_SHOT];
      const whistle = minute < HALF_TIME ? HALF_TIME : MINUTES;
      let luck: number;
      do {
        luck = rng.float();
        shots += +(luck < shotLimit);
        onTarget += +(luck < onTargetLimit);
      } while (++minute < whistle && luck >= goalLimit);
      if (luck < limits[row + TEAM1_GOAL]) goals1++;
      else if (luck < goalLimit) goals2++;
      if (minute === HALF_TIME) this.firstHalfGoals += goals1 + goals2;
    }
    this.shots += shots;
    this.shotsOnTarget += onTarget;
    this.scorelines[goals1 * SCORE_SIDE + goals2]++;
    return Math.sign(goals1 - goals2);
  }
}
