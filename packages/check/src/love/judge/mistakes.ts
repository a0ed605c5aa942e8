// The mistakes that are named, each as the way in which a program with it plays.
import { squaredDistance, type Point, type Winner } from '@oddsmith/love-core/internal';
import type { Mark } from '../read/boards.js';

export interface Variant {
  /** Completes "one mistake: ...". The right game has none. */
  readonly mistake?: string;
  /** For each mark, those that can hide it. */
  readonly hiders: Readonly<Record<Mark, readonly Mark[]>>;
  /** For a program that measures otherwise than in a straight line. */
  readonly distance?: (a: Point, b: Point) => number;
  /** What a distance adds to a score, if not itself. */
  readonly scored?: (distance: number) => number;
  readonly carriesScores?: boolean;
  /** Who is said to win, given who does. */
  readonly announced?: (winner: Winner) => Winner;
  readonly hasWholeRate?: boolean;
}

export const RIGHT: Variant = { hiders: { L: [], P: ['L'], R: ['L', 'P'] } };

const WHOLE = 'the scores are whole numbers';
const straight = (a: Point, b: Point): number => Math.sqrt(squaredDistance(a, b));
const OTHER: Record<Winner, Winner> = { player: 'rival', rival: 'player', tie: 'tie' };

const CHANGES: readonly Partial<Variant>[] = [
  {
    mistake: 'distance is counted in city blocks, and not as a straight line',
    distance: (a, b) => Math.abs(a[0] - b[0]) + Math.abs(a[1] - b[1]),
  },
  { mistake: 'the distance is squared, and its root is not taken', distance: squaredDistance },
  ...[Math.floor, Math.round].flatMap((whole) => [
    { mistake: WHOLE, distance: (a: Point, b: Point) => whole(straight(a, b)) },
    { mistake: WHOLE, distance: straight, scored: whole },
  ]),
  { mistake: 'R is drawn over P', hiders: { L: [], P: ['L', 'R'], R: ['L'] } },
  { mistake: 'R is drawn over L', hiders: { L: ['R'], P: ['L', 'R'], R: ['P'] } },
  { mistake: 'P is drawn over L', hiders: { L: ['P'], P: [], R: ['L', 'P'] } },
  { mistake: 'R is drawn over L, and so is P', hiders: { L: ['R', 'P'], P: ['R'], R: ['P'] } },
  {
    mistake: 'a tie is given to the Player',
    announced: (winner) => (winner === 'tie' ? 'player' : winner),
  },
  {
    mistake: 'a tie is given to the Rival',
    announced: (winner) => (winner === 'tie' ? 'rival' : winner),
  },
  { mistake: 'the higher score wins', announced: (winner) => OTHER[winner] },
  { mistake: 'the scores are carried over from one game to the next', carriesScores: true },
  { mistake: 'the win rate is a whole number, as from dividing integers', hasWholeRate: true },
];

export const MISTAKES: readonly Variant[] = CHANGES.map((change) => ({ ...RIGHT, ...change }));
