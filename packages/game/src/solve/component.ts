// The component that is being solved. What every stage asks of it is found once, in buffers that
// are used again.
//
// member  A node of the component.
// exit    An edge from a member to anything else.
import { withRoom } from './arrays.js';
import { LUCK, type Graph } from './graph.js';
import type { TrapFinder } from './traps.js';

export class Component {
  members: Int32Array = new Int32Array(0);
  /** The members at which someone chooses. */
  readonly choices: number[] = [];
  /** Each exit, and the member that it leaves. */
  readonly exits = { count: 0, edges: new Int32Array(0), nodes: new Int32Array(0) };
  /** The most that one edge between members adds to a mean. */
  largestReward = 0;
  /** Whether the choosers might keep the game among the members for ever. */
  canHold = false;
  private readonly isMember: Uint8Array;
  private readonly hasRewards: boolean;

  constructor(
    private readonly graph: Graph,
    private readonly rewards: Float64Array,
    private readonly traps: TrapFinder,
  ) {
    this.isMember = new Uint8Array(graph.nodes);
    this.hasRewards = rewards.some((reward) => reward !== 0);
  }

  enter(members: Int32Array): void {
    const { from, to, target, decider, chances, label } = this.graph;
    const { isMember, choices, rewards, hasRewards } = this;
    this.members = members;
    this.exits.count = 0;
    choices.length = 0;
    let largestReward = 0;
    for (let i = 0; i < members.length; i++) isMember[members[i]] = 1;
    for (let i = 0; i < members.length; i++) {
      const node = members[i];
      if (decider[node] !== LUCK) choices.push(node);
      for (let edge = from[node], end = to[node]; edge < end; edge++) {
        const next = target[edge];
        if (next < 0 || isMember[next] === 0) this.addExit(node, edge);
        else if (hasRewards)
          largestReward = Math.max(
            largestReward,
            chances[label[edge]] * Math.abs(rewards[label[edge]]),
          );
      }
    }
    for (let i = 0; i < members.length; i++) isMember[members[i]] = 0;
    this.largestReward = largestReward;
    this.canHold = this.traps.canHold(members);
  }

  private addExit(node: number, edge: number): void {
    const { exits } = this;
    if (exits.count === exits.edges.length) {
      exits.edges = withRoom(exits.edges, exits.count + 1);
      exits.nodes = withRoom(exits.nodes, exits.count + 1);
    }
    exits.edges[exits.count] = edge;
    exits.nodes[exits.count] = node;
    exits.count++;
  }
}
