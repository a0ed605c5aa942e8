// Judges one output of a House of Fortune program.
import { DEFAULTS, positionOf, sum, totalOf } from '@oddsmith/fortune-core/internal';
import { listed, printable } from '@oddsmith/kit';
import { linesOf, rubbishIn } from '../../read/lines.js';
import { reportOf, unreadable, type Output, type Report } from '../../report.js';
import { total } from '../../statistics.js';
import { tableIn } from '../read/find-table.js';
import { movesIn } from '../read/moves.js';
import { namedLines } from '../read/named.js';
import { namesOf, type CheckSettings } from '../settings.js';
import type { Page } from './ending.js';
import { candidatesFor, findGenerator, type Candidate } from './generators.js';
import { variantsOf } from './mistakes.js';
import { judgePartOne } from './part-one.js';
import { judgePartTwo, type PartTwo } from './part-two.js';
import { tableFindings } from './table.js';
import { unseenIn } from './unseen.js';

const MOVE_HELP =
  "A move is one line with the player's name and at least five numbers: their coins and the board's before, the total rolled, and their coins and the board's after.";
/** More lines with names than this many for each player are moves of some kind. */
const LINES_A_PLAYER = 5;

/** A seed that the output itself names, as Oddsmith's own does. */
function seedsIn(lines: readonly string[]): string[] {
  return lines
    .slice(0, 20)
    .flatMap(
      (line) => /\bseed\W{1,3}([\w.-]{1,200})/i.exec(line)?.[1].replace(/\.$|^random$/, '') || [],
    );
}

function generatorNote({ rng, seed, way }: Candidate): string {
  return `The dice are those of ${rng} with seed ${printable(seed)}, by ${way}.`;
}

/** A last line without its end may have been cut in the middle of a number. */
function pageOf(text: string, names: readonly string[], dropsLast: boolean): Page {
  const lines = linesOf(text);
  if (dropsLast) lines[lines.length - 1] = '';
  return { lines, names, named: namedLines(lines, names) };
}

function judgePage(page: Page, { savedAt }: Output, settings: CheckSettings): Report {
  const { names, named, lines } = page;
  const start = positionOf(settings);
  const { rules } = start;
  if (named.length === 0)
    return unreadable(
      `No line has the name of ${printable(listed(names, 'or'))}. If the players have other names, give them with --names.`,
    );
  // A name that is misspelt, or garbled by a mix of encodings, would look like a skipped player.
  const absent = settings.names?.find((_, seat) => !named.some((line) => line.seat === seat));
  if (absent) return unreadable(`No line has the name ${printable(absent)}, which --names gives.`);
  const moves = movesIn(named, { rules, coins: start.coins, onBoard: sum(start.board) });
  const moveLines = new Set(moves.map(({ line }) => line));
  const table = tableIn(
    { ...page, named: named.filter(({ line }) => !moveLines.has(line)) },
    moves[0]?.line ?? 0,
    totalOf(start),
    settings.games,
  );
  const end = table?.rows[0].line ?? lines.length + 1;
  const partOne = moves.filter(({ line }) => line < end);
  const isUnread =
    named.filter(({ line, numbers }) => line < end && numbers.length > 0).length >
    LINES_A_PLAYER * names.length;
  if (partOne.length === 0 && (!table || isUnread))
    return unreadable(
      `No moves were understood${table ? '' : ', and no table of wins'}. ${MOVE_HELP}`,
    );

  const one =
    partOne.length > 0 ? judgePartOne(page, partOne, start, settings.rounds, end) : undefined;
  if (one?.doubt) return unreadable(one.doubt);
  const seeds = [...(settings.trySeed ? [settings.trySeed] : []), ...seedsIn(lines)];
  const found = one && findGenerator(one.rolls, seeds, savedAt);
  const notes = [
    ...(one?.notes ?? ['There is no part 1.']),
    ...(found ? [generatorNote(found)] : []),
  ];
  const findings = [...(one?.findings ?? [])];
  let two: PartTwo = { notes: ['There is no whole table of part 2.'] };
  if (table) {
    const own = tableFindings(page, table, settings.games, notes);
    const wins = names.map((_, seat) => table.rows.find((row) => row.seat === seat)?.wins ?? 0);
    const games = own.some(({ rule }) => rule === 'sum') ? settings.games : total(wins);
    const candidates = one ? [found ?? []].flat() : seeds.slice(0, 1).flatMap(candidatesFor);
    if (one?.isBroken)
      two = {
        notes: [
          'The counts of part 2 are not judged, since what is wrong in part 1 changes them too.',
        ],
      };
    else if (names.length !== DEFAULTS.coins.length)
      two = {
        notes: [`The counts of part 2 are judged for ${DEFAULTS.coins.length} players only.`],
      };
    else
      two = judgePartTwo(
        page,
        { wins, games },
        one?.possible ?? variantsOf(rules),
        candidates,
        one?.rolls.length ?? 0,
      );
    // A mistake that is named explains a wrong sum too.
    findings.push(
      ...own.filter(({ rule }) => rule !== 'sum' || !two.finding),
      ...(two.finding ? [two.finding] : []),
    );
  }
  const generator = found ?? two.confirmedBy;
  return reportOf({
    findings,
    notes: [...notes, ...two.notes],
    // Thousands of games that come out exactly right have put every rule to the test.
    unseen: two.confirmedBy ? [] : (one?.unseen ?? unseenIn([], rules, false)),
    generator: generator ? { rng: generator.rng, seed: generator.seed } : null,
  });
}

export function judge(output: Output, settings: CheckSettings): Report {
  const rubbish = rubbishIn(output.text);
  if (rubbish) return unreadable(rubbish);
  const page = pageOf(output.text, namesOf(settings), false);
  const report = judgePage(page, output, settings);
  const mayBeCut =
    report.findings[0]?.line === page.lines.length && report.findings[0].rule === 'move';
  return mayBeCut ? judgePage(pageOf(output.text, page.names, true), output, settings) : report;
}
