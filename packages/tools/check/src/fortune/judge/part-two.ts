// Judges the counts of part 2.
import { percent, withCommas } from '@oddsmith/rng/figures';
import { mistakeText } from '../../report.js';
import type { Evidence } from '../../evidence.js';
import { chanceOfCounts, total } from '../../statistics.js';
import type { Id } from '../requirements.js';
import type { Candidate } from './generators.js';
import { named, type Variant } from './mistakes.js';
import { mistakesFitting, referenceFor } from './references.js';
import { matchOf } from './series.js';

export interface Counts {
  readonly names: readonly string[];
  readonly rows: readonly { readonly line: number }[];
  /** By seat. */
  readonly wins: readonly number[];
  readonly games: number;
  /** The variants that the program may be playing, correct rules first. */
  readonly possible: readonly Variant[];
  /** The program's generator if it is known, and otherwise guesses. */
  readonly candidates: readonly Candidate[];
  /** How many rolls part 1 took from the generator. */
  readonly rollsBefore: number;
}

/** This test's false positive rate, with a margin because chi-square is an approximation. */
const FALSE_ALARMS = 3e-5;
/** Fewer games could match by luck, and more take too long. */
const REPLAYED = { fewest: 200, most: 100_000 };
/** Roughly how many standard errors a seat's share must be off for the test to detect it. */
const VISIBLE_ERRORS = 5;
/** If no more seats than this ever win, the program is probably repeating the same games. */
const MOST_WINNERS_IF_RESEEDED = 3;

function causeOf(
  wins: readonly number[],
  possible: readonly Variant[],
  evidence: Evidence<Id>,
): string | undefined {
  const winners = wins.filter((won) => won > 0).length;
  if (winners <= MOST_WINNERS_IF_RESEEDED)
    return mistakeText(
      'there is a new seed for every game, so the same games come again and again',
    );
  return named(mistakesFitting(wins, possible), evidence);
}

function judgeByChances({ names, wins, possible }: Counts, evidence: Evidence<Id>): void {
  const reference = referenceFor(possible[0].rules);
  const { chances } = reference;
  const played = total(wins);
  const errors = chances.map((chance) =>
    Math.sqrt(chance * (1 - chance) * (1 / played + 1 / reference.games)),
  );
  if (chanceOfCounts(wins, reference) >= FALSE_ALARMS) {
    const hidden = (100 * VISIBLE_ERRORS * Math.max(...errors)).toFixed(1);
    evidence.notes.push(
      `Part 2: the counts fit the simulated chances. In ${withCommas(played)} games, an error that moves a chance by less than about ${hidden} percentage points would not show.`,
    );
    return;
  }
  const distance = (seat: number): number =>
    Math.abs(wins[seat] / played - chances[seat]) / errors[seat];
  const [seat] = [...wins.keys()].sort((a, b) => distance(b) - distance(a));
  const text = `The counts of part 2 are further from the true chances than luck allows. ${names[seat]} should win about ${withCommas(Math.round(played * chances[seat]))} games (${percent(chances[seat], 1)}), and won ${withCommas(wins[seat])}.`;
  evidence.fail('counts', 'counts', null, text, causeOf(wins, possible, evidence));
}

/** Returns the generator with which the right rules give exactly these counts, if there is one. */
export function judgeCounts(counts: Counts, evidence: Evidence<Id>): Candidate | undefined {
  const { wins, games, possible, candidates, rollsBefore, rows } = counts;
  const canReplay = games >= REPLAYED.fewest && games <= REPLAYED.most;
  evidence.holds('counts', rows);
  // With several candidate generators, there is only time to try the correct rules.
  const tried = candidates.length > 1 ? possible.slice(0, 1) : possible;
  for (const candidate of canReplay ? candidates : []) {
    const match = matchOf(wins, games, candidate, rollsBefore, tried);
    if (!match) continue;
    const how = `${withCommas(games)} games ${match.goesOn ? "that go on from part 1's generator" : 'from a generator seeded afresh'}`;
    const { mistake } = match.variant;
    const text = `With the program's own dice, the rules give different counts in part 2. A known mistake gives exactly the program's counts, in ${how}.`;
    if (mistake) evidence.fail('counts', 'counts', null, text, named([match.variant], evidence));
    else evidence.notes.push(`Part 2: the rules give exactly these counts, in ${how}.`);
    return mistake ? undefined : candidate;
  }
  judgeByChances(counts, evidence);
  if (candidates.length === 1 && canReplay && !evidence.hasFindings) {
    evidence.leaveOpen('counts', rows.slice(0, 1));
    evidence.doubt(
      rows[0].line,
      'A generator gives the dice of part 1, but with that generator neither the rules nor a known mistake give the counts of part 2. Either part 2 is seeded differently, or it has a small mistake.',
    );
  }
  return undefined;
}
