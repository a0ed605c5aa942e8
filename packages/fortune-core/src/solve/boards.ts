// The boards that the solver tells apart, and how rolls lead between them: all found by `settle`.
import { emptyBoard, PILE, settle, SINGLE_FIELDS, TOTALS, waysToRoll } from '../rules.js';

export interface Transition {
  /** Out of the 36 throws. */
  ways: number;
  readonly next: number;
  /** What the mover gains, or `all` for every coin on the board, the pile included. */
  readonly gain: number | 'all';
}

/** The single fields. The pile is left out: it holds whatever is nowhere else. */
export interface Board {
  readonly coins: number;
  readonly transitions: Transition[];
}

/** Fields that are rolled equally often are interchangeable, so only their chances are named. */
function nameOf(fields: readonly number[]): string {
  return SINGLE_FIELDS.filter((field) => fields[field] > 0)
    .map(waysToRoll)
    .sort()
    .join('');
}

function explore(): Board[] {
  const examples = [emptyBoard()];
  const names = examples.map(nameOf);
  const boards: Board[] = [];
  for (const example of examples) {
    const transitions: Transition[] = [];
    for (const total of TOTALS) {
      // One coin on the pile shows whether a roll takes it.
      const fields = example.with(PILE, 1);
      const won = settle(fields, total);
      const gain = fields[PILE] === 0 ? 'all' : won;
      if (!names.includes(nameOf(fields))) {
        names.push(nameOf(fields));
        examples.push(fields);
      }
      const next = names.indexOf(nameOf(fields));
      const same = transitions.find((other) => other.next === next && other.gain === gain);
      if (same) same.ways += waysToRoll(total);
      else transitions.push({ ways: waysToRoll(total), next, gain });
    }
    boards.push({ coins: nameOf(example).length, transitions });
  }
  return boards;
}

let explored: Board[] | undefined;

/** All 54, the empty one first. */
export function allBoards(): readonly Board[] {
  return (explored ??= explore());
}
