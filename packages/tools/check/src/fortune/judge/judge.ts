// Judges one output of a House of Fortune program.
import { DEFAULTS, hasKnownTurns, positionOf, totalOf } from '@oddsmith/fortune-core/internal';
import { listed, mention, printable, say, type Message } from '@oddsmith/kit';
import { linesOf, rubbishIn } from '../../read/lines.js';
import { unreadable, type Output, type Report } from '../../report.js';
import { Evidence } from '../../evidence.js';
import { total } from '../../statistics.js';
import { movesIn } from '../read/moves.js';
import { isNamed, linesBetween, pageOf, seedsIn, type Line, type Page } from '../read/page.js';
import { tableIn, type WinsTable } from '../read/table.js';
import { PART_ONE, PART_TWO, REQUIREMENTS, type Id } from '../requirements.js';
import { namesOf, type CheckSettings } from '../settings.js';
import { candidatesFor, findGenerator, guessGenerator, type Candidate } from './generators.js';
import { variantsOf } from './mistakes.js';
import { judgePartOne } from './part-one.js';
import { judgeCounts, type Counts } from './part-two.js';
import { expectedFrom } from './sense.js';
import { judgeBeforeTable, judgeTable, judgeTableStart } from './table.js';
import { unseenIn } from './unseen.js';

const MOVE_HELP =
  "A move is one line with the player's name and at least five numbers: their coins and the board's before, the total rolled, and their coins and the board's after.";
/** With more named lines than this per player, the output has moves in a form we cannot read. */
const LINES_A_PLAYER = 5;
/** Seeds from here up come from the clock, and are not worth reporting. */
const FIRST_CLOCK_SEED = 1e9;

/** Returns the generator that confirms the counts, if one does. */
function judgePartTwo(
  page: Page,
  table: WinsTable,
  known: Omit<Counts, 'wins' | 'rows'>,
  evidence: Evidence<Id>,
): Candidate | undefined {
  const wrongSum = judgeTable(page, table, known.games, evidence);
  const wins = page.names.map(
    (_, seat) => table.rows.find((row) => row.seat === seat)?.wins ?? NaN,
  );
  let confirmedBy: Candidate | undefined;
  if (known.possible.length === 0)
    evidence.notes.push(
      'The counts of part 2 are not judged, since what is wrong in part 1 changes them too.',
    );
  else if (wins.length !== DEFAULTS.coins.length)
    evidence.notes.push(
      `The counts of part 2 are judged for ${DEFAULTS.coins.length} players only.`,
    );
  else if (!wins.includes(NaN) && (total(wins) % 10 === 0 || !evidence.isBroken('percentages')))
    confirmedBy = judgeCounts(
      { ...known, rows: table.rows, wins, games: wrongSum ? known.games : total(wins) },
      evidence,
    );
  // If a known mistake was found in the counts, it also explains a wrong sum.
  if (wrongSum && !evidence.isBroken('counts'))
    evidence.fail('table-of-wins', 'sum', null, wrongSum);
  return confirmedBy;
}

/** `spareMoves` are the moves that come after the end of part 1. */
function noteAfterEnd(
  page: Page,
  table: WinsTable | undefined,
  spareMoves: readonly Line[],
  evidence: Evidence<Id>,
): void {
  const after = linesBetween(page, table?.rows.at(-1)?.line ?? Infinity, Infinity).filter(
    ({ seats, numbers }) => seats.length > 0 && numbers.length > 0,
  );
  const [first] = [...spareMoves, ...(after.length >= page.names.length ? after : [])];
  if (!first) evidence.listUnread(after);
  else if (!evidence.hasFindings)
    evidence.doubt(
      first.line,
      `Another game or run seems to follow, from line ${first.line} on. It was not read.`,
    );
}

/** With `isGlance`, skips the slow steps: the full search for the generator, and part 2. */
export function judge(
  { text, savedAt }: Output,
  settings: CheckSettings,
  isGlance: boolean = false,
): Report {
  const refuse = (reason: Message): Report => unreadable(REQUIREMENTS, reason);
  const rubbish = rubbishIn(text);
  if (rubbish) return refuse(rubbish);
  const { rounds, games, trySeed } = settings;
  const [texts, names, start] = [linesOf(text), namesOf(settings), positionOf(settings)];
  if (!hasKnownTurns(start.rules)) return refuse('The checker was not written for these rules.');
  const page = pageOf(texts, names);
  const named = page.lines.filter(isNamed);
  if (named.length === 0)
    return refuse(
      say`No line has the name of ${printable(listed(names, 'or'))}. If the players have other names, give them with ${mention('names')}.`,
    );
  // A name that is misspelt, or garbled by a mix of encodings, would look like a skipped player.
  const absent = settings.names?.find((_, seat) => !named.some((line) => line.seat === seat));
  if (absent)
    return refuse(say`No line has the name ${printable(absent)}, which ${mention('names')} gives.`);

  const found = movesIn(page, expectedFrom(start));
  const moveLines = new Set(found.map(({ line }) => line));
  const rest = page.lines.filter(
    ({ line }) => line > (found[0]?.line ?? 0) && !moveLines.has(line),
  );
  const table = tableIn({ ...page, lines: rest }, { coins: totalOf(start), games });
  const lastMove = found.at(-1)?.line ?? 0;
  const looseRows = rest.filter(
    ({ line, seats, numbers }) =>
      line > lastMove && seats.length > 0 && Math.max(...numbers) > 2 * totalOf(start),
  );
  const end = (table?.rows ?? looseRows)[0]?.line ?? Infinity;
  const moves = found.filter(({ line }) => line < end);
  const before = named.filter(({ line, numbers }) => line < end && numbers.length > 0);
  if (moves.length === 0 && (!table || before.length > LINES_A_PLAYER * names.length))
    return refuse(`No moves were understood${table ? '' : ', and no table of wins'}. ${MOVE_HELP}`);

  const evidence = new Evidence(texts, REQUIREMENTS.ids);
  const seeds = [...(trySeed ? [trySeed] : []), ...seedsIn(page)];
  const task = {
    start,
    names,
    rounds,
    games,
    end,
    findGenerator: (rolls: readonly number[]) =>
      isGlance ? guessGenerator(rolls, []) : findGenerator(rolls, seeds, savedAt),
  };
  const one = moves.length > 0 ? judgePartOne(page, moves, task, evidence) : undefined;
  if (typeof one === 'string') return refuse(one);
  if (!one) for (const id of PART_ONE) evidence.lacks(id, before);
  let { generator } = one ?? {};
  if (generator && !(Number(generator.seed) >= FIRST_CLOCK_SEED))
    evidence.notes.push(
      `The dice are those of ${generator.rng} with seed ${printable(generator.seed)}.`,
    );

  let unseen = one?.unseen ?? unseenIn([], start.rules, false);
  if (table && !isGlance) {
    judgeBeforeTable(
      rest.filter(({ line }) => line > (moves[(one?.rolls ?? 0) - 1]?.line ?? 0) && line < end),
      table,
      evidence,
    );
    const candidates = one ? [generator ?? []].flat() : seeds.slice(0, 1).flatMap(candidatesFor);
    const known = {
      names,
      games,
      possible: one?.possible ?? variantsOf(start.rules),
      candidates,
      rollsBefore: one?.rolls ?? 0,
    };
    const confirmedBy = judgePartTwo(page, table, known, evidence);
    generator ??= confirmedBy;
    // Reproducing thousands of games exactly has tested every rule.
    if (confirmedBy) unseen = [];
  } else if (!table && looseRows.length > 0) {
    judgeTableStart(page, looseRows, evidence);
  } else {
    const isLarge = ({ numbers }: Line): boolean =>
      numbers.some((number) => number > 2 * totalOf(start) && number !== games);
    const suspects = rest.filter(
      (line) => line.line > lastMove && (isLarge(line) || line.text.includes('%')),
    );
    for (const id of PART_TWO) evidence.lacks(id, suspects);
  }
  noteAfterEnd(page, table, found.slice(one?.rolls), evidence);
  return evidence.report(REQUIREMENTS.shownByAll, {
    unseen,
    generator: generator ? { rng: generator.rng, seed: generator.seed } : null,
  });
}
