// The known mistakes, each modelled as the variant of the game that a program with it plays.
import { squaredDistance, type Point, type Winner } from '@oddsmith/love-core/internal';
import type { Mark } from '../read/boards.js';

export interface Variant {
  /** Completes "one mistake: ...". Absent for the correct rules. */
  readonly mistake?: string;
  /** For each mark, the marks that can hide it. */
  readonly hiders: Readonly<Record<Mark, readonly Mark[]>>;
  /** Replaces the straight-line distance. */
  readonly distance?: (a: Point, b: Point) => number;
  /** What a distance adds to a score. By default the distance itself. */
  readonly scored?: (distance: number) => number;
  readonly carriesScores?: boolean;
  /** Maps the true winner to the winner that the program announces. */
  readonly announced?: (winner: Winner) => Winner;
  readonly announcedForTurn?: (winner: Winner) => Winner;
  /** A value that the program may print instead of a distance, although its scores are correct. */
  readonly shown?: (distance: number) => number;
}

export const RIGHT: Variant = { hiders: { L: [], P: ['L'], R: ['L', 'P'] } };

export const TITLES = { player: 'the Player', rival: 'the Rival' };

export const WHOLE = 'the scores are whole numbers';
const straight = (a: Point, b: Point): number => Math.sqrt(squaredDistance(a, b));
const other = (winner: Winner): Winner =>
  (({ player: 'rival', rival: 'player', tie: 'tie' }) as const)[winner];

const CHANGES: readonly Partial<Variant>[] = [
  {
    mistake: 'distance is counted in city blocks, and not as a straight line',
    distance: (a, b) => Math.abs(a[0] - b[0]) + Math.abs(a[1] - b[1]),
  },
  {
    mistake: 'the distance is squared, and its square root is not taken',
    distance: squaredDistance,
  },
  ...[Math.floor, Math.round].flatMap((whole) => [
    { mistake: WHOLE, distance: (a: Point, b: Point) => whole(straight(a, b)) },
    { mistake: WHOLE, distance: straight, scored: whole },
  ]),
  { mistake: 'R is drawn over P', hiders: { L: [], P: ['L', 'R'], R: ['L'] } },
  { mistake: 'R is drawn over L', hiders: { L: ['R'], P: ['L', 'R'], R: ['P'] } },
  { mistake: 'P is drawn over L', hiders: { L: ['P'], P: [], R: ['L', 'P'] } },
  { mistake: 'R is drawn over L, and so is P', hiders: { L: ['R', 'P'], P: ['R'], R: ['P'] } },
  ...(['player', 'rival'] as const).flatMap((side) => {
    const mistake = `a tie is given to ${TITLES[side]}`;
    const given = (winner: Winner): Winner => (winner === 'tie' ? side : winner);
    return [
      { mistake, announced: given },
      { mistake: `a tied turn is given to ${TITLES[side]}`, announcedForTurn: given },
      { mistake, announced: given, announcedForTurn: given },
    ];
  }),
  { mistake: 'the wrong side is said to win each turn', announcedForTurn: other },
  { mistake: 'the higher score wins', announced: other },
  { mistake: 'the higher score wins', announced: other, announcedForTurn: other },
  { mistake: 'the distance that is shown is squared', shown: (distance) => distance * distance },
  { mistake: 'the scores are carried over from one game to the next', carriesScores: true },
];

export const MISTAKES: readonly Variant[] = CHANGES.map((change) => ({ ...RIGHT, ...change }));
