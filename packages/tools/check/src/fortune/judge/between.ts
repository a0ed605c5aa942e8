// Judges what part 1 prints between its moves: round numbers and eliminations.
import { groupedBy, voteOn } from '../../groups.js';
import type { Evidence } from '../../evidence.js';
import { FIGURES } from '../read/columns.js';
import type { Line } from '../read/page.js';
import type { Id } from '../requirements.js';
import type { Step } from './walk.js';

/** A line with the moves before and after it. If the line is a move, both are that move. */
export interface Placed extends Line {
  readonly last?: Step;
  readonly next?: Step;
}

/** A column is the round number if this share of its lines match, over at least `LEAST_ROUNDS`. */
const MOSTLY = 0.8;
const LEAST_ROUNDS = 3;

/** Returns the lines that have a round's number. */
export function judgeRoundNumbers(
  lines: readonly Placed[],
  steps: readonly Step[],
  evidence: Evidence<Id>,
): Placed[] {
  // A column is the numbers that have the same words before them.
  const cells = lines.flatMap((line) =>
    line.numbers.map((value, i) => ({
      line,
      value,
      key: `${i > 0 && line.numbers.length} ${line.wording.split('#', i + 1).join('#')}`,
    })),
  );
  const columns = groupedBy(cells, ({ key }) => key).flatMap((column) => {
    // The number may be printed before or after its round, and may count from 1 or from 0.
    const votes = (['next', 'last'] as const).map((side) =>
      voteOn(
        column,
        ({ line, value }) => value - ((line[side] ?? line.last ?? line.next)?.round ?? 0),
      ),
    );
    const [vote] = votes
      .filter(({ usual }) => usual === 0 || usual === -1)
      .sort((a, b) => a.others.length - b.others.length);
    const rounds = new Set(
      column.filter((cell) => !vote?.others.includes(cell)).map(({ value }) => value),
    );
    const isRound =
      vote && rounds.size >= LEAST_ROUNDS && vote.others.length <= (1 - MOSTLY) * column.length;
    return isRound ? { column, ...vote } : [];
  });
  const [wrong] = columns.flatMap(({ others }) => others);
  if (wrong)
    evidence.fail(
      'round-numbers',
      'rounds',
      wrong.line.line,
      `Judging by the moves and the other lines, this is not round ${wrong.value}.`,
    );
  const numbered = columns.flatMap(({ column }) => column.map(({ line }) => line));
  const told = new Set(
    columns.flatMap(({ column, usual }) => column.map(({ value }) => value - usual)),
  );
  const moves = new Set(steps.map(({ move }) => move.line));
  const mayBeNumber = ({ line, numbers }: Placed): boolean =>
    numbers.length > (moves.has(line) ? FIGURES.length : 0);
  evidence.holds('round-numbers', numbered);
  for (let round = 1; round <= steps[steps.length - 1].round; round++) {
    const own = lines.filter(({ last, next }) => [last?.round, next?.round].includes(round));
    if (!told.has(round))
      evidence.lacks('round-numbers', told.size > 0 ? own : own.filter(mayBeNumber));
  }
  return numbered;
}

/** `lines` excludes moves and standings. Returns the lines that announce an elimination. */
export function judgeEliminations(
  lines: readonly Placed[],
  steps: readonly Step[],
  names: readonly string[],
  winner: number | undefined,
  evidence: Evidence<Id>,
): Placed[] {
  const tellsOfOut = ({ last, seats }: Placed): boolean =>
    Boolean(last?.isOut && seats.includes(last.move.seat));
  const kinds = groupedBy(lines, ({ wording }) => wording);
  const announcements = kinds
    .filter((alike) => 2 * alike.filter(tellsOfOut).length > alike.length)
    .flat();
  const routine = kinds.filter((alike) => alike.some(({ last }) => !last?.isOut)).flat();
  const ordinary = new Set(steps.flatMap(({ move, isOut }) => (isOut ? [] : move.wording)));
  const fail = (line: number, text: string): void => {
    if (!evidence.isBroken('eliminations'))
      evidence.fail('eliminations', 'elimination', line, text);
  };

  for (const step of steps) {
    const { move, isOut } = step;
    const following = lines.filter(({ last }) => last === step);
    const announced = following.find((line) => announcements.includes(line));
    if (!isOut) {
      if (announced)
        fail(
          announced.line,
          'Elsewhere a line like this says that a player is out, but nobody goes out on this move.',
        );
      continue;
    }
    const isSilent = ordinary.has(move.wording);
    if (following.some(tellsOfOut) || !isSilent) evidence.holds('eliminations', [move]);
    else
      evidence.leaveOpen(
        'eliminations',
        step === steps.at(-1)
          ? following.filter(({ isStrange }) => isStrange)
          : [move, ...following],
      );
    if (following.some(tellsOfOut)) continue;
    const first = announced ?? following.find((line) => isSilent && !routine.includes(line));
    if (first?.seat !== undefined && first.seat !== winner)
      fail(
        first.line,
        `${names[move.seat]} goes out here, but the line names ${names[first.seat]}.`,
      );
    else if (isSilent && following.length === 0 && step !== steps.at(-1))
      fail(move.line, `${names[move.seat]} is out here, and the very next line should say so.`);
  }
  return announcements;
}
