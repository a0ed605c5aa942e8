// Builds the graph of a game, breadth first from its start.
import { InputError, listed } from '@oddsmith/kit';
import { tableFor } from '../chance/table.js';
import type { Referee } from '../rules/referee.js';
import type { Outcome, Table } from '../rules/rules.js';
import { checkState } from '../rules/state.js';
import { withRoom } from '../solve/arrays.js';
import { CUT, FIRST, Graph, SECOND, targetOf } from '../solve/graph.js';
import { Path, TooWide } from './branches.js';
import { Decoder } from './decode.js';
import { EdgeStack } from './edges.js';
import { Encoder } from './encode.js';
import { ABSENT, Store } from './store.js';

export const MOST_BRANCHES = 2e7;
/** So many of the first states are tried twice, to catch a step that remembers between runs. */
const TRIED_TWICE = 64;

export class Explorer {
  readonly graph = new Graph();
  readonly store = new Store();
  readonly encoder = new Encoder();
  readonly path: Path;
  /** By end. End 0 is what was cut. */
  readonly outcomes: (Outcome | null)[] = [null];
  /** The optimal choosers, in the order that they were met. */
  readonly optimal: string[] = [];
  states = 0;
  /** States whose steps have been followed. */
  explored = 0;
  runs = 0;
  private readonly decoder = new Decoder(this.encoder.vocabulary);
  private readonly stack = new EdgeStack();
  private readonly table: Table;
  private readonly endOfOutcome = new Map<Outcome, number>();
  /** For each node, the chance that reaches it from earlier nodes: no more than all that does. */
  private inflow = new Float32Array(0);
  /** All nodes before this one are done. */
  private next = 0;
  /** The state whose step is being followed, and where the latest run of that step led. */
  private state = 0;
  private leaf = CUT;
  private runsLeft = 0;
  private roundings = 0;

  constructor(
    private readonly referee: Referee,
    negligible: number,
    /** Whether choices within a step get keys, so that a policy can find them. */
    private readonly keysChoices: boolean,
  ) {
    this.path = new Path(referee, negligible);
    this.table = tableFor(this.path);
  }

  get isDone(): boolean {
    return this.explored === this.states;
  }

  /** Adds the first state, and returns its target. */
  begin(): number {
    const start = this.targetFor(this.referee.start());
    this.inflow = withRoom(this.inflow, 1).fill(1);
    return start;
  }

  /** If the first thing in the step from `state` is a choice, the targets of its options. */
  openFirstChoice(state: number): number[] | undefined {
    const { path } = this;
    path.opensFirstChoice = true;
    this.beginStep(state);
    const targets = path.firstChoice?.options.map((_, option) => {
      this.branch(0, option);
      return this.targetAt(1);
    });
    path.opensFirstChoice = false;
    this.inflow = withRoom(this.inflow, this.graph.nodes).fill(1);
    return targets;
  }

  /** Explores until about `runs` more runs of the step are made, or nothing is left. */
  advance(runs: number): void {
    const { graph } = this;
    const until = this.runs + runs;
    for (; this.next < graph.nodes && this.runs < until; this.next++) {
      const node = this.next;
      if (graph.key[node] !== 0) {
        this.beginStep(node);
        if (this.explored++ < TRIED_TWICE) this.tryAgain();
        this.build(node, 0);
      }
      this.passOn(node);
    }
  }

  /** The chance that is known to reach the states that are not explored yet. More may. */
  unexploredChance(): number {
    let chance = 0;
    for (let node = this.next; node < this.graph.nodes; node++) chance += this.inflow[node];
    return chance;
  }

  /** By end: 1 for the outcome that is named after `who`. */
  endsWantedBy(who: string): Float64Array {
    return Float64Array.from(this.outcomes, (outcome) =>
      Number(outcome !== null && String(outcome) === who),
    );
  }

  stateAt(node: number): unknown {
    return this.decoder.decode(this.store.bytes, 4 * this.graph.key[node]);
  }

  private passOn(node: number): void {
    const { from, to, target, chances, chanceAt, nodes } = this.graph;
    if (nodes > this.inflow.length) this.inflow = withRoom(this.inflow, nodes);
    const { inflow } = this;
    const here = Math.min(1, inflow[node]);
    for (let edge = from[node]; edge < to[node]; edge++) {
      if (target[edge] > node) inflow[target[edge]] += here * chances[chanceAt[edge]];
    }
  }

  private targetFor(state: unknown): number {
    const { graph, store, encoder } = this;
    this.referee.state = state;
    const outcome = this.referee.outcomeOf(state);
    if (outcome !== undefined) return this.endFor(outcome, state);
    const length = encoder.encode(state);
    const known = store.find(encoder.words, length);
    if (known !== ABSENT) return known;
    const node = graph.addNode();
    graph.key[node] = store.add(encoder.words, length, node);
    this.states++;
    return node;
  }

  private endFor(outcome: Outcome, state: unknown): number {
    checkState(state, 'step');
    if (!this.endOfOutcome.has(outcome))
      this.endOfOutcome.set(outcome, this.outcomes.push(outcome) - 1);
    return targetOf(this.endOfOutcome.get(outcome) ?? 0);
  }

  private beginStep(state: number): void {
    this.state = state;
    this.path.length = 0;
    this.runsLeft = MOST_BRANCHES;
    this.run();
  }

  private tryAgain(): void {
    const { leaf } = this;
    const { length } = this.path;
    this.run();
    if (this.leaf !== leaf || this.path.length !== length) this.path.refuseUnsteady();
  }

  /** Runs the step once along the path, and sets `leaf`. */
  private run(): void {
    const { path, referee } = this;
    if (--this.runsLeft < 0) throw new TooWide();
    this.runs++;
    const state = this.stateAt(this.state);
    referee.state = state;
    path.beginRun();
    try {
      referee.step(state, this.table);
    } catch (error) {
      if (!path.isCut) throw error;
    }
    path.endRun();
    this.leaf = path.isCut ? CUT : this.targetFor(state);
  }

  /** Makes the path one that has `answer` at `depth`, unless it is one already. */
  private branch(depth: number, answer: number): void {
    const { path } = this;
    if (path.answers[depth] === answer) return;
    path.answers[depth] = answer;
    path.length = depth + 1;
    this.run();
  }

  /** The target that stands for all that can follow the path's first `depth` answers. */
  private targetAt(depth: number): number {
    if (depth === this.path.length) return this.leaf;
    const node = this.graph.addNode();
    this.build(node, depth);
    return node;
  }

  private build(node: number, depth: number): void {
    const { path, stack, graph } = this;
    const { chooser, count } = path.forks[depth];
    stack.open();
    if (depth < path.length && chooser !== null) {
      graph.decider[node] = this.sideOf(chooser);
      if (depth > 0 && this.keysChoices) this.keyChoice(node, depth);
      for (let option = 0; option < count; option++) {
        this.branch(depth, option);
        stack.push(this.targetAt(depth + 1), 1);
      }
    } else {
      const outer = this.roundings;
      this.roundings = 0;
      this.gather(depth, 1, 2);
      graph.chanceError = Math.max(graph.chanceError, (this.roundings * Number.EPSILON) / 2);
      this.roundings = outer;
    }
    stack.close(graph, node);
  }

  /** Adds an edge for each way that luck can go on from `depth`. Draws in a row are one node. */
  private gather(depth: number, chance: number, roundings: number): void {
    const fork = this.path.forks[depth];
    if (depth === this.path.length || fork.chooser !== null) {
      this.stack.add(this.targetAt(depth), chance);
      this.roundings += chance * roundings;
      return;
    }
    for (let answer = 0; answer < fork.count; answer++) {
      const own = fork.chanceOf(answer);
      if (own === 0) continue;
      this.branch(depth, answer);
      this.gather(depth + 1, chance * own, roundings + fork.roundings + 1);
    }
  }

  private keyChoice(node: number, depth: number): void {
    const { encoder, store } = this;
    const length = encoder.encodeChoice(this.state, this.path.answers, depth);
    if (store.find(encoder.words, length) === ABSENT) store.add(encoder.words, length, node);
  }

  private sideOf(chooser: string): number {
    const { optimal } = this;
    if (!optimal.includes(chooser)) optimal.push(chooser);
    if (optimal.length <= 2) return chooser === optimal[0] ? FIRST : SECOND;
    const text = `makes ${listed(optimal, 'and')} all optimal, and three optimal choosers have no single answer. Fix the others' strategies, as in --strategy ${optimal[0]}=optimal,random.`;
    throw new InputError([{ setting: 'strategy', subject: '--strategy', text, follows: true }]);
  }
}
