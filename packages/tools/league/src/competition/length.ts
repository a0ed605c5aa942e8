// How often two clubs meet in a season, and the evidence for that. docs/league.md lists the rules.
import { clubsIn, type Entry } from '../files/results.js';
import type { Evidence, Meetings } from '../model/league.js';
import { groupedBy, isToCome, repeatIn } from './entries.js';

export const USUAL_MEETINGS = 2;
/** Leagues with at least this many clubs meet twice. Smaller ones often meet 3 or 4 times. */
export const MANY_CLUBS = 16;
/** Last season is comparable if its number of clubs differs by no more than this. */
const CHANGE_OF_SIZE = 2;
/** The largest share of a season's games that can be put down to play-offs or cancellations. */
const FEW_GAMES = 0.1;

export interface Length {
  readonly meetings: Meetings;
  readonly evidence: Evidence;
}

/** The rows that can tell how long this season is. */
export interface Witnesses {
  readonly clubs: number;
  /** This season's games, played and to come. */
  readonly entries: readonly Entry[];
  /** The games of this season that `--dates` left out. */
  readonly later: readonly Entry[];
  /** The games of the season before, with any second phase. */
  readonly lastSeason: readonly Entry[];
}

/** A list of games, seen as rounds in which every two clubs meet once. */
class RoundRobins {
  readonly clubs: number;
  readonly pairs: number;
  /** The number of games between each pair of clubs that meet. */
  private readonly counts: number[];
  private readonly few: number;

  constructor(private readonly games: readonly Entry[]) {
    this.clubs = clubsIn(games).length;
    this.pairs = (this.clubs * (this.clubs - 1)) / 2;
    const byPair = groupedBy(games, ({ home, away }) => [home, away].sort().join('\0'));
    this.counts = [...byPair.values()].map(({ length }) => length);
    this.few = Math.min(this.clubs - 1, FEW_GAMES * games.length);
  }

  get mostMeetings(): number {
    return Math.max(0, ...this.counts);
  }

  /** The number of round robins that are complete, or lack only a few games. */
  get complete(): number {
    const lacking = (rounds: number): number =>
      this.counts.reduce((sum, count) => sum - Math.min(count, rounds), rounds * this.pairs);
    return (
      [4, 3, 2, 1].find((rounds) => rounds <= this.mostMeetings && lacking(rounds) <= this.few) ?? 0
    );
  }

  /** Whether more than a few games go beyond `rounds` round robins, as in a league that splits. */
  exceeds(rounds: number): boolean {
    return this.games.length > rounds * this.pairs + this.few;
  }
}

/** Returns undefined if a pairing repeats and nothing shows how many times the clubs will meet. */
export function lengthOf(
  { clubs, entries, later, lastSeason }: Witnesses,
  given: Meetings | undefined,
): Length | undefined {
  if (given !== undefined) return { meetings: given, evidence: 'given' };
  const own = new RoundRobins(entries);
  const whole = new RoundRobins([...entries, ...later]);
  const last = new RoundRobins(lastSeason);
  const isLastAlike = Math.abs(last.clubs - clubs) <= CHANGE_OF_SIZE;
  const hasRepeat = repeatIn(entries) !== undefined;
  const fits = (meetings: number): boolean =>
    meetings >= own.mostMeetings && meetings > (hasRepeat ? USUAL_MEETINGS : 0);
  const hasList = entries.some(isToCome);
  // A list of fixtures may be partial: only next week's games, or only the postponed games.
  const isListWhole = !own.exceeds(own.complete) || entries.length === lastSeason.length;

  const candidates: [isShown: boolean, meetings: number | 'listed', Evidence][] = [
    [hasList && hasRepeat && isListWhole, 'listed', 'list'],
    [hasList && entries.length === USUAL_MEETINGS * own.pairs, USUAL_MEETINGS, 'list'],
    // A single round robin, here or in the history, proves nothing: it may be half of a season.
    [
      later.length > 0 &&
        whole.complete >= USUAL_MEETINGS &&
        entries.length < whole.complete * whole.pairs,
      whole.complete,
      'later rows',
    ],
    [isLastAlike && last.complete >= USUAL_MEETINGS, last.complete, 'last season'],
    [clubs >= MANY_CLUBS, USUAL_MEETINGS, 'many clubs'],
    [true, hasList && hasRepeat ? 'listed' : USUAL_MEETINGS, 'guess'],
  ];
  const found = candidates.find(
    ([isShown, meetings]) => isShown && (meetings === 'listed' || fits(meetings)),
  );
  if (!found) return undefined;
  const [, meetings, evidence] = found;

  // Any sign of a longer season makes the length a guess. A league that shrinks often adds a round.
  const rounds = meetings === 'listed' ? entries.length / own.pairs : meetings;
  const hasShrunk = evidence === 'last season' && clubs < Math.min(last.clubs, MANY_CLUBS);
  const mayBeLonger =
    (later.length > 0 && whole.exceeds(rounds)) ||
    (isLastAlike && last.exceeds(rounds)) ||
    hasShrunk;
  return { meetings: meetings as Meetings, evidence: mayBeLonger ? 'guess' : evidence };
}
