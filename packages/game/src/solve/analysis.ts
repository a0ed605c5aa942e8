// The answer for a graph: the best policy, and where the game then ends.
import { ceilingsFor } from './certify.js';
import { ComponentFinder } from './components.js';
import { endingFrom, type Ending } from './forward.js';
import { CUT, endOf, FIRST, SECOND, type Graph, type Side, type View } from './graph.js';
import { optimise } from './optimise.js';
import { breakTies } from './ties.js';
import { Values } from './values.js';

export class Analysis {
  readonly policy: View;
  private readonly finder: ComponentFinder;
  /** By end: 1 for the first chooser's outcome, and -1 for the second's. */
  private readonly payoffs: Float64Array;
  private readonly ceilings: [Side, (target: number) => number][] = [];

  constructor(
    private readonly graph: Graph,
    private readonly ends: number,
    /** For each optimal chooser, by end: 1 for the outcome that they want. */
    wanted: readonly Float64Array[],
    private readonly onProgress: (done: number) => void,
  ) {
    const [first, second] = wanted;
    this.finder = new ComponentFinder(graph);
    this.payoffs = first?.map((pay, end) => pay - (second?.[end] ?? 0));
    this.policy = graph;
    if (wanted.length === 0) return;

    const components = this.finder.from(graph);
    const values = new Values(graph, this.finder, this.payoffs);
    const best = optimise(graph, components, values, (done) => onProgress(0.7 * done));
    for (const side of ([FIRST, SECOND] as const).slice(0, wanted.length)) {
      this.ceilings.push([side, ceilingsFor(graph, this.finder, components, values, best, side)]);
    }
    this.policy = breakTies(graph, this.finder, values, best);
  }

  /** The bound has all that was cut, and all that a chooser could gain by playing otherwise. */
  endingFrom(target: number): Ending {
    const { graph, policy, finder, payoffs } = this;
    const before = this.ceilings.length > 0 ? 0.9 : 0;
    const ending = endingFrom(graph, policy, finder, target, this.ends, (done) =>
      this.onProgress(before + (1 - before) * done),
    );
    const payoff = payoffs
      ? ending.chances.reduce((sum, chance, end) => sum + chance * payoffs[end], 0)
      : 0;
    const gain = Math.max(
      0,
      ...this.ceilings.map(([side, ceilingAt]) => ceilingAt(target) - side * payoff),
    );
    return { ...ending, errorBound: ending.errorBound + ending.chances[endOf(CUT)] + gain };
  }

  /** By edge, the chance of an end that is `wanted`. */
  chancesOf(wanted: Float64Array): Float64Array {
    const values = new Values(this.graph, this.finder, wanted);
    values.evaluate(this.policy);
    return new Float64Array(this.graph.edges).map((_, edge) => values.after(edge));
  }
}
