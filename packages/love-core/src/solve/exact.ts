// Solves a game exactly, backwards from its last turn.
//
// lead    The Rival's score less the Player's, as a whole-number key (see `Keys`).
// change  What one turn adds to the lead.
// stage   The chances, and the best move, with some number of turns left.
// cell    A stage keeps a sorted list of leads. Each of them is a cell, and so is each gap
//         between, below and above them (see `cellOf`).
//
// The lists stay short, because the game is met in the middle. Early on, only a few leads can have
// arisen. Late on, the chances change only at the few leads that the turns left can cancel, and are
// constant in the gaps between those.
import { eachOutcome, type City } from './city.js';
import { listLeads } from './leads.js';
import { cellAt, cellBelow, cellOf, type Keys, type Solved, type Stage } from './policy.js';

/** Products that the exact method may spend: a few seconds' worth. */
const MOST_WORK = 1e9;
/** Once counts of ways pass 2^53 and are rounded, chances this close count as equal. */
const SAME_CHANCE = 1e-13;
/** Keys are whole numbers, so this far from a lead is inside the gap beside it. */
const INTO_GAP = 0.5;

/** A move, as the changes that it can bring (by their places in the list of all) and their weights. */
interface Move {
  readonly places: Int32Array;
  readonly weights: Float64Array;
}

/** All that one turn can do. */
interface Turn {
  /** Every change, in rising order. */
  readonly changes: Float64Array;
  readonly moves: readonly Move[];
}

/** A stage whose chances are still weighted counts of ways. */
interface Counts extends Stage {
  readonly cells: Float64Array;
  readonly win: Float64Array;
  readonly tie: Float64Array;
}

function movesOf(city: City, keys: Keys, changes: Float64Array, scale: number): Move[] {
  const placeOfChange = new Map(Array.from(changes, (change, place) => [change, place]));
  const side = keys.of.length;
  const placeOfSquares = new Int32Array(side * side);
  for (const player of city.squares) {
    for (const rival of city.squares) {
      const change = keys.of[rival] - keys.of[player];
      placeOfSquares[player * side + rival] = placeOfChange.get(change) ?? -1;
    }
  }
  const weightAt = new Float64Array(changes.length);
  return city.moves.map((move) => {
    const reached: number[] = [];
    weightAt.fill(0);
    eachOutcome(city, move, (player, rival, ways) => {
      const place = placeOfSquares[player * side + rival];
      if (weightAt[place] === 0) reached.push(place);
      weightAt[place] += ways / scale;
    });
    const places = Int32Array.from(reached).sort();
    const weights = new Float64Array(places.length);
    for (let i = 0; i < places.length; i++) weights[i] = weightAt[places[i]];
    return { places, weights };
  });
}

/** The weighted sum, over a move's changes, of a value for each change. */
function weigh({ places, weights }: Move, values: Float64Array): number {
  let sum = 0;
  for (let i = 0; i < places.length; i++) sum += weights[i] * values[places[i]];
  return sum;
}

/**
 * The stage one turn before `next`, at `leads` and, if `withGaps` is set, between them too.
 * Chances within the share `slack` of each other count as equal.
 */
function stepBack(
  next: Counts,
  leads: Float64Array,
  withGaps: boolean,
  turn: Turn,
  slack: number,
): Counts {
  const { changes, moves } = turn;
  const length = cellBelow(leads.length) + 1;
  const stage = {
    cells: leads,
    win: new Float64Array(length),
    tie: new Float64Array(length),
    move: new Uint8Array(length),
  };
  const winAfter = new Float64Array(changes.length);
  const tieAfter = new Float64Array(changes.length);
  // Cells are filled in rising order, so where a change lands in `next` only ever moves forward.
  const landings = new Int32Array(changes.length);

  const lookAhead = (lead: number): void => {
    const nextLeads = next.cells;
    for (let change = 0; change < changes.length; change++) {
      const leadThen = lead + changes[change];
      let index = landings[change];
      while (index < nextLeads.length && nextLeads[index] < leadThen) index++;
      landings[change] = index;
      const isListed = index < nextLeads.length && nextLeads[index] === leadThen;
      const cell = isListed ? cellAt(index) : cellBelow(index);
      winAfter[change] = next.win[cell];
      tieAfter[change] = next.tie[cell];
    }
  };

  /** The best move wins most often, and among equals ties most often. Then the first is best. */
  const fill = (cell: number, lead: number): void => {
    lookAhead(lead);
    let bestWin = -1;
    let bestTie = -1;
    for (let move = 0; move < moves.length; move++) {
      const win = weigh(moves[move], winAfter);
      if (win < bestWin * (1 - slack)) continue;
      const tie = weigh(moves[move], tieAfter);
      if (win <= bestWin * (1 + slack) && tie <= bestTie * (1 + slack)) continue;
      bestWin = win;
      bestTie = tie;
      stage.move[cell] = move;
    }
    stage.win[cell] = bestWin;
    stage.tie[cell] = bestTie;
  };

  if (withGaps) fill(cellBelow(0), leads[0] - INTO_GAP);
  for (let index = 0; index < leads.length; index++) {
    fill(cellAt(index), leads[index]);
    if (withGaps) fill(cellBelow(index + 1), leads[index] + INTO_GAP);
  }
  return stage;
}

/** Null if the leads are too many. */
export function solveExactly(
  city: City,
  keys: Keys,
  turns: number,
  onProgress: (done: number) => void,
): Solved | null {
  // Even the second turn is out of reach in a big city, which is plain without listing a lead.
  if (turns > 1 && city.squares.length ** 4 > MOST_WORK) return null;
  const leadsAfter = listLeads(city, keys, turns);
  if (!leadsAfter) return null;
  const changes = leadsAfter[1];
  const isLate = (left: number): boolean => 2 * left <= turns;
  const leadsWith = (left: number): Float64Array => leadsAfter[isLate(left) ? left : turns - left];
  let cells = 0;
  for (let left = 1; left <= turns; left++)
    cells += leadsWith(left).length * (isLate(left) ? 2 : 1);
  if (cells * changes.length * (2 + city.moves.length / 2) > MOST_WORK) return null;

  // Chances are counts of ways over a power of two, which stay exact as long as they fit 53 bits.
  let scale = 1;
  while (scale < city.ways) scale *= 2;
  const turn = { changes, moves: movesOf(city, keys, changes, scale) };
  // With no turn left the cells are: behind, level and ahead.
  let counts: Counts = {
    cells: leadsAfter[0],
    win: Float64Array.of(0, 0, 1),
    tie: Float64Array.of(0, 1, 0),
    move: new Uint8Array(3),
  };
  const stages: Stage[] = [counts];
  let ways = 1;
  /** The count that stands for a chance of 1. */
  let certain = 1;
  let errorBound = 2 * Number.EPSILON;
  for (let left = 1; left <= turns; left++) {
    ways *= city.ways;
    certain *= city.ways / scale;
    const slack = ways <= Number.MAX_SAFE_INTEGER ? 0 : SAME_CHANCE;
    if (slack > 0) errorBound += 2 * turn.moves.length * slack + changes.length * Number.EPSILON;
    counts = stepBack(counts, leadsWith(left), isLate(left), turn, slack);
    const win = counts.win.map((count) => count / certain);
    stages.push({ cells: counts.cells, move: counts.move, win });
    onProgress(left / turns);
  }
  const start = cellOf(counts, 0);
  return { stages, win: counts.win[start] / certain, tie: counts.tie[start] / certain, errorBound };
}
