// Warns when a run draws more numbers than its generator can safely give. See docs/seeds.md.
import type { RngName } from '@oddsmith/rng';
import { withCommas } from '@oddsmith/rng/figures';

export interface Draws {
  /** Numbers drawn in a trial, on average. */
  readonly count: number;
  /** The number of possible values of each draw, if that is constant. */
  readonly range?: number;
}

const MSVC_OUTPUTS = 2 ** 15;
/** Bit k of msvc's outputs, counted from 1, repeats after this many draws times 2^k. */
const MSVC_LOW_BITS = 2 ** 16;
/** A twentieth of the period of the 31-bit generators. */
const LONG_RUN = 1e8;
const SHORT_PERIOD = 'its whole stream has only about 2 billion';

interface Limit {
  readonly draws: number;
  readonly reason: string;
}

function msvcLimits(range: number = 2): Limit[] {
  // The largest power of two dividing `range`. A draw modulo this depends only on the low bits.
  const fromLowBits = range & -range;
  const period = MSVC_LOW_BITS * fromLowBits;
  // With `rand() % range`, this many values come from one more output than the other values do.
  const favoured = MSVC_OUTPUTS % range;
  return [
    {
      draws: fromLowBits > 1 ? period : Infinity,
      reason: `its low bits repeat after ${withCommas(period)}`,
    },
    {
      // Past this many draws, the bias adds more than 1 to a chi-square statistic.
      draws: MSVC_OUTPUTS ** 2 / (favoured * (range - favoured)),
      reason: `its ${withCommas(MSVC_OUTPUTS)} outputs do not share out evenly among ${range} values`,
    },
    { draws: LONG_RUN, reason: SHORT_PERIOD },
  ];
}

function limitsOf(rng: RngName, range?: number): Limit[] {
  if (rng === 'msvc') return msvcLimits(range);
  if (rng === 'minstd' || rng === 'macos') return [{ draws: LONG_RUN, reason: SHORT_PERIOD }];
  if (rng === 'glibc' || rng === 'dotnet')
    return [{ draws: LONG_RUN, reason: 'each follows from just two earlier ones' }];
  return [];
}

/** A warning if the generator is too short or too weak for the run. */
export function weaknessOf(
  rng: RngName,
  { count, range }: Draws,
  trials: number,
): string | undefined {
  const draws = range === 1 ? 0 : count * trials;
  const passed = limitsOf(rng, range).find((limit) => draws > limit.draws);
  if (!passed) return undefined;
  const about = withCommas(Number(draws.toPrecision(2)));
  return `${rng} is too weak for this run, which draws about ${about} numbers: ${passed.reason}. The intervals may miss the true chances; xoshiro has no such fault.`;
}
