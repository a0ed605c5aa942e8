// How likely a chooser can make it that the game comes to a cut.
import { ComponentFinder } from './components.js';
import { CUT, endOf, FIRST, LUCK, type Graph } from './graph.js';
import { System } from './linear.js';
import { optimiseAndProve } from './optimum.js';
import { Values } from './values.js';

/** In a cycle, tiny chances would take for ever to settle. So each move may hide this much. */
const TOLERANCE = 1e-19;
/** What a million moves may hide. */
export const LEAST_REACH = 1e6 * TOLERANCE;

/** An upper bound on that chance from any of `targets`, in a graph that has one chooser. */
export function chanceToReachCut(
  graph: Graph,
  ends: number,
  targets: readonly number[],
  spareBytes: number,
): number {
  const payoffs = new Float64Array(ends);
  payoffs[endOf(CUT)] = 1;
  const stakes = {
    payoffs,
    rewards: new Float64Array(graph.labels),
    cutWorth: 1,
    tolerance: TOLERANCE,
  };
  const finder = new ComponentFinder(graph);
  const values = new Values(graph, finder, new System(spareBytes), stakes);
  const [bounds] = optimiseAndProve(graph, finder, values, [FIRST], () => {}).upperBounds;
  return Math.min(1, Math.max(...targets.map((target) => bounds.above(target))));
}

/**
 * A quick lower bound on that chance for the chooser `decider`, however the others play. It follows
 * only the edges to later nodes, so one pass is enough.
 */
export function leastReach(graph: Graph, decider: number, start: number): number {
  const { from, to, target, chances, label } = graph;
  const reach = new Float32Array(graph.nodes);
  const reachAfter = (edge: number): number =>
    target[edge] < 0 ? Number(target[edge] === CUT) : reach[target[edge]];
  for (let node = graph.nodes - 1; node >= 0; node--) {
    const own = graph.decider[node];
    let chance = own === LUCK || own === decider ? 0 : 1;
    for (let edge = from[node]; edge < to[node]; edge++) {
      if (own === LUCK) chance += chances[label[edge]] * reachAfter(edge);
      else if (own === decider) chance = Math.max(chance, reachAfter(edge));
      else chance = Math.min(chance, reachAfter(edge));
    }
    reach[node] = chance;
  }
  return reach[start] ?? 0;
}
