// Separates league games from play-offs and cups, and detects several leagues in one list.
import { advise, mention, quote, refuseFile, say } from '@oddsmith/kit';
import { counted } from '@oddsmith/rng/figures';
import { figuresOf, type Entry } from '../files/results.js';
import { groupedBy, opponentsIn } from './entries.js';
import type { Remarks } from './remarks.js';

/** Opponents per club: a knock-out averages under two, and a round robin of four has three. */
const ROUND_ROBIN = 3;
/** In a cup, about half of the clubs go out to their first opponent. */
const OUT_AT_ONCE = 1 / 3;
const SMALLEST_CUP = 8;
const NO_CUPS = 'cups are not supported';

function opponentCounts(entries: readonly Entry[]): number[] {
  return [...opponentsIn(entries).values()].map(({ size }) => size);
}

function haveManyOneOpponent(counts: readonly number[]): boolean {
  return counts.filter((count) => count === 1).length >= OUT_AT_ONCE * counts.length;
}

/** The games of the league itself, without those of later stages. */
export function leagueStage(entries: readonly Entry[], { notice, warn }: Remarks): Entry[] {
  const kind = entries.some(({ stage }) => stage === 'league') ? 'league' : 'split';
  const others = entries.filter(({ stage }) => stage !== kind);
  if (others.length > 0 && others.length < entries.length) {
    const counts = opponentCounts(others);
    const games = counted(others.length, 'game');
    if (counts.reduce((sum, count) => sum + count) < ROUND_ROBIN * counts.length)
      notice(`Left out ${games} of play-offs, cups or friendlies.`);
    else
      warn(
        `Left out ${games} of a second phase. The table is that of the first phase, whose winner need not be the champion.`,
      );
  }
  return entries.filter(({ stage }) => stage === kind);
}

/** Refuses a cup whose rounds have names. Its first rounds may be only numbered. */
export function refuseNamedCup(
  file: string,
  all: readonly Entry[],
  league: readonly Entry[],
): void {
  const counts = opponentCounts(league);
  // In a league of two clubs, each club also has only one opponent.
  if (league.length < all.length && counts.length !== 2 && haveManyOneOpponent(counts))
    throw refuseFile(file, `has the knock-out rounds of a cup, and no league; ${NO_CUPS}`);
}

/** Refuses a cup without round names, recognised because no club loses to two different clubs. */
export function refuseUnnamedCup(file: string, entries: readonly Entry[]): void {
  const counts = opponentCounts(entries);
  const defeats = entries.flatMap((entry) => {
    const [home, away] = figuresOf(entry)?.goals ?? [0, 0];
    if (home === away) return [];
    return home < away
      ? { loser: entry.home, to: entry.away }
      : { loser: entry.away, to: entry.home };
  });
  const byLoser = [...groupedBy(defeats, ({ loser }) => loser).values()];
  const isCup =
    counts.length >= SMALLEST_CUP &&
    haveManyOneOpponent(counts) &&
    counts.filter((count) => count >= ROUND_ROBIN).length >= 2 &&
    byLoser.every((own) => own.every(({ to }) => to === own[0].to));
  if (isCup)
    throw refuseFile(
      file,
      say`seems to be a cup, since only the winners play again, and ${NO_CUPS}; if it is a league, ${advise('give', 'meetings')}`,
    );
}

/** Warns if the clubs fall into sets that play among themselves and never meet the others. */
export function warnOfSeparateLeagues(entries: readonly Entry[], { warn }: Remarks): void {
  const opponents = opponentsIn(entries);
  const clubs = [...opponents.keys()].sort();
  const reached = new Set(clubs.slice(0, 1));
  for (const club of reached) for (const other of opponents.get(club) ?? []) reached.add(other);
  const apart = clubs.find((club) => !reached.has(club));
  // After only a round or two, the graph of any league's games is still disconnected.
  const enough = Math.max(2, Math.min(ROUND_ROBIN, reached.size - 1));
  if (apart === undefined || Math.min(...opponentCounts(entries)) < enough) return;
  warn(
    say`No chain of games joins ${quote(clubs[0])} to ${quote(apart)}, yet they count as one league. If they are in different groups, choose one with ${mention('teams')}, or a column Group.`,
  );
}
