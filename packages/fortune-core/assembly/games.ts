// Plays 16 games side by side, one in each 8-bit lane. src/simulate/simd.ts drives it.
//
// The players wait in a queue, q0 first, padded with zeros. The mover leaves the front and joins
// the back, so a mover without coins simply becomes padding. With up to 31 coins in play the seat
// rides in the top three bits of a player's byte ("packed"); with more, two bit masks follow it.
//
// An action code is a room's bit, or 0 for nothing, -1 for a pile, -2 for a sweep, -3 for a king and
// -4 for a payment. Only the "house" kernels know payments, a board with coins at the start, and
// players who stay in without coins: those have one coin more here, which is never put down.
import { PAGE, PAGE_BYTES, PAGE_STEPS } from './parts/dice';

export { COLUMNS, fillPage, GENERATORS } from './parts/dice';

/** A lane can start a game only every so many steps, which keeps that work out of the hot loop. */
const GROUP_BYTES: usize = 16 * 8;

/** The byte that each of eight seats starts with, and then the rows below, in every lane. */
export const START = memory.data(13 * 16, 16);
const ALL_SEATS = 8;
const FIRST_FIELDS = 9;
const FIRST_SINGLES = 10;
const FIRST_PILE = 11;
const HAS_SPARE_COIN = 12;
/** Games that each lane has yet to start, as 16-bit counts. */
export const QUOTAS = memory.data(32, 16);
/** Wins of eight seats and then the rolls, each as four 32-bit partial sums. */
export const COUNTS = memory.data(9 * 16, 16);
/** The lanes between pages. All zero means that no game is on. */
const LANES = memory.data(13 * 16, 16);
const WINS = memory.data(8 * 16, 16);

function addCounts(index: usize, bytes: v128): void {
  const sums = i32x4.extadd_pairwise_i16x8_u(i16x8.extadd_pairwise_i8x16_u(bytes));
  v128.store(index << 4, i32x4.add(v128.load(index << 4, COUNTS), sums), COUNTS);
}

function countWins(seat: usize, winners: v128, mark: i32): void {
  const won = i8x16.eq(winners, i8x16.splat(<i8>mark));
  v128.store(seat << 4, i8x16.sub(v128.load(seat << 4, WINS), won), WINS);
}

function seated(queued: v128, seat: usize, starting: v128): v128 {
  return v128.or(queued, v128.and(v128.load(seat << 4, START), starting));
}

/** A place takes the player behind it or, if it holds the last player, the mover. */
function moveUp(behind: v128, mover: v128, emptyBehind: v128, emptyHere: v128): v128 {
  return v128.or(behind, v128.and(mover, v128.andnot(emptyBehind, emptyHere)));
}

/** Plays one page, and says whether any game is left. The arguments are known when compiling. */
function playPage(places: i32, packed: bool, house: bool): bool {
  const zero = i8x16.splat(0);
  let q0 = v128.load(LANES, 0);
  let q1 = v128.load(LANES, 16);
  let q2 = v128.load(LANES, 32);
  let q3 = v128.load(LANES, 48);
  let q4 = places > 4 ? v128.load(LANES, 64) : zero;
  let q5 = places > 4 ? v128.load(LANES, 80) : zero;
  let q6 = places > 6 ? v128.load(LANES, 96) : zero;
  let q7 = places > 6 ? v128.load(LANES, 112) : zero;
  let fields = v128.load(LANES, 128);
  let singles = v128.load(LANES, 144);
  let pile = v128.load(LANES, 160);
  let stillIn = packed ? zero : v128.load(LANES, 176);
  let yetToMove = packed ? zero : v128.load(LANES, 192);
  const allowance = i8x16.narrow_i16x8_u(v128.load(QUOTAS, 0), v128.load(QUOTAS, 16));
  let toStart = allowance;
  let rolls = i8x16.splat(<i8>PAGE_STEPS);

  for (let row: usize = 0; row < <usize>PAGE_BYTES;) {
    const over = i8x16.eq(q1, zero);
    const winners = packed
      ? v128.and(v128.or(q0, i8x16.splat(31)), v128.andnot(over, i8x16.eq(q0, zero)))
      : v128.and(stillIn, over);
    countWins(0, winners, packed ? 0x1f : 1);
    countWins(1, winners, packed ? 0x3f : 2);
    countWins(2, winners, packed ? 0x5f : 4);
    countWins(3, winners, packed ? 0x7f : 8);
    if (places > 4) countWins(4, winners, packed ? 0x9f : 16);
    if (places > 4) countWins(5, winners, packed ? 0xbf : 32);
    if (places > 6) countWins(6, winners, packed ? 0xdf : 64);
    if (places > 6) countWins(7, winners, packed ? 0xff : 128);

    const starting = v128.andnot(over, i8x16.eq(toStart, zero));
    toStart = i8x16.add(toStart, starting);
    q0 = seated(v128.andnot(q0, over), 0, starting);
    q1 = seated(q1, 1, starting);
    q2 = seated(q2, 2, starting);
    q3 = seated(q3, 3, starting);
    if (places > 4) q4 = seated(q4, 4, starting);
    if (places > 4) q5 = seated(q5, 5, starting);
    if (places > 6) q6 = seated(q6, 6, starting);
    if (places > 6) q7 = seated(q7, 7, starting);
    if (!packed) stillIn = seated(v128.andnot(stillIn, over), ALL_SEATS, starting);
    if (!packed) yetToMove = v128.bitselect(stillIn, yetToMove, over);
    fields = v128.andnot(fields, over);
    singles = v128.andnot(singles, over);
    pile = v128.andnot(pile, over);
    if (house) fields = seated(fields, FIRST_FIELDS, starting);
    if (house) singles = seated(singles, FIRST_SINGLES, starting);
    if (house) pile = seated(pile, FIRST_PILE, starting);

    do {
      let code = v128.load(row, PAGE);
      let before = i8x16.add(singles, pile);
      if (house) {
        const coins = packed ? v128.and(q0, i8x16.splat(31)) : q0;
        const isBroke = v128.and(
          i8x16.eq(coins, i8x16.splat(1)),
          v128.load(HAS_SPARE_COIN << 4, START),
        );
        const fillsRoom = i8x16.gt_s(v128.andnot(code, fields), zero);
        const mustPut = v128.or(fillsRoom, i8x16.eq(code, i8x16.splat(-1)));
        const pays = v128.or(i8x16.eq(code, i8x16.splat(-4)), v128.and(isBroke, mustPut));
        // A lane that pays has all bits set, which is -1: a coin less, and the board as it was.
        before = i8x16.add(before, pays);
        code = v128.andnot(code, pays);
      }
      const toggled = v128.xor(fields, i8x16.max_s(code, zero));
      const swept = i8x16.gt_s(i8x16.splat(-1), code);
      singles = i8x16.add(
        i8x16.sub(singles, i8x16.gt_s(toggled, fields)),
        i8x16.gt_s(fields, toggled),
      );
      singles = v128.andnot(singles, swept);
      fields = v128.andnot(toggled, swept);
      pile = i8x16.sub(pile, i8x16.eq(code, i8x16.splat(-1)));
      pile = v128.andnot(pile, i8x16.eq(code, i8x16.splat(-3)));

      // In a finished game the winner keeps the coins, and the roll does not count.
      const empty1 = i8x16.eq(q1, zero);
      rolls = i8x16.add(rolls, empty1);
      let mover = i8x16.add(q0, v128.andnot(i8x16.sub(i8x16.sub(before, singles), pile), empty1));
      if (packed) {
        mover = v128.andnot(mover, i8x16.eq(v128.and(mover, i8x16.splat(31)), zero));
      } else {
        const seat = v128.and(yetToMove, i8x16.neg(yetToMove));
        stillIn = v128.andnot(stillIn, v128.and(seat, i8x16.eq(mover, zero)));
        yetToMove = v128.xor(yetToMove, seat);
        yetToMove = v128.or(yetToMove, v128.and(stillIn, i8x16.eq(yetToMove, zero)));
      }

      q0 = v128.or(q1, v128.and(mover, empty1));
      const empty2 = i8x16.eq(q2, zero);
      q1 = moveUp(q2, mover, empty2, empty1);
      const empty3 = i8x16.eq(q3, zero);
      q2 = moveUp(q3, mover, empty3, empty2);
      if (places == 4) {
        q3 = v128.andnot(mover, empty3);
      } else {
        const empty4 = i8x16.eq(q4, zero);
        q3 = moveUp(q4, mover, empty4, empty3);
        const empty5 = i8x16.eq(q5, zero);
        q4 = moveUp(q5, mover, empty5, empty4);
        if (places == 6) {
          q5 = v128.andnot(mover, empty5);
        } else {
          const empty6 = i8x16.eq(q6, zero);
          q5 = moveUp(q6, mover, empty6, empty5);
          const empty7 = i8x16.eq(q7, zero);
          q6 = moveUp(q7, mover, empty7, empty6);
          q7 = v128.andnot(mover, empty7);
        }
      }
      row += 16;
    } while (row % GROUP_BYTES != 0);
  }

  v128.store(LANES, q0, 0);
  v128.store(LANES, q1, 16);
  v128.store(LANES, q2, 32);
  v128.store(LANES, q3, 48);
  v128.store(LANES, q4, 64);
  v128.store(LANES, q5, 80);
  v128.store(LANES, q6, 96);
  v128.store(LANES, q7, 112);
  v128.store(LANES, fields, 128);
  v128.store(LANES, singles, 144);
  v128.store(LANES, pile, 160);
  v128.store(LANES, stillIn, 176);
  v128.store(LANES, yetToMove, 192);
  return endPage(i8x16.sub(allowance, toStart), rolls, q0);
}

/** Moves the page's 8-bit counts into wider ones before they can overflow. */
function endPage(started: v128, rolls: v128, front: v128): bool {
  for (let seat: usize = 0; seat < 8; seat++) {
    addCounts(seat, v128.load(seat << 4, WINS));
    v128.store(seat << 4, i8x16.splat(0), WINS);
  }
  addCounts(8, rolls);
  const low = i16x8.sub(v128.load(QUOTAS, 0), i16x8.extend_low_i8x16_u(started));
  const high = i16x8.sub(v128.load(QUOTAS, 16), i16x8.extend_high_i8x16_u(started));
  v128.store(QUOTAS, low, 0);
  v128.store(QUOTAS, high, 16);
  return v128.any_true(v128.or(front, v128.or(low, high)));
}

export function packed4(): bool {
  return inline.always(playPage(4, true, false));
}
export function packed6(): bool {
  return inline.always(playPage(6, true, false));
}
export function packed8(): bool {
  return inline.always(playPage(8, true, false));
}
export function masked4(): bool {
  return inline.always(playPage(4, false, false));
}
export function masked6(): bool {
  return inline.always(playPage(6, false, false));
}
export function masked8(): bool {
  return inline.always(playPage(8, false, false));
}
export function packed4House(): bool {
  return inline.always(playPage(4, true, true));
}
export function packed6House(): bool {
  return inline.always(playPage(6, true, true));
}
export function packed8House(): bool {
  return inline.always(playPage(8, true, true));
}
export function masked4House(): bool {
  return inline.always(playPage(4, false, true));
}
export function masked6House(): bool {
  return inline.always(playPage(6, false, true));
}
export function masked8House(): bool {
  return inline.always(playPage(8, false, true));
}
