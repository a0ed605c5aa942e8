// The rules of the game, stated once. The classes, the kernels, the solvers and `check` take theirs from here.
import { requireOneOf, requireSettings, requireWhole } from '@oddsmith/rng/check';

/** A board counts the coins on each field, and is indexed by the total of two dice. */
export const BOARD_SIZE = 13;
export const TOTALS: readonly number[] = [2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12];
export const THROWS = 36;

/** How many of the 36 throws of two dice give `total`. */
export function waysToRoll(total: number): number {
  return 6 - Math.abs(total - 7);
}

export function emptyBoard(): number[] {
  return new Array<number>(BOARD_SIZE).fill(0);
}

export type Effect = 'room' | 'pile' | 'nothing' | 'sweep' | 'king' | 'pay';

/** When a player is out: on giving up their last coin, or on having none when they must give one. */
export const OUT_RULES = ['last-coin', 'cannot-pay'] as const;

export type OutRule = (typeof OUT_RULES)[number];

export interface RuleSettings {
  /** Other effects for some totals, such as `{ 4: 'pay' }`. */
  readonly houseRules?: Readonly<Record<number, Effect>>;
  readonly out?: OutRule;
}

export interface Rules {
  /** By total. */
  readonly effects: Readonly<Record<number, Effect>>;
  readonly out: OutRule;
  /** The fields that hold one coin at most, and those on which coins pile up. */
  readonly rooms: readonly number[];
  readonly piles: readonly number[];
  /** Changes `board` for a roll, and returns what the player gains. */
  settle(board: number[], total: number): number;
}

function put(board: number[], field: number): number {
  board[field]++;
  return -1;
}

export function take(board: number[], fields: readonly number[]): number {
  let taken = 0;
  for (const field of fields) {
    taken += board[field];
    board[field] = 0;
  }
  return taken;
}

interface Meaning {
  /** Completes "the player ...". */
  readonly text: string;
  settle(board: number[], total: number, rules: Rules): number;
}

export const EFFECTS: Readonly<Record<Effect, Meaning>> = {
  room: {
    text: "takes the field's coin, or puts one there",
    settle: (board, total) => (board[total] > 0 ? take(board, [total]) : put(board, total)),
  },
  pile: { text: 'adds a coin to the field', settle: put },
  nothing: { text: 'does nothing', settle: () => 0 },
  sweep: {
    text: "takes every room's coin",
    settle: (board, _total, { rooms }) => take(board, rooms),
  },
  king: { text: "takes every room's coin and every pile", settle: (board) => take(board, TOTALS) },
  pay: { text: 'gives a coin to the house', settle: () => -1 },
};

export const EFFECT_NAMES = Object.keys(EFFECTS) as Effect[];

export const USUAL_EFFECTS: Rules['effects'] = {
  2: 'sweep',
  3: 'room',
  4: 'nothing',
  5: 'room',
  6: 'room',
  7: 'pile',
  8: 'room',
  9: 'room',
  10: 'room',
  11: 'room',
  12: 'king',
};

function rulesWith(effects: Rules['effects'], out: OutRule): Rules {
  const meanings = Array.from(emptyBoard(), (_, total) => EFFECTS[effects[total]]);
  const rules: Rules = {
    effects,
    out,
    rooms: TOTALS.filter((total) => effects[total] === 'room'),
    piles: TOTALS.filter((total) => effects[total] === 'pile'),
    settle: (board, total) => meanings[total].settle(board, total, rules),
  };
  return rules;
}

/** Not checked here, so that a program with other games in it starts whatever the table says. */
export const USUAL_RULES: Rules = /* @__PURE__ */ rulesWith(USUAL_EFFECTS, 'last-coin');

/** Throws a RangeError for rules that make no sense, or under which a game would never end. */
export function rulesOf({ houseRules = {}, out = USUAL_RULES.out }: RuleSettings = {}): Rules {
  requireSettings(houseRules, "{ houseRules: { 4: 'pay' } }");
  for (const [total, effect] of Object.entries(houseRules)) {
    requireWhole('A total of the house rules', Number(total), 2, 12);
    requireOneOf(`The effect of a ${total}`, effect, EFFECT_NAMES);
  }
  const effects = { ...USUAL_EFFECTS, ...houseRules };
  const rules = rulesWith(effects, requireOneOf('The rule for going out', out, OUT_RULES));
  // One total that costs a coin is enough: from any position, some run of rolls then ruins a player.
  if (TOTALS.every((total) => rules.settle(emptyBoard(), total) >= 0)) {
    throw new RangeError('With these rules no roll costs a coin, so a game would never end.');
  }
  return rules;
}

/** Stands for the coins of a player who is out. */
export const OUT = -1;

/** One move by a player with `coins`. Changes `board`, and returns their coins afterwards, or OUT. */
export function coinsAfter(rules: Rules, board: number[], coins: number, total: number): number {
  const onField = board[total];
  const left = coins + rules.settle(board, total);
  // A player who owes more than they have gives what they have, so the field gets that much less.
  if (left < 0) board[total] = Math.max(onField, board[total] + left);
  return left < 0 || (left === 0 && rules.out === 'last-coin') ? OUT : left;
}
