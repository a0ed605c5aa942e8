// Proves how much one chooser could get at most against the other's policy.
//
// Give every node a ceiling that is no lower than what the ceilings one move on would give it. Then
// no way of playing can beat the ceilings. They start at the values that were found, and are raised
// until that holds, rounding included. A loop is a set of nodes that the chooser can roam for ever:
// its nodes share one ceiling, which is that of its best way out, or 0 for staying.
import { eachComponent, type ComponentFinder, type Components } from './components.js';
import { CUT, endOf, LUCK, type Graph, type Side, type View } from './graph.js';
import { TrapFinder } from './traps.js';
import type { Values } from './values.js';

/** Products that a proof may spend: a minute's worth. */
const MOST_WORK = 1e10;
/** A greater lift would loosen the bound too much. */
const MOST_LIFT = 5e-11;

class Ceilings {
  private readonly of: Float64Array;
  private readonly payoffs: Float64Array;
  /** All of the chooser's edges, and the policy's for the other. */
  private readonly view: View;
  private readonly traps: TrapFinder;
  /** For a node in a loop, a number that only its loop has. Others have 0. */
  private readonly loopOf: Int32Array;
  private work = 0;

  constructor(
    private readonly graph: Graph,
    private readonly finder: ComponentFinder,
    private readonly values: Values,
    policy: View,
    private readonly side: Side,
  ) {
    this.of = values.of.map((value) => side * value);
    this.payoffs = values.payoffs.map((payoff) => side * payoff);
    this.payoffs[endOf(CUT)] = 1;
    const opened = (own: Int32Array, all: Int32Array): Int32Array =>
      own.map((edge, node) => (graph.decider[node] === side ? all[node] : edge));
    this.view = { from: opened(policy.from, graph.from), to: opened(policy.to, graph.to) };
    this.traps = new TrapFinder(graph);
    this.loopOf = new Int32Array(graph.nodes);
  }

  at(target: number): number {
    if (this.work > MOST_WORK) return Infinity;
    return target >= 0 ? this.of[target] : this.payoffs[endOf(target)];
  }

  /** Raises a lone node, and says whether that is all it needs: whether it has no edge to itself. */
  raiseOne(node: number): boolean {
    const { from, to, target } = this.graph;
    for (let edge = from[node]; edge < to[node]; edge++) if (target[edge] === node) return false;
    this.raise(node);
    return true;
  }

  raiseMany(members: Int32Array): void {
    const loops = this.loopsAmong(members);
    this.lift(members);
    for (let hasRisen = true; hasRisen && this.work <= MOST_WORK;) {
      hasRisen = false;
      for (let i = members.length - 1; i >= 0; i--) {
        if (this.loopOf[members[i]] === 0 && this.raise(members[i])) hasRisen = true;
      }
      for (const loop of loops) if (this.raiseLoop(loop)) hasRisen = true;
    }
  }

  /** Raises a whole component by as much as its ways out were raised. That only saves sweeps. */
  private lift(members: Int32Array): void {
    const { target } = this.graph;
    let lift = 0;
    for (const node of members) {
      for (let edge = this.view.from[node]; edge < this.view.to[node]; edge++) {
        lift = Math.max(lift, this.at(target[edge]) - this.side * this.values.after(edge));
      }
    }
    if (lift <= MOST_LIFT)
      for (const node of members) this.of[node] = Math.min(1, this.of[node] + lift);
  }

  private raise(node: number): boolean {
    const { target, chances, chanceAt, decider, chanceError } = this.graph;
    const [first, end] = [this.view.from[node], this.view.to[node]];
    this.work += end - first;
    let needed = decider[node] === LUCK ? 0 : -Infinity;
    let rounding = 0;
    if (decider[node] === LUCK) {
      for (let edge = first; edge < end; edge++)
        needed += chances[chanceAt[edge]] * this.at(target[edge]);
      rounding = chanceError + (end - first + 2) * Number.EPSILON;
    } else {
      for (let edge = first; edge < end; edge++) needed = Math.max(needed, this.at(target[edge]));
    }
    // No payoff is above 1, so that ceiling always holds.
    if (Math.min(1, needed + rounding) <= this.of[node]) return false;
    // A little more than is needed, so that the raising comes to an end.
    this.of[node] = Math.min(1, needed + 3 * rounding);
    return true;
  }

  private raiseLoop(loop: Int32Array): boolean {
    const { target } = this.graph;
    let needed = 0;
    for (const node of loop) {
      needed = Math.max(needed, this.of[node]);
      for (let edge = this.view.from[node]; edge < this.view.to[node]; edge++)
        needed = Math.max(needed, this.at(target[edge]));
    }
    this.work += loop.length;
    const hasRisen = loop.some((node) => this.of[node] < needed);
    for (const node of loop) this.of[node] = needed;
    return hasRisen;
  }

  /** The largest sets that are traps and strongly connected (maximal end components). */
  private loopsAmong(members: Int32Array): Int32Array[] {
    const { view, side } = this;
    const counts = (node: number, edge: number): boolean =>
      edge >= view.from[node] && edge < view.to[node];
    const loops: Int32Array[] = [];
    const candidates = [members];
    for (let next = candidates.pop(); next; next = candidates.pop()) {
      const trap = this.traps.find(next, side, counts);
      const parts = this.finder.among(view, trap);
      if (parts.ends.length === 1) loops.push(parts.order);
      else eachComponent(parts, (first, end) => candidates.push(parts.order.subarray(first, end)));
    }
    for (const loop of loops) for (const node of loop) this.loopOf[node] = loop[0] + 1;
    return loops;
  }
}

/** Returns, for a target, the most that `side` can expect there while the other keeps to `policy`. */
export function ceilingsFor(
  graph: Graph,
  finder: ComponentFinder,
  components: Components,
  values: Values,
  policy: View,
  side: Side,
): (target: number) => number {
  const ceilings = new Ceilings(graph, finder, values, policy, side);
  const { order } = components;
  eachComponent(components, (first, end) => {
    if (end - first > 1 || !ceilings.raiseOne(order[first]))
      ceilings.raiseMany(order.subarray(first, end));
  });
  return (target) => ceilings.at(target);
}
