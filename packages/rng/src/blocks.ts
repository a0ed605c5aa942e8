import { childRng, createRng } from './create.js';
import { isSequential, resolveSeed } from './seed.js';
import type { RngName, Seed, SeededRng } from './types.js';

/**
 * The generator for each numbered block of a long run: a child stream where there are such,
 * and otherwise the one stream, whose blocks must then be asked for in order.
 */
export function blockStreams(seed: Seed, name: RngName): (block: number) => SeededRng {
  const resolved = resolveSeed(seed, name);
  if (!isSequential(name)) return (block) => childRng(resolved, block, name);
  const rng = createRng(resolved, name);
  let expected = 0;
  return (block) => {
    if (block !== expected) {
      throw new RangeError(`${name} is one stream: block ${expected} comes next, not ${block}.`);
    }
    expected++;
    return rng;
  };
}
