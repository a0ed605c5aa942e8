// Tournaments without names, money or a report, on the calendar and the chain that `play` uses.
import type { Rng } from '@oddsmith/rng';
import { runCalendar, type Recorder } from '../calendar.js';
import { countIfBelow, limitOf, Luck } from '../luck.js';
import {
  ANY_GOAL,
  ANY_ON_TARGET,
  ANY_SHOT,
  Chain,
  HALF_TIME,
  MINUTES,
  rowOf,
  STEADY_UNTIL,
  TEAM1_GOAL,
} from '../rules.js';
import { both, type Pair, type Settings } from '../settings.js';
import { drawSquad, shortLivedCopy, type Athlete, type Squad } from '../squad.js';

export const SCORE_SIDE = MINUTES + 1;

export class Kernel implements Recorder<Athlete> {
  /** Tournaments won by team1, drawn, and won by team2. */
  readonly results = [0, 0, 0];
  /** Games by score, at `goals1 * SCORE_SIDE + goals2`. */
  readonly scorelines = new Int32Array(SCORE_SIDE * SCORE_SIDE);
  firstHalfGoals = 0;
  shots = 0;
  shotsOnTarget = 0;

  /** Team1's wins less team2's, in the tournament that is being played. */
  private lead = 0;
  private readonly luck = new Luck();
  private readonly chain = new Chain();
  /** Day 1's chain, where every tournament starts from the same squads. */
  private readonly opening: Chain | undefined;

  constructor(
    private readonly settings: Required<Settings>,
    private readonly sameSquads?: Pair<Squad>,
  ) {
    this.opening = sameSquads && new Chain().between(sameSquads[0].players, sameSquads[1].players);
    // A rule that changed these players would make that chain wrong, so it fails at its own line.
    for (const player of sameSquads?.flatMap((squad) => squad.players) ?? []) {
      Object.freeze(player);
      Object.freeze(player.skills);
    }
  }

  playTournament(rng: Rng): void {
    const { settings } = this;
    const { formations, ratings } = settings;
    const start =
      this.sameSquads ?? both((team) => drawSquad(formations[team], ratings[team], rng));
    this.lead = 0;
    runCalendar(start, settings, rng, this);
    this.results[1 - Math.sign(this.lead)]++;
  }

  squadsToWearDown(start: Pair<Squad>): Pair<Squad> {
    return start === this.sameSquads ? both((team) => shortLivedCopy(start[team])) : start;
  }

  playGame(squads: Pair<Squad>, rng: Rng): void {
    const known = squads === this.sameSquads ? this.opening : undefined;
    const { limits } = known ?? this.chain.between(squads[0].players, squads[1].players);
    const luck = this.luck.redraw(rng);
    let goals1 = 0;
    let goals2 = 0;
    let shots = 0;
    let onTarget = 0;
    for (let minute = 0; minute < MINUTES;) {
      const row = rowOf(minute + 1, goals1 - goals2);
      const goalLimit = limitOf(limits[row + ANY_GOAL]);
      const onTargetLimit = limitOf(limits[row + ANY_ON_TARGET]);
      const shotLimit = limitOf(limits[row + ANY_SHOT]);
      const whistle = STEADY_UNTIL[minute];
      let draw: number;
      do {
        draw = luck.drawAfter(minute);
        shots += countIfBelow(draw, shotLimit);
        onTarget += countIfBelow(draw, onTargetLimit);
      } while (++minute < whistle && draw >= goalLimit);
      if (draw < limitOf(limits[row + TEAM1_GOAL])) goals1++;
      else if (draw < goalLimit) goals2++;
      if (minute === HALF_TIME) this.firstHalfGoals += goals1 + goals2;
    }
    this.shots += shots;
    this.shotsOnTarget += onTarget;
    this.scorelines[goals1 * SCORE_SIDE + goals2]++;
    this.lead += Math.sign(goals1 - goals2);
  }
}
