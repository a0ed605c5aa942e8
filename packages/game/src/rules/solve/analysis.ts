// The answer for a graph: the best policy, and where the game then ends.
import { ceilingsFor } from './certify.js';
import { ComponentFinder } from './components.js';
import type { Explorer } from './explore.js';
import { endingFrom, type Ending } from './forward.js';
import { CUT, endOf, FIRST, SECOND, type Graph, type Side, type View } from './graph.js';
import { optimise } from './optimise.js';
import { breakTies } from './ties.js';
import { Values } from './values.js';

export class Analysis {
  readonly policy: View;
  private readonly graph: Graph;
  private readonly finder: ComponentFinder;
  /** By end: 1 for the first chooser's outcome, and -1 for the second's. */
  private readonly payoffs: Float64Array;
  private readonly ceilings: [Side, (target: number) => number][] = [];

  constructor(
    private readonly explorer: Explorer,
    private readonly onProgress: (done: number) => void,
  ) {
    const { graph, optimal } = explorer;
    const [first, second] = optimal.map((who) => this.endsOf(who));
    this.graph = graph;
    this.finder = new ComponentFinder(graph);
    this.payoffs = first?.map((pay, end) => pay - (second?.[end] ?? 0));
    this.policy = graph;
    if (optimal.length === 0) return;

    const components = this.finder.from(graph);
    const values = new Values(graph, this.finder, this.payoffs);
    const best = optimise(graph, components, values, (done) => onProgress(0.7 * done));
    for (const side of ([FIRST, SECOND] as const).slice(0, optimal.length)) {
      this.ceilings.push([side, ceilingsFor(graph, this.finder, components, values, best, side)]);
    }
    this.policy = breakTies(graph, this.finder, values, best);
  }

  /** The bound has all that was cut, and all that a chooser could gain by playing otherwise. */
  endingFrom(target: number): Ending {
    const { graph, policy, finder, payoffs } = this;
    const before = this.ceilings.length > 0 ? 0.9 : 0;
    const ending = endingFrom(
      graph,
      policy,
      finder,
      target,
      this.explorer.outcomes.length,
      (done) => this.onProgress(before + (1 - before) * done),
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

  /** By edge, the chance of the outcome that `who` wants. */
  chancesOf(who: string): Float64Array {
    const values = new Values(this.graph, this.finder, this.endsOf(who));
    values.evaluate(this.policy);
    return new Float64Array(this.graph.edges).map((_, edge) => values.after(edge));
  }

  private endsOf(who: string): Float64Array {
    return Float64Array.from(this.explorer.outcomes, (outcome) =>
      Number(outcome !== null && String(outcome) === who),
    );
  }
}
