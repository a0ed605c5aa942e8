// A trap is a set of nodes in which one chooser can keep the game for ever.
import type { Graph, Side } from './graph.js';

export class TrapFinder {
  /** 1 for the nodes of the latest trap. */
  readonly isIn: Uint8Array;
  private latest: Int32Array = new Int32Array(0);

  constructor(private readonly graph: Graph) {
    this.isIn = new Uint8Array(graph.nodes);
  }

  /** The first edge of `node` that `counts` and stays in the latest trap, or -1. */
  wayToStay(node: number, counts: (node: number, edge: number) => boolean): number {
    const { from, to, target } = this.graph;
    for (let edge = from[node]; edge < to[node]; edge++) {
      if (target[edge] >= 0 && this.isIn[target[edge]] === 1 && counts(node, edge)) return edge;
    }
    return -1;
  }

  /** The largest trap for `side` among `candidates`, by the edges that `counts`. */
  find(
    candidates: Int32Array,
    side: Side,
    counts: (node: number, edge: number) => boolean,
  ): Int32Array {
    const { from, to, target, decider } = this.graph;
    const { isIn } = this;
    const canBeLeft = (node: number): boolean => {
      for (let edge = from[node]; edge < to[node]; edge++) {
        if ((target[edge] < 0 || isIn[target[edge]] === 0) && counts(node, edge)) return true;
      }
      return false;
    };
    for (const node of this.latest) isIn[node] = 0;
    for (const node of candidates) isIn[node] = 1;
    let trap = candidates.slice();
    for (let before = Infinity; trap.length < before;) {
      before = trap.length;
      let kept = 0;
      // Going both ways in turn clears a long chain in few passes.
      for (const node of trap.reverse()) {
        const isKept =
          decider[node] === side ? this.wayToStay(node, counts) >= 0 : !canBeLeft(node);
        if (isKept) trap[kept++] = node;
        else isIn[node] = 0;
      }
      trap = trap.subarray(0, kept);
    }
    this.latest = trap;
    return trap;
  }
}
