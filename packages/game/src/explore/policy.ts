// Optimal play as plain data, and how a game in progress finds its place in that.
import { Encoder } from './encode.js';
import { ABSENT, Store, type Stored } from './store.js';
import type { Vocabulary } from './tags.js';

export interface Policy {
  readonly stored: Stored;
  readonly vocabulary: Vocabulary;
  /** By node, the place of the option to take. */
  readonly options: Int32Array;
  /** For hints: each node's edges, and by chooser and edge, the chance of that chooser's outcome. */
  readonly hints?: {
    readonly from: Int32Array;
    readonly to: Int32Array;
    readonly chances: ReadonlyMap<string, Float64Array>;
  };
}

export class Guide {
  /** The answers of the step so far. */
  readonly answers: number[] = [];
  private readonly store: Store;
  private readonly encoder: Encoder;
  private state = ABSENT;

  constructor(private readonly policy: Policy) {
    this.store = new Store(policy.stored);
    this.encoder = new Encoder(policy.vocabulary);
  }

  beginStep(state: unknown): void {
    this.state = this.store.find(this.encoder.words, this.encoder.encode(state));
    this.answers.length = 0;
  }

  /** The first option stands in where the solver cut the game off as too unlikely. */
  best(): number {
    return this.policy.options[this.node()] ?? 0;
  }

  chances(who: string): number[] | undefined {
    const { hints } = this.policy;
    const node = this.node();
    const chances = node === ABSENT ? undefined : hints?.chances.get(who);
    return hints && chances && [...chances.subarray(hints.from[node], hints.to[node])];
  }

  private node(): number {
    const { state, answers, encoder } = this;
    if (state === ABSENT || answers.length === 0) return state;
    return this.store.find(encoder.words, encoder.encodeChoice(state, answers, answers.length));
  }
}
