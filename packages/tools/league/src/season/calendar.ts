// The squads of a season without results, which tire in games and rest and train between rounds.
import { Chain, drawRestDays, rest, squadOf, tire } from '@oddsmith/football-core/internal';
import type { Squad, Team } from '@oddsmith/football-core/internal';
import type { Rng } from '@oddsmith/rng';

export class Calendar {
  days = 0;
  private round = 0;
  private readonly squads: readonly Squad[];
  private readonly chain = new Chain();

  constructor(
    teams: readonly Team[],
    private readonly rng: Rng,
  ) {
    this.squads = teams.map(squadOf);
  }

  /** Advances to the day of `round`, resting the squads on the days between. */
  goTo(round: number): void {
    if (round === this.round) return;
    const restDays = this.days === 0 ? 0 : drawRestDays(this.rng);
    for (let day = 0; day < restDays; day++) for (const squad of this.squads) rest(squad, this.rng);
    this.days += restDays + 1;
    this.round = round;
  }

  chainOf(home: number, away: number, homeEdge: number, awayEdge: number): Chain {
    const { squads, chain } = this;
    return chain.between(squads[home].players, squads[away].players, homeEdge, awayEdge);
  }

  afterGame(home: number, away: number): void {
    tire(this.squads[home], this.rng);
    tire(this.squads[away], this.rng);
  }
}
