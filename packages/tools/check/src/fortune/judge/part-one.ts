// Judges the moves and the dice of part 1.
import { counted } from '@oddsmith/rng/figures';
import { mistakeText } from '../../report.js';
import type { Evidence } from '../../evidence.js';
import type { Move } from '../read/moves.js';
import { linesBetween, type Page } from '../read/page.js';
import type { Id } from '../requirements.js';
import { judgeDice } from './dice.js';
import { judgeEnding, type Bounds } from './ending.js';
import { rollerFor, type Candidate } from './generators.js';
import { named, variantsOf, type Variant } from './mistakes.js';
import { unseenIn } from './unseen.js';
import { walk, type Setup, type Slip, type Walk } from './walk.js';

export interface PartOne {
  readonly unseen: string[];
  readonly rolls: number;
  readonly generator?: Candidate;
  /** The variants that fit, correct rules first. Empty if the moves or the dice are wrong. */
  readonly possible: readonly Variant[];
}

export interface Task extends Setup, Bounds {
  findGenerator(rolls: readonly number[]): Candidate | undefined;
}

const BREAKS: Record<Slip['rule'], Id> = {
  start: 'start',
  move: 'moves',
  turn: 'turn-order',
  dice: 'fair-dice',
  rounds: 'rounds',
};
/** With fewer rolls, only the grossest bias could show. */
const ENOUGH_ROLLS = 30;

/** Returns a message if an apparently missing move may be on a line that was not understood. */
function doubtAbout(page: Page, { slip, steps, game }: Walk): string | undefined {
  const previous = steps.at(-1)?.move;
  if (
    slip?.rule !== 'turn' ||
    (steps.at(-1)?.isOut && previous?.boardAfter === slip.move.boardBefore)
  )
    return undefined;
  const skipped = linesBetween(page, previous?.line ?? slip.move.line - 3, slip.move.line).find(
    ({ seat, numbers, isStrange }) => isStrange || (seat === game.mover && numbers.length > 0),
  );
  const isNameWrong =
    slip.move.coinsBefore === game.coins[game.mover] &&
    slip.move.boardBefore === previous?.boardAfter;
  if (!skipped || isNameWrong) return undefined;
  return `Line ${skipped.line} may be a move of ${page.names[game.mover]}, but it does not have the numbers of the other moves. Print the same numbers for every move.`;
}

/** Finds a misprinted roll that fits its own line, by comparing the rolls with the generator's. */
function strayRoll(moves: readonly Move[], generator: Candidate): Slip | undefined {
  const roll = rollerFor(generator);
  const rolls = moves.map(roll);
  const at = moves.findIndex((move, i) => move.roll !== rolls[i]);
  if (at < 0) return undefined;
  const text = `The generator that matches all the other rolls gives ${rolls[at]} here, but the line has ${moves[at].roll}.`;
  return { move: moves[at], rule: 'move', text };
}

/** If the moves cannot be followed, returns a message that says why. */
export function judgePartOne(
  page: Page,
  all: readonly Move[],
  task: Task,
  evidence: Evidence<Id>,
): PartOne | string {
  const [right, ...mistakes] = variantsOf(task.start.rules);
  const walked = walk(all, right, task);
  const moves = walked.slip ? all : all.slice(0, walked.steps.length);
  const rolls = moves.map(({ roll }) => roll);
  const dice = judgeDice(rolls);
  const fitting = mistakes.filter(
    (variant) => !dice.ruledOut.includes(variant.mistake) && !walk(all, variant, task).slip,
  );
  const doubt = fitting.length === 0 && doubtAbout(page, walked);
  if (doubt) return doubt;

  const generator = task.findGenerator(rolls);
  const stray = generator && strayRoll(moves, generator);
  const slip =
    stray && stray.move.line < (walked.slip?.move.line ?? Infinity) ? stray : walked.slip;
  const diceCause = dice.mistake && mistakeText(dice.mistake);
  // An impossible total is reported at its own line, even if an earlier move looks wrong too.
  const impossible = moves.find(({ roll }) => !(roll in task.start.rules.effects));
  if (impossible && diceCause)
    evidence.fail(
      'fair-dice',
      'dice',
      impossible.line,
      `Two dice cannot make ${impossible.roll}.`,
      diceCause,
    );
  else if (slip) {
    const cause = named(slip === stray ? [] : fitting.slice(0, 1), evidence);
    evidence.fail(
      BREAKS[slip.rule],
      slip.rule,
      slip.move.line,
      slip.text,
      cause ?? 'The moves after it are not judged.',
    );
  }
  if (dice.isWrong && !impossible) evidence.fail('fair-dice', 'dice', null, dice.text, diceCause);
  if (!impossible && rolls.length >= ENOUGH_ROLLS) evidence.holds('fair-dice', moves);

  // A program with a known mistake is replayed with that mistake, so the rest can be judged.
  const followed = slip && fitting[0] ? walk(all, fitting[0], task) : walked;
  const { steps, game } = followed;
  if (game.round > 1) evidence.holds('start', moves);
  if (!followed.slip) {
    for (const id of ['moves', 'turn-order'] as const) evidence.holds(id, moves);
    if (!slip)
      evidence.notes.push(
        `Part 1: ${counted(steps.length, 'move')} in ${counted(steps[steps.length - 1].round, 'round')} ${steps.length > 1 ? 'follow' : 'follows'} the rules.`,
      );
    judgeEnding(
      page,
      followed,
      { ...task, end: Math.min(task.end, all[steps.length]?.line ?? Infinity) },
      evidence,
    );
  }
  return {
    unseen: unseenIn(walked.steps, task.start.rules, walked.game.isOver),
    rolls: rolls.length,
    generator,
    possible: slip || dice.isWrong ? [] : [right, ...fitting],
  };
}
