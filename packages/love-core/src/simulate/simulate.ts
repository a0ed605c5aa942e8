import { blockStreams, isSequential } from '@oddsmith/rng';
import type { RngName, Seed, Simulation as Blocks } from '@oddsmith/rng';
import { requireOneOf, requireWhole } from '@oddsmith/rng/check';
import { cityOf, STRATEGIES, type Settings } from '../settings.js';
import type { Policy } from '../solve/policy.js';
import { OUTCOMES, solve } from '../solve/solve.js';
import { Kernel } from './kernel.js';
import { fitsTable, TableKernel } from './table-kernel.js';
import { requireTuned } from '../tuned.js';

const MODEL = 1;
const TURNS_IN_BLOCK = 2 ** 17;
/** A block's scores are tallied as a whole part and a fraction in these units, so that they add exactly. */
const FRACTIONS = 2 ** 27;

export interface SimulationSettings extends Settings {
  readonly seed: Seed;
  readonly rng?: RngName;
  /** Never changes a tally. */
  readonly engine?: 'auto' | 'scalar';
  /** For `optimal`: what `solve` found for this size and these turns, to save solving again. */
  readonly policy?: Policy;
}

/** An experiment for @oddsmith/montecarlo. A tally has `win`, `tie`, `loss` and the scores. */
export type Simulation = Blocks<
  { means: { playerScore: number; rivalScore: number } },
  'simd' | 'scalar'
>;

function split(name: string, score: number): Record<string, number> {
  return { [name]: Math.floor(score), [`${name}Fraction`]: Math.round((score % 1) * FRACTIONS) };
}

/** The strategy is `centre` by default. */
export function createSimulation(settings: SimulationSettings): Simulation {
  requireTuned();
  const { size, turns } = cityOf(settings);
  const { seed, rng = 'xoshiro', engine = 'auto' } = settings;
  const strategy = requireOneOf('The strategy', settings.strategy ?? 'centre', STRATEGIES);
  if (settings.policy && (settings.policy.size !== size || settings.policy.turns !== turns)) {
    throw new RangeError('The policy was solved for another size or number of turns.');
  }
  if (strategy === 'optimal' && settings.policy && settings.policy.strategy !== strategy) {
    throw new RangeError(
      `The policy is that of the ${settings.policy.strategy} strategy, not the optimal one.`,
    );
  }
  const streamOf = blockStreams(seed, rng);
  const blockSize = Math.floor(TURNS_IN_BLOCK / turns);
  const createKernel = (): Kernel | TableKernel => {
    if (rng === 'xoshiro' && fitsTable(size, strategy))
      return new TableKernel(size, turns, strategy, engine);
    if (strategy !== 'optimal') return new Kernel(size, turns, strategy);
    return new Kernel(size, turns, strategy, settings.policy ?? solve({ size, turns }).policy);
  };
  // Made when the first block runs: whoever only adds tallies up needs no table and no solver.
  let kernel: Kernel | TableKernel | undefined;

  return {
    model: MODEL,
    get engine() {
      return strategy === 'optimal' ? 'scalar' : (kernel ??= createKernel()).engine;
    },
    outcomes: OUTCOMES,
    blockSize,
    sequential: isSequential(rng),
    runBlock(block, trials) {
      requireWhole('The trials of a block', trials, 1, blockSize);
      kernel ??= createKernel();
      const { win, tie, playerScore, rivalScore } = kernel.play(streamOf(block), trials);
      return {
        win,
        tie,
        loss: trials - win - tie,
        ...split('playerScore', playerScore),
        ...split('rivalScore', rivalScore),
      };
    },
    summarize(tally, trials) {
      const mean = (name: string): number =>
        (tally[name] + tally[`${name}Fraction`] / FRACTIONS) / trials;
      return { means: { playerScore: mean('playerScore'), rivalScore: mean('rivalScore') } };
    },
  };
}
