/** A board counts the coins on each field, and is indexed by the total of two dice. */
export const BOARD_SIZE = 13;
export const TOTALS: readonly number[] = [2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12];
export const THROWS = 36;
/** The one field on which coins pile up. */
export const PILE = 7;

/** How many of the 36 throws of two dice give `total`. */
export function waysToRoll(total: number): number {
  return 6 - Math.abs(total - 7);
}

export function emptyBoard(): number[] {
  return new Array<number>(BOARD_SIZE).fill(0);
}

/** The rule of the game: changes `board` for a roll, and returns what the player gains. */
export function settle(board: number[], total: number): number {
  if (total === 4) return 0;
  if (total === 2 || total === 12) {
    let taken = 0;
    for (let field = 0; field < BOARD_SIZE; field++) {
      if (field === PILE && total === 2) continue;
      taken += board[field];
      board[field] = 0;
    }
    return taken;
  }
  const gain = total === PILE || board[total] === 0 ? -1 : 1;
  board[total] -= gain;
  return gain;
}

/** The fields that hold one coin at most: a second roll takes back what the first put down. */
export const SINGLE_FIELDS: readonly number[] = TOTALS.filter((total) => {
  const board = emptyBoard();
  return settle(board, total) < 0 && settle(board, total) > 0;
});
