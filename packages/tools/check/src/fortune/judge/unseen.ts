import { TOTALS, type Rules } from '@oddsmith/fortune-core/internal';
import { listed } from '@oddsmith/kit';
import { RULES } from '../requirements.js';
import type { Step } from './walk.js';

/** The rules that these moves never tested. Runs are compared by this text, so it must not vary. */
export function unseenIn(
  steps: readonly Step[],
  { does, rooms, piles }: Rules,
  hasWinner: boolean,
): string[] {
  const never = (
    total: number,
    holds: (board: readonly number[]) => boolean = () => true,
  ): boolean => !steps.some(({ move, board }) => move.roll === total && holds(board));
  const isPiled = (board: readonly number[]): boolean => piles.some((pile) => board[pile] > 0);
  const fields = (all: readonly number[]): string => `field ${listed(all.map(String), 'or')}`;
  const unseen = TOTALS.flatMap((total) => {
    const effect = does[total];
    const roll = `${total === 8 || total === 11 ? 'an' : 'a'} ${total}`;
    if (rooms.includes(total) || piles.includes(total))
      return never(total, (board) => board[total] > 0)
        ? `${roll} with a coin on field ${total}`
        : [];
    if (typeof effect === 'function' || !effect.takes) return never(total) ? roll : [];
    const unswept = rooms.filter((room) => never(total, (board) => board[room] > 0));
    return [
      ...(piles.length > 0 && never(total, isPiled)
        ? [`${roll} with coins on ${fields(piles)}`]
        : []),
      ...unswept.map((room) => `${roll} with a coin on field ${room}`),
    ];
  });
  const hasMoveAfterOut = steps.slice(0, -1).some(({ isOut }) => isOut);
  return [
    ...unseen,
    ...(hasMoveAfterOut ? [] : [RULES.afterElimination]),
    ...(hasWinner ? [] : [RULES.end]),
  ];
}
