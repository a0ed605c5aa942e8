// Judges the moves of part 1, and what follows them.
import type { Position } from '@oddsmith/fortune-core/internal';
import { counted } from '@oddsmith/rng/figures';
import { findingAt, mistakeText, type Finding } from '../../report.js';
import type { Move } from '../read/moves.js';
import { judgeDice } from './dice.js';
import { announcementFindings, roundFindings, standingsFindings, type Page } from './ending.js';
import { variantsOf, type Variant } from './mistakes.js';
import { unseenIn } from './unseen.js';
import { walk, type Slip, type Walk } from './walk.js';

export interface PartOne {
  readonly findings: Finding[];
  readonly notes: string[];
  readonly unseen: string[];
  readonly rolls: number[];
  /** The games that a program with these moves may be playing. */
  readonly possible: readonly Variant[];
  /** Set if the moves or the dice are wrong, so that part 2 is bound to be too. */
  readonly isBroken: boolean;
  /** Why it could not be followed, if it could not. */
  readonly doubt?: string;
}

const MOST_FINDINGS = 5;

function slipFindings({ lines }: Page, slips: readonly Slip[]): Finding[] {
  const firsts = slips.filter(
    ({ kind }, i) => slips.findIndex((other) => other.kind === kind) === i,
  );
  // So many slips have one cause, though it is none that is known.
  return firsts
    .slice(0, firsts.length > MOST_FINDINGS ? 1 : undefined)
    .map(({ move, rule, text, kind }) => {
      const alike =
        slips.filter((other) => firsts.length > MOST_FINDINGS || other.kind === kind).length - 1;
      return findingAt(
        lines,
        move.line,
        rule,
        text,
        alike > 0 ? `${counted(alike, 'later move')} went wrong too.` : undefined,
      );
    });
}

/** A move that seems to be missing may stand on a line that was not understood. */
function doubtAbout(
  { named, names }: Page,
  moves: readonly Move[],
  { move, missing }: Slip,
): string | undefined {
  const previous = moves[moves.indexOf(move) - 1];
  const isUnbroken = previous?.boardAfter === move.boardBefore && previous.coinsAfter <= 0;
  const between = named.find(
    ({ line, seat, numbers }) =>
      seat === missing &&
      numbers.length > 0 &&
      line < move.line &&
      line > (previous?.line ?? move.line - 3),
  );
  if (!between || isUnbroken) return undefined;
  return `Line ${between.line} seems to be a move of ${names[between.seat]}, but its numbers are not those of the other moves. Print the same numbers for every move.`;
}

function endingOf(
  page: Page,
  walked: Walk,
  rounds: number,
  end: number,
): Pick<PartOne, 'findings' | 'notes'> {
  const { steps, game } = walked;
  const findings = [...roundFindings(page, steps), ...announcementFindings(page, steps)];
  const standings = standingsFindings(page, walked, end);
  const last = steps[steps.length - 1];
  if (game.isOver || game.round > rounds) {
    return {
      findings: [...findings, ...(standings ?? [])],
      notes: standings ? [] : ['No standings were found after part 1, so they are not checked.'],
    };
  }
  if (!standings && end > page.lines.length) {
    return {
      findings,
      notes: [
        `The output stops in round ${last.round} of ${rounds}, as if the program had crashed or the file were cut short.`,
      ],
    };
  }
  const text = `Part 1 ends here, in round ${last.round}, with ${game.playing.length} players in. It should go on to the end of round ${rounds}.`;
  return {
    findings: [...findings, findingAt(page.lines, last.move.line, 'rounds', text)],
    notes: [],
  };
}

/** `end` is the line at which part 2's table begins, or past the last. */
export function judgePartOne(
  page: Page,
  moves: readonly Move[],
  start: Position,
  rounds: number,
  end: number,
): PartOne {
  const [right, ...mistakes] = variantsOf(start.rules);
  const follow = (variant: Variant): Walk => walk(moves, variant, start, page.names, rounds);
  const walked = follow(right);
  const { slips, steps } = walked;
  const played = slips.length > 0 ? moves : steps.map(({ move }) => move);
  const rolls = played.map(({ roll }) => roll);
  const dice = judgeDice(rolls);
  const fitting = mistakes.filter(
    (variant) => !dice.ruledOut.includes(variant.mistake) && follow(variant).slips.length === 0,
  );
  const unseen = unseenIn(steps, start.rules, walked.game.isOver);
  const part = { notes: [], unseen, rolls, possible: [], isBroken: true };

  const impossible = slips.find(({ rule }) => rule === 'dice');
  const diceMistake = dice.mistake && mistakeText(dice.mistake);
  if (
    impossible &&
    (diceMistake || impossible === slips[0]) &&
    slips.filter(({ rule }) => rule === 'dice').length + Number(Boolean(diceMistake)) > 1
  ) {
    return {
      ...part,
      findings: [findingAt(page.lines, impossible.move.line, 'dice', impossible.text, diceMistake)],
    };
  }
  const diceFindings =
    dice.isWrong && !impossible
      ? [findingAt(page.lines, null, 'dice', dice.text, diceMistake)]
      : [];
  if (slips.length === 0) {
    const ending = endingOf(page, walked, rounds, end);
    const notes = [
      `Part 1: ${counted(steps.length, 'move')} in ${counted(steps[steps.length - 1].round, 'round')} follow the rules.`,
      ...ending.notes,
    ];
    return {
      ...part,
      findings: [...ending.findings, ...diceFindings],
      notes,
      possible: [right, ...fitting],
      isBroken: dice.isWrong,
    };
  }
  const [{ move, rule, text }] = slips;
  const { mistake } = fitting[0] ?? {};
  const doubt = mistake ? undefined : doubtAbout(page, moves, slips[0]);
  const findings = mistake
    ? [findingAt(page.lines, move.line, rule, text, mistakeText(mistake))]
    : slipFindings(page, slips);
  return { ...part, findings: [...findings, ...diceFindings], doubt };
}
