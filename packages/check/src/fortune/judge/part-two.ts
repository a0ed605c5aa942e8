// Judges the counts of part 2.
import { listed } from '@oddsmith/kit';
import { percent, withCommas } from '@oddsmith/rng/figures';
import { findingAt, mistakeText, type Finding } from '../../report.js';
import { chanceOfCounts, total } from '../../statistics.js';
import type { Page } from './ending.js';
import type { Candidate } from './generators.js';
import type { Variant } from './mistakes.js';
import { FALSE_ALARMS, matchOf, mistakesFitting, MOST_REPLAYED, referenceFor } from './series.js';

export interface Counts {
  /** By seat. */
  readonly wins: readonly number[];
  readonly games: number;
}

export interface PartTwo {
  readonly finding?: Finding;
  readonly notes: string[];
  /** The generator with which the right rules give exactly these counts. */
  readonly confirmedBy?: Candidate;
}

/** A shift of this many standard errors in one seat is about what the test needs to see it. */
const VISIBLE_ERRORS = 5;
/** With so few winners, the games can hardly have differed. */
const MOST_WINNERS_IF_RESEEDED = 3;

function causeOf(wins: readonly number[], possible: readonly Variant[]): string | undefined {
  const winners = wins.filter((won) => won > 0).length;
  if (winners <= MOST_WINNERS_IF_RESEEDED)
    return mistakeText(
      'there is a new seed for every game, so the same games come again and again',
    );
  const fitting = mistakesFitting(wins, possible);
  if (fitting.length < 2) return fitting[0] && mistakeText(fitting[0]);
  return `The counts would fit any of these mistakes: ${listed(fitting, 'or')}.`;
}

function byStatistics(
  { lines, names }: Page,
  { wins }: Counts,
  possible: readonly Variant[],
): PartTwo {
  const reference = referenceFor(possible[0].rules);
  const { chances } = reference;
  const played = total(wins);
  const errorOf = (seat: number): number =>
    Math.sqrt((chances[seat] * (1 - chances[seat])) / played);
  if (chanceOfCounts(wins, reference) >= FALSE_ALARMS) {
    const hidden = percent(
      VISIBLE_ERRORS * Math.max(...chances.map((_, seat) => errorOf(seat))),
      1,
    ).replace('%', '');
    const kind = reference.games === Infinity ? 'exact' : 'simulated';
    return {
      notes: [
        `Part 2: the counts fit the ${kind} chances. In ${withCommas(played)} games, an error that moves a chance by less than about ${hidden} points would not show.`,
      ],
    };
  }
  const distance = (seat: number): number =>
    Math.abs(wins[seat] / played - chances[seat]) / errorOf(seat);
  const [seat] = [...wins.keys()].sort((a, b) => distance(b) - distance(a));
  const text = `The counts of part 2 are further from the true chances than luck allows. ${names[seat]} should win about ${withCommas(Math.round(played * chances[seat]))} games (${percent(chances[seat], 1)}), and won ${withCommas(wins[seat])}.`;
  return { finding: findingAt(lines, null, 'counts', text, causeOf(wins, possible)), notes: [] };
}

/** `possible` has the right game first. `rollsBefore` is how many rolls part 1 took from the generator. */
export function judgePartTwo(
  page: Page,
  counts: Counts,
  possible: readonly Variant[],
  candidates: readonly Candidate[],
  rollsBefore: number,
): PartTwo {
  const { wins, games } = counts;
  // Where the generator is only a guess, there is time for the right rules alone.
  const tried = candidates.length > 1 ? possible.slice(0, 1) : possible;
  for (const candidate of games <= MOST_REPLAYED && games >= 200 ? candidates : []) {
    const match = matchOf(wins, games, candidate, rollsBefore, tried);
    if (!match) continue;
    const how = `${withCommas(games)} games ${match.goesOn ? "that go on from part 1's generator" : 'from a generator seeded afresh'}`;
    const { mistake } = match.variant;
    if (!mistake)
      return {
        notes: [`Part 2: the rules give exactly these counts, in ${how}.`],
        confirmedBy: candidate,
      };
    const text = `With the program's own dice, the rules give other counts in part 2. One mistake gives exactly the program's, in ${how}.`;
    return {
      finding: findingAt(page.lines, null, 'counts', text, mistakeText(mistake)),
      notes: [],
    };
  }
  const judged = byStatistics(page, counts, possible);
  const unmatched =
    candidates.length === 1
      ? [
          'Part 2 could not be replayed exactly from that generator. It may be seeded otherwise, which is no fault.',
        ]
      : [];
  return { ...judged, notes: [...judged.notes, ...unmatched] };
}
