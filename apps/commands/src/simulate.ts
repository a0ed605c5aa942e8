import * as football from '@oddsmith/football-core';
import * as fortune from '@oddsmith/fortune-core';
import * as love from '@oddsmith/love-core';
import {
  estimate,
  LIMITS,
  runTrials,
  type Counted,
  type Estimate,
  type Experiment,
  type Shard,
  type StartWorker,
  type Tally,
} from '@oddsmith/montecarlo';
import { createRng, isSequential } from '@oddsmith/rng';
import type { FootballSimulate } from './football.js';
import type { FortuneSimulate } from './fortune.js';
import { flag, InputError, oneOf, risingPair, whole, withCommas, type Input } from './input.js';
import type { LoveSimulate } from './love.js';

export type SimulateRequest = FortuneSimulate | LoveSimulate | FootballSimulate;

export const DEFAULT_TRIALS = { fortune: 1_000_000, love: 1_000_000, football: 10_000 } as const;

/** How much of a request to run, and on what. */
export interface Effort {
  readonly trials: number;
  readonly threads: number;
  readonly engine: 'auto' | 'scalar';
  readonly shard?: Shard;
}

/** All that a worker needs to make the simulation. */
export interface Job {
  readonly request: SimulateRequest;
  readonly engine?: Effort['engine'];
  readonly policy?: love.Policy;
}

interface Summary {
  means: Record<string, number>;
  scorelines?: football.Simulated['scorelines'];
}

export interface Simulation extends Experiment {
  readonly model: number;
  readonly engine: string;
  readonly outcomes: readonly string[];
  summarize(tally: Tally, trials: number): Summary;
}

export type Simulated = SimulateRequest &
  Summary & {
    model: number;
    trialsPlanned: number;
    trials: number;
    complete: boolean;
    outcomes: ({ name: string } & Estimate)[];
    /** In a part only. */
    shard?: Shard;
    tally?: Tally;
    /** In a merge with parts missing only. */
    missing?: number[];
  };

const shardKind = risingPair(
  /\//,
  LIMITS.shards,
  `K/N with 1 <= K <= N <= ${withCommas(LIMITS.shards)}, such as 2/8`,
);

function readShard(input: Input, { rng }: SimulateRequest): Shard | undefined {
  const pair = flag(input, 'shard', shardKind);
  if (!pair) return undefined;
  const given = `--shard ${pair.join('/')}`;
  if (isSequential(rng)) {
    throw new InputError(
      'shard',
      `${given} cannot split the one stream of --rng ${rng}; use xoshiro or seedrandom.`,
    );
  }
  if ((input.flags.seed ?? 'random') === 'random') {
    throw new InputError(
      'shard',
      `${given} needs a --seed other than random, the same for every part.`,
    );
  }
  return { index: pair[0], count: pair[1] };
}

export function readEffort(input: Input, request: SimulateRequest, cores: number): Effort {
  return {
    trials: flag(input, 'trials', whole(1, LIMITS.trials)) ?? DEFAULT_TRIALS[request.game],
    threads: flag(input, 'threads', whole(1, LIMITS.threads)) ?? Math.min(cores, LIMITS.threads),
    engine: flag(input, 'engine', oneOf(['auto', 'scalar'])) ?? 'auto',
    shard: readShard(input, request),
  };
}

export function simulationFor({ request, engine, policy }: Job): Simulation {
  if (request.game === 'fortune') return fortune.createSimulation({ ...request, engine });
  if (request.game === 'love') return love.createSimulation({ ...request, engine, policy });
  const { seed, squadRng } = request;
  const teams = squadRng ? football.drawTeams(createRng(seed, squadRng), request) : undefined;
  return football.createSimulation({ ...request, teams });
}

export function simulated(
  request: SimulateRequest,
  simulation: Simulation,
  plan: Pick<Effort, 'trials' | 'shard'>,
  { trials, complete, tally }: Counted,
): Simulated {
  const sorted = Object.fromEntries(Object.entries(tally).sort(([a], [b]) => (a < b ? -1 : 1)));
  return {
    ...request,
    model: simulation.model,
    trialsPlanned: plan.trials,
    trials,
    complete,
    outcomes: simulation.outcomes.map((name) => ({ name, ...estimate(tally[name] ?? 0, trials) })),
    ...simulation.summarize(tally, trials),
    ...(plan.shard && { shard: plan.shard, tally: sorted }),
  };
}

export interface SimulateOptions {
  readonly startWorker: StartWorker;
  /** Leave the calling thread free. */
  readonly workersOnly?: boolean;
  readonly signal?: AbortSignal;
  /** `soFar` makes the result as it stands. */
  readonly onProgress?: (counted: number, planned: number, soFar: () => Simulated) => void;
}

export async function simulate(
  job: Job,
  effort: Effort,
  options: SimulateOptions,
): Promise<{ result: Simulated; engine: string }> {
  const { startWorker: start, workersOnly, signal, onProgress } = options;
  const { trials, shard, threads, engine } = effort;
  const simulation = simulationFor({ ...job, engine });
  // Where one game fills a block it can take seconds, and Ctrl-C must not wait for it.
  const only = workersOnly || simulation.blockSize === 1;
  const resultOf = (counted: Counted): Simulated =>
    simulated(job.request, simulation, effort, counted);
  const counted = await runTrials(simulation, {
    trials,
    shard,
    signal,
    workers: { start, job: { ...job, engine }, threads, only },
    onProgress: (soFar, planned) => onProgress?.(soFar.trials, planned, () => resultOf(soFar)),
  });
  return { result: resultOf(counted), engine: simulation.engine };
}
