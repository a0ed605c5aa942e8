// The settings that every `simulate` has.
import { LIMITS, trialsFor } from '@oddsmith/montecarlo';
import { isSequential } from '@oddsmith/rng';
import { withCommas } from '@oddsmith/rng/figures';
import { decimalOf, numeric, oneOf, onOrOff, risingPair, whole } from '../settings/kinds.js';
import { seedSettings, RANDOM } from '../settings/seed.js';
import type { Declared, Reading } from '../settings/setting.js';
import { varySettings } from '../vary/read.js';
import type { Running, Trials } from './trials.js';
import { say, mention } from '../settings/message.js';

const DEFAULT_TRIALS = 1_000_000;
/** Roughly the best precision that the maximum number of trials can give. */
const FINEST = 1e-6;

function shareIn(text: string): number {
  const [, digits, sign] = /^(.*?)(%?)\s*$/s.exec(text) ?? [];
  // Rounding to 15 digits removes the floating-point error of dividing by 100.
  return Number((decimalOf(digits) / (sign ? 100 : 1)).toPrecision(15));
}

const precisionKind = numeric(
  { allowed: `a share from ${FINEST.toFixed(6)} to 0.5, such as 0.001 or 0.1%`, placeholder: 'P' },
  shareIn,
  (share) => share >= FINEST && share <= 0.5,
);

const shardKind = risingPair('/', LIMITS.shards, {
  allowed: `K/N with 1 <= K <= N <= ${withCommas(LIMITS.shards)}, such as 2/8`,
  placeholder: 'K/N',
});

function validateTrials(trials: number, { settings, given, refuse }: Reading<Running>): number {
  if (settings.precision === undefined) return trials;
  if (given('trials') !== undefined)
    refuse(say`cannot go with ${mention('precision')}, which chooses the trials.`);
  return trialsFor(settings.precision);
}

function validateShard(shard: Running['shard'], reading: Reading<Running>): Running['shard'] {
  const { rng } = reading.settings;
  if (shard && isSequential(rng)) {
    reading.refuse(
      say`${shard.join('/')} cannot split the one stream of ${mention('rng', rng)}; use xoshiro or seedrandom.`,
    );
  }
  if (shard && (reading.given('seed') ?? RANDOM) === RANDOM) {
    reading.refuse(
      say`${shard.join('/')} needs a ${mention('seed')} other than ${RANDOM}, the same for every part.`,
    );
  }
  return shard;
}

function validateThreads(
  threads: number | undefined,
  reading: Reading<Running>,
): number | undefined {
  const { rng } = reading.settings;
  if (threads !== undefined && threads > 1 && isSequential(rng)) {
    reading.notice(`has no effect, since ${rng} is one stream and runs on one thread.`);
  }
  return threads;
}

export function runningSettings(trials: Trials): Declared<Running> {
  const { defaultTrials = DEFAULT_TRIALS, noun = 'game', lengthUnit } = trials;
  const speedOnly = { field: false, terminalOnly: true } as const;
  return {
    ...seedSettings({ rng: 'xoshiro' }),
    trials: {
      kind: whole(1, LIMITS.trials),
      default: defaultTrials,
      about: `how many ${noun}s to run, such as 1e9`,
      label: `${noun[0].toUpperCase()}${noun.slice(1)}s`,
      field: false,
      validate: validateTrials,
    },
    precision: {
      kind: precisionKind,
      about: 'instead of --trials: enough that no interval reaches further than this, such as 0.1%',
      ...speedOnly,
    },
    lengths: {
      kind: onOrOff,
      default: false,
      about: 'add how long the games last: the median, 90%, 99% and a histogram',
      hidden: !lengthUnit,
      ...speedOnly,
      validate(wanted, { notice }) {
        if (wanted && !lengthUnit)
          notice('has no effect, since the settings fix the length of this game.');
        return wanted && Boolean(lengthUnit);
      },
    },
    ...varySettings(trials.settings),
    threads: {
      kind: whole(1, LIMITS.threads),
      about: 'the most threads to use; never changes the result (default: all cores)',
      ...speedOnly,
      validate: validateThreads,
    },
    engine: {
      kind: oneOf(['auto', 'scalar']),
      default: 'auto',
      about: 'the code that plays the games, which changes the speed and never the result',
      ...speedOnly,
    },
    shard: {
      kind: shardKind,
      about: 'run part K of N, for merge; needs --seed and --format json',
      ...speedOnly,
      validate: validateShard,
    },
  };
}
