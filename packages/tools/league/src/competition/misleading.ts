// Detects rows that should not be taken literally: 0-0 as a placeholder for a game still to play,
// and one club under two names.
import { quote, refuseFile, say } from '@oddsmith/kit';
import { counted } from '@oddsmith/rng/figures';
import { likeness } from '../files/club-names.js';
import { figuresOf, type Entry } from '../files/results.js';
import { gamesByClub, isToCome, opponentsIn } from './entries.js';
import type { Remarks } from './remarks.js';
import { adviseAlias, standsAlone, type Aliases } from './spellings.js';

/**
 * Lengths of a final run of 0-0 scores. About one game in twelve ends 0-0, so by chance a season
 * ends in the longer run under once in a million times, and in the shorter once in two thousand.
 */
const GOALLESS_RUN = { toCome: 6, doubtful: 3 };
/** Warn if the 0-0 scores exceed this share of games by this many standard deviations. */
const GOALLESS = { share: 0.12, deviations: 3 };
/** With fewer games per club, a late start and a postponement together can look like a renaming. */
const SEVERAL_GAMES = 5;
/** Two names may be one club if their games add up to within this fraction of the usual number. */
const ABOUT = 0.2;

/** A game's time is its date if all games have dates, and otherwise its position in the file. */
function timesOf(entries: readonly Entry[]): (entry: Entry) => number {
  const places = new Map(entries.map((entry, place) => [entry, place]));
  const areDated = entries.every(({ day }) => day !== undefined);
  return (entry) => (areDated ? entry.day : places.get(entry)) as number;
}

function isBlank(entry: Entry): boolean {
  const figures = figuresOf(entry);
  return (
    figures !== undefined &&
    Object.values(figures)
      .flat()
      .every((figure) => !figure)
  );
}

/** Treats a long run of 0-0 after the last goal as games to come. `entries` are in file order. */
export function withoutPlaceholders(
  entries: readonly Entry[],
  { notice, warn }: Remarks,
): readonly Entry[] {
  const results = entries.filter(figuresOf);
  const timeOf = timesOf(results);
  const times = results.filter((entry) => !isBlank(entry)).map(timeOf);
  const [first, last] = [Math.min(...times), Math.max(...times)];
  // A file without dates may have its latest games first.
  const isOutside = (entry: Entry): boolean =>
    timeOf(entry) > last ||
    (entry.day === undefined && first >= GOALLESS_RUN.toCome && timeOf(entry) < first);
  const run = new Set(results.filter(isOutside));
  const games = counted(run.size, 'game');
  const draws = results.filter(isBlank).length - (run.size < GOALLESS_RUN.toCome ? 0 : run.size);
  const expected = GOALLESS.share * results.length;
  if (draws >= GOALLESS_RUN.toCome && draws > expected + GOALLESS.deviations * Math.sqrt(expected))
    warn(
      `${draws} games have 0-0, far more than luck would give, and count as draws. If some are still to come, leave their scores empty.`,
    );
  if (run.size < GOALLESS_RUN.toCome) {
    if (run.size >= GOALLESS_RUN.doubtful)
      warn(
        `The last ${games} all ended 0-0, and count as draws. If they are still to come, leave their scores empty.`,
      );
    return entries;
  }
  notice(`The last ${games} all have 0-0, so they are taken to be games to come.`);
  if (results.some((entry) => isBlank(entry) && timeOf(entry) === last))
    warn(
      'A 0-0 on the day of the latest goals counts as a draw. If that game is still to come, leave its score empty.',
    );
  return entries.map((entry) => (run.has(entry) ? { ...entry, result: 'to come' } : entry));
}

/**
 * Refuses an apparent renaming: one name's games end before the other's begin, the two never meet,
 * and together they have about as many games as one club.
 */
export function refuseRenamedClub(file: string, entries: readonly Entry[], aliases: Aliases): void {
  // The games to come may have either name, so the results are also looked at alone.
  if (entries.some(isToCome)) refuseRenamedClub(file, entries.filter(figuresOf), aliases);
  const timeOf = timesOf(entries);
  const opponents = opponentsIn(entries);
  const clubs = [...gamesByClub(entries)].map(([name, games]) => {
    const times = games.map(timeOf);
    return { name, games: games.length, first: Math.min(...times), last: Math.max(...times) };
  });
  const usual = clubs.map(({ games }) => games).sort((a, b) => a - b)[clubs.length >> 1];
  if (!(usual >= SEVERAL_GAMES)) return;
  const short = clubs.filter(({ name, games }) => games < usual && !standsAlone(name, aliases));
  const pairs = short.flatMap((earlier) =>
    short
      .filter((later) => {
        const excess = Math.abs(earlier.games + later.games - usual);
        const isCloser = excess < usual - Math.max(earlier.games, later.games);
        const isOneClub = isCloser && excess <= Math.max(1, ABOUT * usual);
        return (
          isOneClub && earlier.last < later.first && !opponents.get(earlier.name)?.has(later.name)
        );
      })
      .map((later) => [later.name, earlier.name] as const),
  );
  const [likeliest] = pairs.sort((a, b) => likeness(...b) - likeness(...a));
  if (!likeliest) return;
  const [later, earlier] = likeliest;
  throw refuseFile(
    file,
    say`seems to have a renamed club: ${quote(earlier)} stops before ${quote(later)} starts, and they never meet. If they are one club, ${adviseAlias([[later, earlier]])}. If they are two, ${adviseAlias([[later, later]])}`,
  );
}
