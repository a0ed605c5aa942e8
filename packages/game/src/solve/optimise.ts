// Finds the best option at every choice, one component at a time, by Hoffman and Karp's strategy
// iteration (1966): the second chooser answers the first's policy as well as can be, and then the
// first improves on it, until neither can gain.
import { eachComponent, type Components } from './components.js';
import { FIRST, LUCK, SECOND, type Graph, type Side, type View } from './graph.js';
import { TrapFinder } from './traps.js';
import type { Values } from './values.js';

/** An option must be better by more than rounding can explain. */
const LEAST_GAIN = 5e-14;
/** Sweeps of best guesses, and then rounds in which both improve at once. Both only save time. */
const GUESSING_SWEEPS = 6;
const JOINT_ROUNDS = 8;
/** Past this, rounding is what keeps the policy changing. The proof then shows how good it is. */
const MOST_ROUNDS = 2000;

export function take({ from, to }: View, node: number, edge: number): void {
  from[node] = edge;
  to[node] = edge + 1;
}

class Optimiser {
  readonly policy: View;
  private readonly traps: TrapFinder;

  constructor(
    private readonly graph: Graph,
    private readonly values: Values,
  ) {
    this.policy = { from: graph.from.slice(0, graph.nodes), to: graph.to.slice(0, graph.nodes) };
    this.traps = new TrapFinder(graph);
    for (let node = 0; node < graph.nodes; node++) {
      if (graph.decider[node] !== LUCK) take(this.policy, node, graph.from[node]);
    }
  }

  solveOne(node: number): void {
    const { graph, values, policy } = this;
    // An option that leads straight back is worth 0 if it is taken every time, as the node is so far.
    if (graph.decider[node] !== LUCK) this.improveAt(node);
    values.evaluateOne(policy, node);
  }

  solveMany(members: Int32Array): void {
    const { graph, values, policy } = this;
    const choices = members.filter((node) => graph.decider[node] !== LUCK).reverse();
    for (let sweep = 0; choices.length > 0 && sweep < GUESSING_SWEEPS; sweep++) {
      for (let i = members.length - 1; i >= 0; i--) {
        if (graph.decider[members[i]] !== LUCK) this.improveAt(members[i]);
        values.of[members[i]] = values.meanAt(policy, members[i]);
      }
    }
    for (let round = 0; round < MOST_ROUNDS; round++) {
      values.evaluate(policy, members);
      const secondGained = this.improve(choices, SECOND);
      if (secondGained && round >= JOINT_ROUNDS) continue;
      if (!secondGained && this.stall(members, SECOND)) continue;
      const firstGained = this.improve(choices, FIRST);
      if (!secondGained && !firstGained && !this.stall(members, FIRST)) return;
    }
  }

  private improveAt(node: number): boolean {
    const { graph, values, policy } = this;
    const side = graph.decider[node];
    const before = policy.from[node];
    let best = side * values.after(before) + LEAST_GAIN;
    for (let edge = graph.from[node]; edge < graph.to[node]; edge++) {
      const value = side * values.after(edge);
      if (value <= best) continue;
      best = value;
      take(policy, node, edge);
    }
    return policy.from[node] !== before;
  }

  private improve(choices: Int32Array, side: Side): boolean {
    let hasGained = false;
    for (const node of choices) {
      if (this.graph.decider[node] === side && this.improveAt(node)) hasGained = true;
    }
    return hasGained;
  }

  /**
   * A chooser who is behind gains by keeping the game from ending, but no single option shows that.
   * This looks for a trap among the nodes where `side` is behind, and steers into it.
   */
  private stall(members: Int32Array, side: Side): boolean {
    const { graph, values, policy, traps } = this;
    const behind = members.filter((node) => side * values.of[node] < -LEAST_GAIN);
    const counts = (node: number, edge: number): boolean => {
      const decider = graph.decider[node];
      if (decider === LUCK || edge === policy.from[node]) return true;
      // While the second chooser looks for an answer, the first keeps to the policy.
      if (side === SECOND && decider === FIRST) return false;
      return Math.abs(values.after(edge) - values.of[node]) <= LEAST_GAIN;
    };
    let hasChanged = false;
    for (const node of traps.find(behind, side, counts)) {
      const next = graph.target[policy.from[node]];
      if (graph.decider[node] !== side || (next >= 0 && traps.isIn[next] === 1)) continue;
      take(policy, node, traps.wayToStay(node, counts));
      hasChanged = true;
    }
    return hasChanged;
  }
}

/** Sets every node's value under best play, and returns a policy with which each side is sure of that value. */
export function optimise(
  graph: Graph,
  components: Components,
  values: Values,
  onProgress: (done: number) => void,
): View {
  const optimiser = new Optimiser(graph, values);
  const { order } = components;
  eachComponent(components, (first, end) => {
    if (end - first === 1) optimiser.solveOne(order[first]);
    else optimiser.solveMany(order.subarray(first, end));
    if (first >> 16 !== end >> 16) onProgress(end / order.length);
  });
  return optimiser.policy;
}
