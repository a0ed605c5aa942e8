import type { Requirements } from '../report.js';

const OF_MOVES = [
  'start',
  'moves',
  'turn-order',
  'eliminations',
  'rounds',
  'fair-dice',
  'standings',
  'coins-on-board',
] as const;
const OF_TABLE = ['table-of-wins', 'percentages', 'counts'] as const;

const ADDED_LATER = ['round-numbers', 'ids'] as const;
const IDS = [...OF_MOVES, ...OF_TABLE, ...ADDED_LATER];

export type Id = (typeof IDS)[number];

export const PART_ONE: readonly Id[] = [...OF_MOVES, 'round-numbers'];
export const PART_TWO: readonly Id[] = [...OF_TABLE, 'ids'];

/** The names in `unseen` of the rules that are not about a single roll. */
export const RULES = {
  afterElimination: 'an elimination, and whose turn follows it',
  end: 'the end of a game',
} as const;

/** Twenty rounds rarely produce a winner, so only part 2's counts can show how a game ends. */
function restingOn(rule: string): Id | undefined {
  if (rule === RULES.end) return undefined;
  return rule === RULES.afterElimination ? 'turn-order' : 'moves';
}

export const REQUIREMENTS: Requirements<Id> = {
  ids: IDS,
  shownByAll: IDS.filter((id) => id !== 'eliminations' && id !== 'fair-dice'),
  addedLater: ADDED_LATER,
  restingOn,
};
