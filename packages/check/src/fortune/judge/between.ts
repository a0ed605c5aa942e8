// Judges what part 1 prints between its moves: the numbers of the rounds, and who is out.
import { groupedBy, voteOn } from '../../groups.js';
import type { Review } from '../../review.js';
import type { Line } from '../read/page.js';
import type { Id } from '../requirements.js';
import type { Step } from './walk.js';

/** A line, with the moves before and after it. Those of a move are itself. */
export interface Placed extends Line {
  readonly last?: Step;
  readonly next?: Step;
}

/** A column is the round if it is that in this share of its lines, and in so many rounds. */
const MOSTLY = 0.8;
const LEAST_ROUNDS = 3;

/** Returns the lines that have a round's number. */
export function judgeRoundNumbers(lines: readonly Placed[], review: Review<Id>): Placed[] {
  // A column is the numbers that have the same words before them.
  const cells = lines.flatMap((line) =>
    line.numbers.map((value, i) => ({
      line,
      value,
      key: `${i > 0 && line.numbers.length} ${line.wording.split('#', i + 1).join('#')}`,
    })),
  );
  const columns = groupedBy(cells, ({ key }) => key).flatMap((column) => {
    // It may open its round or close it, and count from 1 or from 0.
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
    review.fail(
      'rounds',
      'rounds',
      wrong.line.line,
      `By the moves and the other lines, this is not round ${wrong.value}.`,
    );
  return columns.flatMap(({ column }) => column.map(({ line }) => line));
}

/** `lines` are no moves and no standings. Returns those that say who is out. */
export function judgeEliminations(
  lines: readonly Placed[],
  steps: readonly Step[],
  names: readonly string[],
  winner: number | undefined,
  review: Review<Id>,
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
    if (!review.isBroken('eliminations')) review.fail('eliminations', 'elimination', line, text);
  };

  const statuses = steps.map((step) => {
    const { move, isOut } = step;
    const following = lines.filter(({ last }) => last === step);
    const announced = following.find((line) => announcements.includes(line));
    if (!isOut) {
      if (announced)
        fail(
          announced.line,
          'Elsewhere such a line says that a player is out, and this move puts nobody out.',
        );
      return undefined;
    }
    if (following.some(tellsOfOut)) return 'met';
    const isSilent = ordinary.has(move.wording);
    const first = announced ?? following.find((line) => isSilent && !routine.includes(line));
    if (first?.seat !== undefined && first.seat !== winner)
      fail(
        first.line,
        `It is ${names[move.seat]} who is out here, and the line names ${names[first.seat]}.`,
      );
    else if (isSilent && following.length === 0 && step !== steps.at(-1))
      fail(move.line, `${names[move.seat]} is out here, and the very next line should say so.`);
    return isSilent ? 'untested' : 'met';
  });
  if (statuses.includes('met') && !statuses.includes('untested'))
    review.mark('met', 'eliminations');
  return announcements;
}
