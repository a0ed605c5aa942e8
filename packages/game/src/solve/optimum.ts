// Takes the components of a graph in turn, from the ends backwards. Each is optimised and then
// proved, while it is still in the processor's cache.
import { Component } from './component.js';
import { eachComponent, type ComponentFinder } from './components.js';
import type { Graph, Side, View } from './graph.js';
import { Optimiser } from './optimise.js';
import { UpperBounds } from './prove.js';
import { TrapFinder } from './traps.js';
import type { Values } from './values.js';

export interface Optimum {
  readonly policy: View;
  /** For each of the sides that were asked for. */
  readonly upperBounds: UpperBounds[];
  readonly canGoOnForEver: boolean;
}

function leadsToItself({ from, to, target }: Graph, node: number): boolean {
  for (let edge = from[node]; edge < to[node]; edge++) if (target[edge] === node) return true;
  return false;
}

/** Sets `values` too. */
export function optimiseAndProve(
  graph: Graph,
  finder: ComponentFinder,
  values: Values,
  sides: readonly Side[],
  onProgress: (done: number) => void,
  proofWork: number = Infinity,
): Optimum {
  const traps = new TrapFinder(graph, values.stakes);
  const optimiser = new Optimiser(graph, values, traps);
  const { policy } = optimiser;
  const upperBounds = sides.map(
    (side) => new UpperBounds(graph, finder, traps, values, policy, side, proofWork),
  );
  const component = new Component(graph, values.stakes.rewards, traps);
  const components = finder.from(graph);
  const { order } = components;
  let canGoOnForEver = false;
  eachComponent(components, (start, end) => {
    if (end - start === 1 && !leadsToItself(graph, order[start])) {
      optimiser.solveOne(order[start]);
      for (const bounds of upperBounds) bounds.proveOne(order[start]);
    } else {
      component.enter(order.subarray(start, end));
      canGoOnForEver ||= component.canHold;
      optimiser.solveMany(component);
      for (const bounds of upperBounds) bounds.proveMany(component);
    }
    if (start >> 14 !== end >> 14) onProgress(end / order.length);
  });
  return { policy, upperBounds, canGoOnForEver };
}
