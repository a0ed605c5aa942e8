// Backward induction on exact leads, meeting in the middle. With few turns left, the chances change
// only at leads that those turns can cancel; with few turns played, only few leads can have arisen.
import { eachOutcome, type City } from './city.js';
import { listLeads } from './leads.js';
import { cellOf, type Keys, type Solved, type Stage } from './policy.js';

/** Products that the exact method may spend: a few seconds' worth. */
const MOST_WORK = 1e9;
/** Once counts of ways pass 2^53 and are rounded, chances this close count as equal. */
const SAME_CHANCE = 1e-13;

/** A move as the changes of lead that it can bring, by their place in the list for one turn. */
interface Changes {
  readonly places: Int32Array;
  readonly weights: Float64Array;
}

interface Counts extends Stage {
  readonly cells: Float64Array;
  readonly win: Float64Array;
  readonly tie: Float64Array;
}

function changesOf(city: City, keys: Keys, oneTurn: Float64Array, scale: number): Changes[] {
  const placeOfKey = new Map(Array.from(oneTurn, (key, place) => [key, place]));
  const side = keys.of.length;
  const placeOfPair = new Int32Array(side * side);
  for (const player of city.squares) {
    for (const rival of city.squares) {
      placeOfPair[player * side + rival] = placeOfKey.get(keys.of[rival] - keys.of[player]) ?? -1;
    }
  }
  const all = new Float64Array(oneTurn.length);
  return city.moves.map((move) => {
    const places: number[] = [];
    eachOutcome(city, move, (player, rival, ways) => {
      const place = placeOfPair[player * side + rival];
      if (all[place] === 0) places.push(place);
      all[place] += ways / scale;
    });
    const changes = {
      places: Int32Array.from(places).sort(),
      weights: new Float64Array(places.length),
    };
    for (let i = 0; i < places.length; i++) changes.weights[i] = all[changes.places[i]];
    all.fill(0);
    return changes;
  });
}

function weigh({ places, weights }: Changes, values: Float64Array): number {
  let sum = 0;
  for (let i = 0; i < places.length; i++) sum += weights[i] * values[places[i]];
  return sum;
}

/** The stage one turn before `next`, at `cells` and, if `gaps` is set, between them too. */
function stepBack(
  next: Counts,
  cells: Float64Array,
  gaps: boolean,
  oneTurn: Float64Array,
  moves: Changes[],
  slack: number,
): Counts {
  const length = 2 * cells.length + 1;
  const stage = {
    cells,
    win: new Float64Array(length),
    tie: new Float64Array(length),
    move: new Uint8Array(length),
  };
  const wins = new Float64Array(oneTurn.length);
  const ties = new Float64Array(oneTurn.length);
  // Leads come in rising order, so each change's place among the next leads only moves forward.
  const passed = new Int32Array(oneTurn.length);
  const after = next.cells;
  for (let cell = gaps ? 0 : 1; cell < length; cell += gaps ? 1 : 2) {
    const lead = cell === 0 ? cells[0] - 0.5 : cells[(cell - 1) >> 1] + (cell & 1 ? 0 : 0.5);
    for (let change = 0; change < oneTurn.length; change++) {
      const then = lead + oneTurn[change];
      let at = passed[change];
      while (at < after.length && after[at] < then) at++;
      passed[change] = at;
      const target = 2 * at + (at < after.length && after[at] === then ? 1 : 0);
      wins[change] = next.win[target];
      ties[change] = next.tie[target];
    }
    let [bestWin, bestTie] = [-1, -1];
    for (let move = 0; move < moves.length; move++) {
      const win = weigh(moves[move], wins);
      if (win < bestWin * (1 - slack)) continue;
      const tie = weigh(moves[move], ties);
      if (win <= bestWin * (1 + slack) && tie <= bestTie * (1 + slack)) continue;
      [bestWin, bestTie, stage.move[cell]] = [win, tie, move];
    }
    stage.win[cell] = bestWin;
    stage.tie[cell] = bestTie;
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
  const leads = listLeads(city, keys, turns);
  if (!leads) return null;
  const cellsAt = (left: number): Float64Array => leads[Math.min(left, turns - left)];
  let cellCount = 0;
  for (let left = 1; left <= turns; left++)
    cellCount += cellsAt(left).length * (2 * left <= turns ? 2 : 1);
  if (cellCount * leads[1].length * (2 + city.moves.length / 2) > MOST_WORK) return null;

  // Chances are counts of ways over a power of two, which stay exact as long as they fit 53 bits.
  const scale = 2 ** (32 - Math.clz32(city.ways - 1));
  const moves = changesOf(city, keys, leads[1], scale);
  let counts: Counts = {
    cells: leads[0],
    win: Float64Array.of(0, 0, 1),
    tie: Float64Array.of(0, 1, 0),
    move: new Uint8Array(3),
  };
  const stages: Stage[] = [counts];
  let [ways, whole, errorBound] = [1, 1, 2 * Number.EPSILON];
  for (let left = 1; left <= turns; left++) {
    ways *= city.ways;
    whole *= city.ways / scale;
    const slack = ways <= Number.MAX_SAFE_INTEGER ? 0 : SAME_CHANCE;
    if (slack > 0) errorBound += 2 * moves.length * slack + leads[1].length * Number.EPSILON;
    counts = stepBack(counts, cellsAt(left), 2 * left <= turns, leads[1], moves, slack);
    stages.push({
      cells: counts.cells,
      move: counts.move,
      win: counts.win.map((count) => count / whole),
    });
    onProgress(left / turns);
  }
  const start = cellOf(counts, 0);
  return { stages, win: counts.win[start] / whole, tie: counts.tie[start] / whole, errorBound };
}
