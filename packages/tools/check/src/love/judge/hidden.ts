// Tests the Rival's and the Love Interest's points for fair, independent draws.
//
// Each suspicion is a way in which a faulty program draws. Its likelihood ratio to fair draws has
// mean 1 for a correct program, so by Markov's inequality it reaches k at most once in k times.
import type { Point, Turn } from '@oddsmith/love-core/internal';
import { bestOf, groupedBy } from '../../groups.js';
import type { Evidence } from '../../evidence.js';
import { logRatioToAny, total } from '../../statistics.js';
import type { Game } from '../read/games.js';
import type { Id } from '../requirements.js';
import { turnsOn } from './courses.js';
import { RIGHT } from './mistakes.js';

type Side = 'love' | 'rival';

/** One game: for each turn, the placements that its board allows. A hidden R may have two. */
interface Draws {
  readonly size: number;
  readonly turns: readonly (readonly Turn[])[];
}

interface Suspicion {
  /** This suspicion's share of the false positive rate. The shares add up to 1. */
  readonly weight: number;
  readonly text: string;
  logRatioOf(games: readonly Draws[]): number;
}

/** A board does not show which mark hides R, so one message covers both cases. */
const NEVER_SEEN = 'is never visible, as if it were always under L or P';
const MARKS = { love: 'L', rival: 'R' };

const isAt = (a: Point, b: Point): boolean => a[0] === b[0] && a[1] === b[1];

/** The likelihood ratio of a uniform draw from the `count` points for which `holds` is true. */
function ratioOf(
  options: readonly Turn[],
  size: number,
  count: number,
  holds: (turn: Turn) => boolean,
  side: Side,
): number {
  // L is never hidden, so it has only one possible place.
  const places = side === 'love' ? options.slice(0, 1) : options;
  return (places.filter(holds).length / places.length) * ((size * size) / count);
}

function always(
  side: Side,
  weight: number,
  text: string,
  countOf: (size: number) => number,
  holds: (turn: Turn, size: number) => boolean,
): Suspicion {
  const logRatioOf = (games: readonly Draws[]): number =>
    total(
      games.flatMap(({ size, turns }) =>
        turns.map((options) =>
          Math.log(ratioOf(options, size, countOf(size), (turn) => holds(turn, size), side)),
        ),
      ),
    );
  return { weight, text: `${MARKS[side]} ${text}`, logRatioOf };
}

function neverMoves(side: Side): Suspicion {
  const logRatioInGame = ({ size, turns }: Draws): number => {
    const firsts = side === 'love' ? turns[0].slice(0, 1) : turns[0];
    const ratios = firsts.map((first) =>
      turns.reduce(
        (ratio, options) =>
          ratio * ratioOf(options, size, 1, (turn) => isAt(turn[side], first[side]), side),
        1,
      ),
    );
    return Math.log(total(ratios) / (size * size));
  };
  return {
    weight: 0.18,
    text: `${MARKS[side]} keeps one point for a whole game`,
    logRatioOf: (games) => total(games.map(logRatioInGame)),
  };
}

/** Suspects that the points are drawn from a corner of a fixed size, from 2 to 7. */
function staysInCorner(side: Side): Suspicion {
  const corners = [2, 3, 4, 5, 6, 7].map((most) =>
    always(
      side,
      0,
      '',
      (size) => Math.min(most, size) ** 2,
      (turn) => Math.max(...turn[side]) < most,
    ),
  );
  return {
    weight: 0.03,
    text: `${MARKS[side]} never leaves the first few rows and columns`,
    // The best of several ratios, divided by their number, is no more than their mean.
    logRatioOf: (games) =>
      Math.max(...corners.map(({ logRatioOf }) => logRatioOf(games))) - Math.log(corners.length),
  };
}

/** One of the two coordinates never reaches one end of its range, as from `rand() % (size - 1)`. */
function missedEdges(side: Side): Suspicion[] {
  const rest = (size: number): number => size * (size - 1);
  return ['column', 'row'].flatMap((line, axis) => [
    always(
      side,
      0.01,
      `is never in the last ${line}`,
      rest,
      (turn, size) => turn[side][axis] < size - 1,
    ),
    always(side, 0.01, `is never in ${line} 0`, rest, (turn) => turn[side][axis] > 0),
  ]);
}

/** The log likelihood ratio for any bias in L's columns and rows. */
function logRatioOfBias(games: readonly Draws[]): number {
  const ratios = groupedBy(games, ({ size }) => size).map((same) => {
    const counts = new Array<number>(same[0].size).fill(0);
    for (const [{ love }] of same.flatMap(({ turns }) => turns))
      for (const place of love) counts[place]++;
    return logRatioToAny(
      counts,
      counts.map(() => 1 / counts.length),
    );
  });
  return total(ratios);
}

function suspicionsOf(side: Side): Suspicion[] {
  const inner = (size: number): number => (size - 1) ** 2;
  return [
    neverMoves(side),
    staysInCorner(side),
    ...missedEdges(side),
    always(
      side,
      0.05,
      'is never in the last row or column',
      inner,
      (turn, size) => !turn[side].includes(size - 1),
    ),
    always(side, 0.05, 'is never in row 0 or column 0', inner, (turn) => !turn[side].includes(0)),
    always(
      side,
      0.04,
      'is always on the diagonal',
      (size) => size,
      (turn) => turn[side][0] === turn[side][1],
    ),
    always(
      side,
      0.02,
      side === 'rival' ? NEVER_SEEN : "is always on the Player's point",
      () => 1,
      (turn) => isAt(turn[side], turn.player),
    ),
    side === 'rival'
      ? always(
          side,
          0.09,
          NEVER_SEEN,
          () => 1,
          (turn) => isAt(turn.rival, turn.love),
        )
      : {
          weight: 0.09,
          text: 'L is in some rows and columns far more often than in others',
          logRatioOf: logRatioOfBias,
        },
  ];
}

/** A rematch repeats its points, so drop any game whose points could repeat an earlier game's. */
function freshDraws(games: readonly Draws[], side: Side): Draws[] {
  const repeats = (game: Draws, earlier: Draws): boolean =>
    game.size === earlier.size &&
    game.turns.every((options, i) =>
      options.some((one) => earlier.turns[i]?.some((other) => isAt(one[side], other[side]))),
    );
  return games.filter((game, i) => !games.slice(0, i).some((earlier) => repeats(game, earlier)));
}

/** `falseAlarms` is the false positive rate: the share of correct outputs that may fail. */
export function judgeHidden(
  games: readonly Game[],
  falseAlarms: number,
  evidence: Evidence<Id>,
): void {
  const draws = games
    .map(({ boards }) => ({
      size: boards[0].size,
      turns: boards.map((board) => turnsOn(board, RIGHT)),
    }))
    .filter(({ size, turns }) => size > 1 && turns.every((options) => options.length > 0));
  for (const side of ['love', 'rival'] as const) {
    const fresh = freshDraws(draws, side);
    const marginOf = ({ weight, logRatioOf }: Suspicion): number =>
      logRatioOf(fresh) + Math.log(weight * falseAlarms);
    const proved = bestOf(
      suspicionsOf(side).filter((one) => marginOf(one) >= 0),
      marginOf,
    );
    const count = fresh.flatMap(({ turns }) => turns).length;
    if (proved)
      return evidence.fail(
        'hidden-points',
        'draws',
        null,
        `${proved.text}. Fair draws do not do that in ${count} turns: each turn needs a fresh point, from the whole city.`,
      );
  }
  // The requirement is met only if there were enough turns to detect a point that never moves.
  const most = total(
    freshDraws(draws, 'love').map(({ size, turns }) => 2 * Math.log(size) * (turns.length - 1)),
  );
  if (most >= -Math.log(neverMoves('love').weight * falseAlarms))
    evidence.holds('hidden-points', games[0].boards);
}
