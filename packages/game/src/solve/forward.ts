// Where a game ends when every choice is fixed, with a proof.
//
// It finds how often each node is visited, on average. Then it checks: a node's visits should equal
// what flows into it. Whatever is over or short at a node would have gone on to some end, so no
// end's chance is off by more than all those differences together.
import { eachComponent, type ComponentFinder } from './components.js';
import { endOf, type Graph, type View } from './graph.js';
import { System, type Measure } from './linear.js';

const ROUNDING = Number.EPSILON / 2;
/** The share of what enters a component that may be left unaccounted for. */
const TOLERANCE = 2e-13;

export interface Ending {
  /** By end. */
  readonly chances: Float64Array;
  /** The chance of entering a component that has no way out. */
  readonly never: number;
  readonly steps: number;
  readonly errorBound: number;
}

class Flow {
  private readonly visits: Float64Array;
  /** What has flowed into each node. */
  private readonly inflow: Float64Array;
  private readonly chances: Float64Array;
  /** For the nodes of the component at hand, their rows from 1. Others have 0. */
  private readonly rows: Int32Array;
  private readonly system = new System();
  private never = 0;
  private steps = 0;
  private errorBound = 0;

  constructor(
    private readonly graph: Graph,
    private readonly view: View,
    ends: number,
  ) {
    this.visits = new Float64Array(graph.nodes);
    this.inflow = new Float64Array(graph.nodes);
    this.rows = new Int32Array(graph.nodes);
    this.chances = new Float64Array(ends);
  }

  from(start: number, finder: ComponentFinder, onProgress: (done: number) => void): Ending {
    if (start < 0) {
      this.chances[endOf(start)] = 1;
    } else {
      const components = finder.from(this.view, start);
      const { order } = components;
      this.inflow[start] = 1;
      eachComponent(
        components,
        (first, end) => {
          this.cross(order, first, end);
          if (end - first > 1000) onProgress(1 - first / order.length);
        },
        true,
      );
    }
    const { chances, never, steps, errorBound } = this;
    return { chances, never, steps, errorBound };
  }

  /** Passes all that has entered a component on to what comes after it. */
  private cross(order: Int32Array, first: number, end: number): void {
    const { from, to } = this.view;
    const { rows, inflow, visits, graph } = this;
    let entered = 0;
    for (let i = first; i < end; i++) {
      rows[order[i]] = i - first + 1;
      entered += inflow[order[i]];
    }
    let terms = 0;
    let leaving = 0;
    for (let i = first; i < end; i++) {
      for (let edge = from[order[i]]; edge < to[order[i]]; edge++) {
        const next = graph.target[edge];
        if (next >= 0 && rows[next] > 0) terms++;
        else leaving += graph.chances[graph.chanceAt[edge]];
      }
    }
    if (leaving === 0) {
      this.never += entered;
      this.errorBound += ROUNDING * (this.never + (end - first) * entered);
    } else {
      if (end - first === 1) visits[order[first]] = terms === 0 ? entered : entered / leaving;
      else if (entered !== 0) this.solve(order.subarray(first, end), terms, entered);
      for (let i = first; i < end; i++) this.passOn(order[i]);
      for (let i = first; i < end; i++)
        this.errorBound += Math.abs(inflow[order[i]] - visits[order[i]]);
    }
    for (let i = first; i < end; i++) rows[order[i]] = 0;
  }

  private passOn(node: number): void {
    const { target, chances, chanceAt, chanceError, key } = this.graph;
    const { inflow } = this;
    const visits = this.visits[node];
    // Each sum is rounded by no more than its own size allows, so adding those sizes bounds the loss.
    let sums = Math.abs(visits);
    for (let edge = this.view.from[node]; edge < this.view.to[node]; edge++) {
      const flow = visits * chances[chanceAt[edge]];
      const next = target[edge];
      sums += Math.abs(next >= 0 ? (inflow[next] += flow) : (this.chances[endOf(next)] += flow));
    }
    this.errorBound += ROUNDING * sums + chanceError * Math.abs(visits);
    if (key[node] !== 0) this.steps += visits;
  }

  /** A node's row has a term for each edge into it, so the edges are sorted by their targets. */
  private solve(members: Int32Array, terms: number, entered: number): void {
    const { from, to } = this.view;
    const { target, chances, chanceAt } = this.graph;
    const { rows, system } = this;
    system.resize(members.length, terms);
    const { starts, columns, weights, b, x } = system;
    starts.fill(0, 0, members.length + 2);
    for (const node of members) {
      for (let edge = from[node]; edge < to[node]; edge++) {
        if (target[edge] >= 0 && rows[target[edge]] > 0) starts[rows[target[edge]] + 1]++;
      }
    }
    for (let row = 1; row <= members.length; row++) starts[row + 1] += starts[row];
    members.forEach((node, column) => {
      // The system is scaled to an inflow of 1, so that a tiny one loses no digits.
      b[column] = this.inflow[node] / entered;
      x[column] = 0;
      for (let edge = from[node]; edge < to[node]; edge++) {
        if (target[edge] < 0 || rows[target[edge]] === 0) continue;
        const term = starts[rows[target[edge]]]++;
        columns[term] = column;
        weights[term] = chances[chanceAt[edge]];
      }
    });
    system.solve(measure);
    members.forEach((node, row) => (this.visits[node] = Math.max(0, x[row] * entered)));
  }
}

const measure: Measure = (change, x, size) => {
  let [changed, visits] = [0, 0];
  for (let i = 0; i < size; i++) {
    changed += Math.abs(change[i]);
    visits += Math.abs(x[i]);
  }
  return changed / (TOLERANCE + 2 * ROUNDING * visits);
};

export function endingFrom(
  graph: Graph,
  policy: View,
  finder: ComponentFinder,
  start: number,
  ends: number,
  onProgress: (done: number) => void,
): Ending {
  return new Flow(graph, policy, ends).from(start, finder, onProgress);
}
