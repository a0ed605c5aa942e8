// Searches for the generator and seed that produced a program's first rolls.
import {
  createRng,
  isSequential,
  RNG_NAMES,
  seedFault,
  type RngName,
  type SeededRng,
} from '@oddsmith/rng';

const SIDES = 6;

/** The ways in which programs turn a generator's output into a die roll from 1 to 6. */
const WAYS = {
  'its own range': (rng: SeededRng) => rng.int(1, SIDES),
  '% 6': (rng: SeededRng) => 1 + (rng.next() % SIDES),
  scaling: (rng: SeededRng) => 1 + Math.floor(rng.float() * SIDES),
};

export interface Candidate {
  readonly rng: RngName;
  readonly seed: string;
  readonly way: keyof typeof WAYS;
}

const WAY_NAMES = Object.keys(WAYS) as Candidate['way'][];
/** C's default seed, and the seed in our guides. Both are found despite an early misprint. */
const LIKELY_SEEDS = ['1', '8'];
const SMALL_SEEDS = 10_000;
const HOUR = 3600;
/** A file system may round a file's time down. */
const CLOCK_SLACK = 2;
/** How many rolls are cached for each seed, as a key to search by. */
const KEPT_ROLLS = 8;
const SEEDS_IN_BLOCK = 64;
/** Fewer rolls than this would fit some seed by luck. */
const LEAST_ROLLS = 14;
/** The likeliest generators come first, and those that are slow to seed come last. */
const NAMES = [
  ...RNG_NAMES.filter(isSequential),
  ...RNG_NAMES.filter((name) => !isSequential(name)).reverse(),
];

/** Returns a function that rolls two dice. */
export function rollerFor({ rng, seed, way }: Candidate): () => number {
  const generator = createRng(seed, rng);
  const die = WAYS[way];
  return () => die(generator) + die(generator);
}

function keyOf(roll: () => number): number {
  let key = 0;
  for (let i = 0; i < KEPT_ROLLS; i++) key = 11 * key + roll() - 2;
  return key;
}

/** Seeding is slow, so each seed's outputs are recorded once and replayed for each of `WAYS`. */
class FirstRolls {
  private readonly blocks = new Map<number, Int32Array>();
  private readonly playback: SeededRng;
  private readonly outputs: number[] = [];
  private source: SeededRng;
  private used = 0;

  constructor(private readonly name: RngName) {
    this.source = createRng(0, name);
    const next = (): number => (this.outputs[this.used++] ??= this.source.next());
    this.playback = Object.assign(createRng(0, name), { next });
  }

  /** The keys of a block's seeds in order, with one key per seed for each of `WAYS`. */
  keysOf(block: number): Int32Array {
    let keys = this.blocks.get(block);
    if (!keys) {
      const seeds = Array.from({ length: SEEDS_IN_BLOCK }, (_, i) => block * SEEDS_IN_BLOCK + i);
      keys = Int32Array.from(seeds.flatMap((seed) => this.draw(seed)));
      this.blocks.set(block, keys);
    }
    return keys;
  }

  private draw(seed: number): number[] {
    this.source = createRng(seed, this.name);
    this.outputs.length = 0;
    return WAY_NAMES.map((way) => {
      // seedrandom does not make its floats from `next()`, so they cannot be replayed.
      if (this.name === 'seedrandom' && way === 'scaling')
        return keyOf(rollerFor({ rng: this.name, seed: String(seed), way }));
      const die = WAYS[way];
      this.used = 0;
      return keyOf(() => die(this.playback) + die(this.playback));
    });
  }
}

/** Cached across outputs, so checking a folder is much faster than checking each file alone. */
const firstRolls = new Map<RngName, FirstRolls>();

/** Every generator and way for one seed, without the generators that cannot take it. */
export function candidatesFor(seed: string): Candidate[] {
  return NAMES.filter((rng) => !seedFault(seed, rng)).flatMap((rng) =>
    WAY_NAMES.map((way) => ({ rng, seed, way })),
  );
}

/** Whether the candidate rolls these totals. Given enough rolls, one misprint is allowed. */
function gives(candidate: Candidate, totals: readonly number[]): boolean {
  const roll = rollerFor(candidate);
  let spare = totals.length >= 2 * LEAST_ROLLS ? 1 : 0;
  return totals.every((total) => roll() === total || spare-- > 0);
}

function searchFrom(
  rng: RngName,
  first: number,
  count: number,
  totals: readonly number[],
): Candidate | undefined {
  const rolls = firstRolls.get(rng) ?? new FirstRolls(rng);
  firstRolls.set(rng, rolls);
  const left = [...totals];
  const key = keyOf(() => left.shift() ?? 0);
  const start = Math.max(0, first);
  const end = Math.min(first + count, 2 ** 32);
  for (let block = Math.floor(start / SEEDS_IN_BLOCK); block * SEEDS_IN_BLOCK < end; block++) {
    const keys = rolls.keysOf(block);
    for (let at = keys.indexOf(key); at >= 0; at = keys.indexOf(key, at + 1)) {
      const seed = block * SEEDS_IN_BLOCK + Math.floor(at / WAY_NAMES.length);
      const candidate = { rng, seed: String(seed), way: WAY_NAMES[at % WAY_NAMES.length] };
      if (seed >= start && seed < end && gives(candidate, totals)) return candidate;
    }
  }
  return undefined;
}

/** A quick search, which tries only `seeds` and `LIKELY_SEEDS`. */
export function guessGenerator(
  totals: readonly number[],
  seeds: readonly string[],
): Candidate | undefined {
  if (totals.length < LEAST_ROLLS) return undefined;
  return [...seeds, ...LIKELY_SEEDS]
    .flatMap(candidatesFor)
    .find((candidate) => gives(candidate, totals));
}

/** Tries `seeds`, then 0 to 9,999, then every clock seed in the hour before `savedAt`. */
export function findGenerator(
  totals: readonly number[],
  seeds: readonly string[],
  savedAt: number,
): Candidate | undefined {
  if (totals.length < LEAST_ROLLS) return undefined;
  let found = guessGenerator(totals, seeds);
  for (const rng of NAMES) found ??= searchFrom(rng, 0, SMALL_SEEDS, totals);
  for (const rng of NAMES)
    found ??= searchFrom(rng, Math.floor(savedAt) - HOUR, HOUR + CLOCK_SLACK, totals);
  // Two generators may give the same dice. Prefer the one whose own range function gives them.
  const isOwnWay = (candidate: Candidate): boolean =>
    candidate.way === WAY_NAMES[0] && gives(candidate, totals);
  return found && (candidatesFor(found.seed).find(isOwnWay) ?? found);
}
