/** What the assignment asks for. docs/check.md says what each means. */
export const REQUIREMENTS = [
  'opening-board',
  'marks',
  'turns',
  'turn-points',
  'totals',
  'winner',
  'win-rate',
  'hidden-points',
  'typed-points',
  'play-again',
  'game-limit',
] as const;

export type Id = (typeof REQUIREMENTS)[number];
