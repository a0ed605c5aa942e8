// Gathers the edges of the nodes that are being built. A node within another's branch is finished
// before it, so they form a stack.
import { withRoom } from '../solve/arrays.js';
import type { Graph } from '../solve/graph.js';

/** Up to so many edges, looking through them all is quicker than a Map. */
const FEW = 16;

export class EdgeStack {
  private targets = new Int32Array(64);
  private chances = new Float64Array(64);
  /** What rounding has so far left out of each chance (Kahan's summation). */
  private lost = new Float64Array(64);
  private top = 0;
  private start = 0;
  private places: Map<number, number> | undefined;
  private readonly outer: { start: number; places: Map<number, number> | undefined }[] = [];

  open(): void {
    this.outer.push({ start: this.start, places: this.places });
    this.start = this.top;
    this.places = undefined;
  }

  /** Adds an edge of its own, as each option needs. */
  push(target: number, chance: number): void {
    if (this.top === this.targets.length) {
      this.targets = withRoom(this.targets, this.top + 1);
      this.chances = withRoom(this.chances, this.top + 1);
      this.lost = withRoom(this.lost, this.top + 1);
    }
    this.targets[this.top] = target;
    this.chances[this.top] = chance;
    this.lost[this.top] = 0;
    this.places?.set(target, this.top);
    this.top++;
  }

  /** Adds a chance to the edge to `target`, which it makes if there is none. */
  add(target: number, chance: number): void {
    const place = this.placeOf(target);
    if (place === undefined) return this.push(target, chance);
    const added = chance + this.lost[place];
    const sum = this.chances[place] + added;
    this.lost[place] = added - (sum - this.chances[place]);
    this.chances[place] = sum;
  }

  close(graph: Graph, node: number): void {
    graph.setEdges(node, this.targets, this.chances, this.start, this.top);
    this.top = this.start;
    const outer = this.outer.pop();
    this.start = outer?.start ?? 0;
    this.places = outer?.places;
  }

  private placeOf(target: number): number | undefined {
    if (this.top - this.start <= FEW) {
      for (let place = this.start; place < this.top; place++)
        if (this.targets[place] === target) return place;
      return undefined;
    }
    if (!this.places) {
      this.places = new Map();
      for (let place = this.start; place < this.top; place++)
        this.places.set(this.targets[place], place);
    }
    return this.places.get(target);
  }
}
