import { addTally, type Tally } from '@oddsmith/montecarlo';
import { quote } from './input.js';
import { refuse, type Part } from './part.js';
import { simulated, type Simulated } from './simulate.js';

function settingsOf({ request, trialsPlanned, shard }: Part): Record<string, unknown> {
  return { ...request, trials: trialsPlanned, shards: shard.count };
}

function checkAlike(part: Part, first: Part): void {
  const expected = settingsOf(first);
  for (const [name, value] of Object.entries(settingsOf(part))) {
    const [here, there] = [value, expected[name]].map((setting) => JSON.stringify(setting));
    if (here === there) continue;
    throw refuse(
      part.file,
      `is from other settings: it has ${name} ${here}, and ${quote(first.file, Infinity)} has ${there}`,
    );
  }
}

/** Adds parts up, one at a time. With all of them, the result is that of the unsharded run. */
export function merge(parts: Iterable<Part>): Simulated {
  const files = new Map<number, string>();
  const tally: Tally = {};
  let trials = 0;
  let first: Part | undefined;
  for (const part of parts) {
    checkAlike(part, (first ??= part));
    const { index, count } = part.shard;
    const earlier = files.get(index);
    if (earlier !== undefined) {
      throw refuse(
        part.file,
        `repeats part ${index}/${count}, which came from ${quote(earlier, Infinity)}; give each part once`,
      );
    }
    files.set(index, part.file);
    addTally(tally, part.tally);
    trials += part.trials;
  }
  if (!first) throw new RangeError('There are no parts to merge.');
  const missing = Array.from({ length: first.shard.count }, (_, i) => i + 1).filter(
    (index) => !files.has(index),
  );
  const complete = missing.length === 0;
  const result = simulated(
    first.request,
    first.simulation,
    { trials: first.trialsPlanned },
    { trials, complete, tally },
  );
  return complete ? result : { ...result, missing };
}
