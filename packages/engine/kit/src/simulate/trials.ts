// How a game declares its simulation, and how a result is built from the tally.
import { estimate } from '@oddsmith/montecarlo';
import type { Counted, Estimate, Shard, Tally } from '@oddsmith/montecarlo';
import type { Simulation } from '@oddsmith/rng';
import type { ResultTable } from '../output/csv.js';
import type { Means, Style, Wording } from '../output/layout.js';
import type { SeedSettings } from '../settings/seed.js';
import type { Declared } from '../settings/setting.js';
import { lengthsIn, type Length } from './lengths.js';
import { weaknessOf, type Draws } from './weakness.js';

/** The settings that every `simulate` has. */
export interface Running extends SeedSettings {
  readonly trials: number;
  readonly precision?: number;
  readonly lengths: boolean;
  readonly threads?: number;
  readonly engine: 'auto' | 'scalar';
  readonly shard?: readonly [index: number, count: number];
  readonly vary?: string;
}

export interface Summary {
  readonly means: Means;
}

/** The parts of a simulation that turn a tally into a result, without running a trial. */
export interface Summarizer<Extra = Summary> extends Pick<
  Simulation<Extra>,
  'model' | 'outcomes' | 'blockSize' | 'summarize'
> {
  /** Counts the outcomes, if the tally does not store them under their own names. */
  counts?(tally: Tally, trials: number): { name: string; count: number; atLeast?: number }[];
  warnings?(tally: Tally): string[];
}

export interface Trials<
  Settings = object,
  Extra extends Summary = Summary,
  Prepared = unknown,
  Basis = unknown,
> extends Wording {
  readonly about: string;
  readonly example: string;
  readonly settings: Declared<Settings>;
  readonly defaultTrials?: number;
  /** What one trial is called. By default "game". */
  readonly noun?: string;
  /** The unit of a game's length, if lengths vary. `create` must count them if `lengths` is on. */
  readonly lengthUnit?: string;
  /** Fields of a result, at any depth, that the parts of earlier versions lack. */
  readonly laterFields?: readonly string[];
  /** No trial may run on the calling thread. */
  readonly workersOnly?: boolean;
  create(settings: Settings & Running, prepared?: Prepared): Simulation<Extra> & Summarizer<Extra>;
  /** Identifies the inputs other than settings. It is saved in JSON, and parts must agree on it. */
  basis?(settings: Settings & Running, prepared?: Prepared): Basis;
  /** Used by `merge` instead of `create`, if `create` needs the prepared data. */
  summarizer?(settings: Settings & Running, basis: Basis): Summarizer<Extra>;
  /** The random numbers that one trial uses, for warning about a weak generator. */
  draws?(settings: Settings, summary: Extra): Draws;
  /** Lines that go under the table of outcomes or, with `ownTable`, take its place. */
  details?(data: Simulated<Extra, Basis>, settings: Settings, style: Style): string[];
  /** Replaces the table of outcomes as the main table. */
  ownTable?(data: Simulated<Extra, Basis>, settings: Settings): ResultTable;
}

export type Simulated<Extra = Summary, Basis = unknown> = Extra & {
  readonly basis?: Basis;
  readonly model: number;
  readonly trialsPlanned: number;
  readonly trials: number;
  readonly complete: boolean;
  readonly outcomes: readonly ({ name: string; atLeast?: number } & Estimate)[];
  readonly lengths?: readonly Length[];
  readonly warnings?: readonly string[];
  /** `shard`, `tally` and `checksum` are present only in a part. */
  readonly shard?: Shard;
  readonly tally?: Tally;
  readonly checksum?: string;
  /** In an incomplete merge only: the parts to run again, and those of them that were stopped. */
  readonly missing?: readonly number[];
  readonly stopped?: readonly number[];
};

export function shardOf({ shard }: Running): Shard | undefined {
  return shard && { index: shard[0], count: shard[1] };
}

export function simulated(
  { draws }: Trials,
  summarizer: Summarizer,
  settings: Running,
  basis: unknown,
  { trials, complete, tally }: Counted,
): Simulated {
  const counts =
    summarizer.counts?.(tally, trials) ??
    summarizer.outcomes.map((name) => ({ name, count: tally[name] ?? 0 }));
  const summary = summarizer.summarize(tally, trials);
  const weakness = draws && weaknessOf(settings.rng, draws(settings, summary), trials);
  const warnings = [...(weakness ? [weakness] : []), ...(summarizer.warnings?.(tally) ?? [])];
  return {
    ...(basis !== undefined && { basis }),
    model: summarizer.model,
    trialsPlanned: settings.trials,
    trials,
    complete,
    outcomes: counts.map(({ name, count, ...more }) => ({
      name,
      ...estimate(count, trials),
      ...more,
    })),
    ...summary,
    ...(settings.lengths && { lengths: lengthsIn(tally) }),
    ...(warnings.length > 0 && { warnings }),
  };
}
