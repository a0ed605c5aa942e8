export const PART_ONE = [
  'start',
  'moves',
  'turn-order',
  'eliminations',
  'rounds',
  'fair-dice',
  'standings',
  'coins-on-board',
] as const;
export const PART_TWO = ['table-of-wins', 'percentages', 'counts'] as const;

/** What the assignment asks for. docs/check.md says what each means. */
export const REQUIREMENTS = [...PART_ONE, ...PART_TWO];

export type Id = (typeof REQUIREMENTS)[number];
