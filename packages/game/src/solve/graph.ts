// A game as a graph.
//
// node    A state, or a point within a step at which luck or an optimal chooser decides.
// edge    Leads from a node to a target. Luck's edges have chances. A chooser's are the options.
// target  A node or, if negative, an end: an outcome, or the place for all that was cut off.
// view    The edges that count. A policy is a view in which each choice has one edge.
import { withRoom } from './arrays.js';

/** Who decides at a node. The first chooser wants a high payoff, and the second a low one. */
export const LUCK = 0;
export const FIRST = 1;
export const SECOND = -1;

export type Side = typeof FIRST | typeof SECOND;

/** The end of whatever was too unlikely to follow. */
export const CUT = -1;

/** Ends are numbered from 0, which is CUT. */
export function endOf(target: number): number {
  return -1 - target;
}

export function targetOf(end: number): number {
  return -1 - end;
}

/** Each node's edges are those from `from[node]` up to, but not including, `to[node]`. */
export interface View {
  readonly from: Int32Array;
  readonly to: Int32Array;
}

const FIRST_SIZE = 1024;
const RECENT = 64;

export class Graph implements View {
  nodes = 0;
  /** Edge 0 leads to CUT. It is the only edge of a state that has not been explored. */
  edges = 1;
  from: Int32Array = new Int32Array(FIRST_SIZE);
  to: Int32Array = new Int32Array(FIRST_SIZE);
  decider: Int8Array = new Int8Array(FIRST_SIZE);
  /** Where a state's key is in the store. Other nodes have 0. */
  key: Int32Array = new Int32Array(FIRST_SIZE);
  target: Int32Array = new Int32Array(FIRST_SIZE).fill(CUT, 0, 1);
  /** Each edge's place in `chances`. Games have few different chances, so this saves memory. */
  chanceAt: Uint16Array | Uint32Array = new Uint16Array(FIRST_SIZE);
  chances: Float64Array = new Float64Array(FIRST_SIZE).fill(1, 0, 1);
  /** The most by which rounding has made one node's chances wrong, all added up. */
  chanceError = 0;
  private chanceCount = 1;
  private readonly placeOfChance = new Map<number, number>([[1, 0]]);
  /** The places of the latest node's chances, which the next node's are likely to repeat. */
  private readonly recent = new Uint32Array(RECENT);

  get bytes(): number {
    const arrays = [
      this.from,
      this.to,
      this.decider,
      this.key,
      this.target,
      this.chanceAt,
      this.chances,
    ];
    return arrays.reduce((sum, array) => sum + array.byteLength, 0);
  }

  addNode(): number {
    const node = this.nodes++;
    if (this.nodes > this.from.length) {
      this.from = withRoom(this.from, this.nodes);
      this.to = withRoom(this.to, this.nodes);
      this.decider = withRoom(this.decider, this.nodes);
      this.key = withRoom(this.key, this.nodes);
    }
    this.to[node] = 1;
    return node;
  }

  /** Gives a node the edges that `targets` and `chances` have from `start` up to `end`. */
  setEdges(
    node: number,
    targets: Int32Array,
    chances: Float64Array,
    start: number,
    end: number,
  ): void {
    const first = this.edges;
    this.edges += end - start;
    if (this.edges > this.target.length) {
      this.target = withRoom(this.target, this.edges);
      this.chanceAt = withRoom(this.chanceAt, this.edges);
    }
    for (let i = 0; i < end - start; i++) {
      const chance = chances[start + i];
      const recent = i % RECENT;
      if (this.chances[this.recent[recent]] !== chance) this.recent[recent] = this.placeOf(chance);
      this.target[first + i] = targets[start + i];
      this.chanceAt[first + i] = this.recent[recent];
    }
    this.from[node] = first;
    this.to[node] = this.edges;
  }

  private placeOf(chance: number): number {
    const known = this.placeOfChance.get(chance);
    if (known !== undefined) return known;
    const place = this.chanceCount++;
    if (place === 2 ** 16) this.chanceAt = Uint32Array.from(this.chanceAt);
    // Where chances are this many, few repeat, and remembering them all would cost more than it saves.
    if (place < 2 ** 16) this.placeOfChance.set(chance, place);
    this.chances = withRoom(this.chances, this.chanceCount);
    this.chances[place] = chance;
    return place;
  }
}
