// Plays the rest of a season from the current table. Both `play` and `simulate` run this.
import { Chain } from '@oddsmith/football-core/internal';
import { normal, pick, shuffle, type Rng } from '@oddsmith/rng';
import { LEAGUE } from '../model/constants.js';
import type { Fixture, League, Played } from '../model/league.js';
import { attackOf, defenceOf, Edges, formsOf } from '../model/levels.js';
import { solveUpper } from '../model/maths.js';
import { Calendar } from './calendar.js';
import { drawScore } from './score.js';
import { comparison, standingsOf, type Standing, type Tiebreak } from './table.js';

export interface Ending {
  /** The games played before, and then those that were to come, in the league's order. */
  readonly games: readonly Played[];
  /** Without a calendar, no days are counted. */
  readonly days: number;
  readonly standings: readonly Standing[];
  /** The clubs from first to last. */
  readonly order: readonly number[];
}

/** Samples the clubs' true levels from the posterior, and adds drift for the games to come. */
function drawLevels({ teams, levels: { best, cholesky } }: League, rng: Rng): readonly number[] {
  if (!cholesky) return best;
  const errors = solveUpper(
    cholesky,
    best.map(() => normal(rng)),
  );
  const levels = best.map((level, i) => level + errors[i]);
  for (const club of teams.keys()) {
    const drift = normal(rng, 0, LEAGUE.drift);
    levels[attackOf(club)] += drift;
    levels[defenceOf(club)] += drift;
  }
  return levels;
}

export class Seasons {
  /** Copied so that all the objects have the same shape, which V8 reads faster. */
  private readonly toCome: readonly Required<Omit<Fixture, 'day'>>[];
  private readonly played: readonly Played[];
  /** Without a calendar the line-ups never change, so each game keeps its chain. */
  private readonly chains: readonly Chain[];

  constructor(
    private readonly league: League,
    private readonly tiebreak: Tiebreak,
  ) {
    const { teams, played, toCome, hasCalendar } = league;
    this.played = played.map(({ home, away, goals }) => ({ home, away, goals }));
    this.toCome = toCome.map(({ home, away, isNeutral = false, round = 0 }) => ({
      home,
      away,
      isNeutral,
      round,
    }));
    this.chains = hasCalendar
      ? []
      : toCome.map(({ home, away }) =>
          new Chain().between(teams[home].players, teams[away].players),
        );
  }

  play(rng: Rng): Ending {
    const { league, toCome } = this;
    const edges = new Edges(drawLevels(league, rng));
    const forms = formsOf(league.levels);
    const calendar = league.hasCalendar ? new Calendar(league.teams, rng) : undefined;
    const games = [...this.played];
    for (let i = 0; i < toCome.length; i++) {
      const { home, away, isNeutral, round } = toCome[i];
      calendar?.goTo(round);
      const form = pick(rng, forms);
      const homeEdge = edges.atHome(home, away, isNeutral) * form;
      const awayEdge = edges.away(away, home, isNeutral) / form;
      const chain = calendar
        ? calendar.chainOf(home, away, homeEdge, awayEdge)
        : this.chains[i].withEdges(homeEdge, awayEdge);
      games.push({ home, away, goals: drawScore(chain, rng) });
      calendar?.afterGame(home, away);
    }
    const standings = standingsOf(games, league.deductions, league.points);
    const lots = shuffle(rng, [...league.teams.keys()]);
    const order = lots.sort(comparison(standings, games, this.tiebreak, league.points));
    return { games, days: calendar?.days ?? 0, standings, order };
  }
}
