// A node's value is the payoff to expect from it. A game that never ends pays 0.
import { eachComponent, type ComponentFinder } from './components.js';
import { endOf, type Graph, type View } from './graph.js';
import { System, type Measure } from './linear.js';

const TOLERANCE = 1e-15;

const measure: Measure = (change, _x, size) => {
  let most = 0;
  for (let i = 0; i < size; i++) most = Math.max(most, Math.abs(change[i]));
  return most / TOLERANCE;
};

export class Values {
  readonly of: Float64Array;
  /** For the nodes of the component at hand, their rows from 1. Others have 0. */
  private readonly rows: Int32Array;
  private readonly system = new System();

  constructor(
    private readonly graph: Graph,
    private readonly finder: ComponentFinder,
    /** By end. */
    readonly payoffs: Float64Array,
  ) {
    this.of = new Float64Array(graph.nodes);
    this.rows = new Int32Array(graph.nodes);
  }

  at(target: number): number {
    return target >= 0 ? this.of[target] : this.payoffs[endOf(target)];
  }

  after(edge: number): number {
    return this.at(this.graph.target[edge]);
  }

  /** The mean over a node's edges in `view`. */
  meanAt(view: View, node: number): number {
    const { chances, chanceAt } = this.graph;
    let sum = 0;
    for (let edge = view.from[node]; edge < view.to[node]; edge++)
      sum += chances[chanceAt[edge]] * this.after(edge);
    return sum;
  }

  /** Sets the values of `nodes`, or of all, under a policy. Those that they lead to must be set already. */
  evaluate(policy: View, nodes?: Int32Array): void {
    const components = nodes ? this.finder.among(policy, nodes) : this.finder.from(policy);
    const { order } = components;
    eachComponent(components, (first, end) => {
      if (end - first === 1) this.evaluateOne(policy, order[first]);
      else this.evaluateMany(policy, order.subarray(first, end).reverse());
    });
  }

  evaluateOne({ from, to }: View, node: number): void {
    const { target, chances, chanceAt } = this.graph;
    let [sum, leaving] = [0, 0];
    for (let edge = from[node]; edge < to[node]; edge++) {
      if (target[edge] === node) continue;
      sum += chances[chanceAt[edge]] * this.after(edge);
      leaving += chances[chanceAt[edge]];
    }
    this.of[node] = leaving === 0 ? 0 : sum / leaving;
  }

  private evaluateMany({ from, to }: View, members: Int32Array): void {
    const { target, chances, chanceAt } = this.graph;
    const { rows, system, of } = this;
    let edges = 0;
    members.forEach((node, row) => {
      rows[node] = row + 1;
      edges += to[node] - from[node];
    });
    system.resize(members.length, edges);
    const { starts, columns, weights, b, x } = system;
    let terms = 0;
    members.forEach((node, row) => {
      b[row] = 0;
      x[row] = of[node];
      for (let edge = from[node]; edge < to[node]; edge++) {
        const next = target[edge];
        if (next >= 0 && rows[next] > 0) {
          columns[terms] = rows[next] - 1;
          weights[terms++] = chances[chanceAt[edge]];
        } else {
          b[row] += chances[chanceAt[edge]] * this.at(next);
        }
      }
      starts[row + 1] = terms;
    });
    const paysNothing = b.subarray(0, members.length).every((pay) => pay === 0);
    if (!paysNothing) system.solve(measure);
    members.forEach((node, row) => {
      of[node] = paysNothing ? 0 : x[row];
      rows[node] = 0;
    });
  }
}
