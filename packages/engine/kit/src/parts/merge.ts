import { addTally, type Tally } from '@oddsmith/montecarlo';
import { canonicalJson } from '../digest.js';
import type { Result } from '../game.js';
import { quote, refuseFile, shortened } from '../settings/problem.js';
import { simulated, type Running, type Simulated } from '../simulate/trials.js';
import { identityOf } from './identity.js';
import type { Part } from './read.js';

function checkAlike(part: Part, first: Part): void {
  const expected = new Map(Object.entries(identityOf(first.command, first.data)));
  const other = quote(first.file, Infinity);
  for (const [name, value] of Object.entries(identityOf(part.command, part.data))) {
    const [here, there] = [value, expected.get(name)].map((one) => canonicalJson(one ?? null));
    if (here === there) continue;
    if (name === 'model')
      throw refuseFile(
        part.file,
        `has model ${here}, and ${other} has ${there}: they were made by releases that count a seed differently. Make all parts with one release`,
      );
    const reason =
      name === 'basis'
        ? `was made from other files than ${other}, or from another version of them`
        : `is from other settings: it has ${name} ${shortened(here, 200)}, and ${other} has ${shortened(there, 200)}`;
    throw refuseFile(part.file, reason);
  }
}

/** Adds up parts one at a time. If all are complete, the result equals the unsharded run's. */
export async function merge(
  parts: Iterable<Part> | AsyncIterable<Part>,
): Promise<Result<Simulated>> {
  const files = new Map<number, string>();
  const stopped = new Set<number>();
  const tally: Tally = {};
  let trials = 0;
  let first: Part | undefined;
  for await (const part of parts) {
    first ??= part;
    checkAlike(part, first);
    const { index, count } = part.data.shard;
    const earlier = files.get(index);
    if (earlier !== undefined) {
      const reason = `repeats part ${index}/${count}, which came from ${quote(earlier, Infinity)}; give each part once`;
      throw refuseFile(part.file, reason);
    }
    files.set(index, part.file);
    if (!part.data.complete) stopped.add(index);
    addTally(tally, part.data.tally);
    trials += part.data.trials;
  }
  if (!first) throw new RangeError('There are no parts to merge.');

  const indexes = Array.from({ length: first.data.shard.count }, (_, i) => i + 1);
  const missing = indexes.filter((index) => !files.has(index) || stopped.has(index));
  const complete = missing.length === 0;
  const { command, summarizer } = first;
  const counted = { trials, complete, tally };
  const data = simulated(
    first.trials,
    summarizer,
    command.settings as Running,
    first.data.basis,
    counted,
  );
  return {
    command,
    data: {
      ...data,
      ...(!complete && { missing }),
      ...(stopped.size > 0 && { stopped: missing.filter((index) => stopped.has(index)) }),
    },
  };
}
