import { InputError, percent, readLovePlay, runTask } from '@oddsmith/commands';
import { advise, Match, type Policy, type Turn } from '@oddsmith/love-core';
import { createRng } from '@oddsmith/rng';
import { onInterrupt, print, withWorkers, type Context } from '../context.js';
import { decodeStream } from '../decode.js';
import { err, out } from '../streams.js';

import { titleOf } from '../text/title.js';

/** Solves each city once, and only the latest is kept. */
function policies(turns: number): (size: number) => Promise<Policy> {
  let latest: { size: number; policy: Promise<Policy> } | undefined;
  return (size) => {
    if (latest?.size !== size) {
      const policy = withWorkers((options) =>
        runTask('lovePolicy', { size, turns, strategy: 'optimal' }, options),
      );
      latest = { size, policy };
    }
    return latest.policy;
  };
}

async function hintLine(
  policy: Promise<Policy>,
  played: readonly Turn[],
  signal: AbortSignal,
): Promise<string> {
  try {
    const { point, win } = advise(await policy, played);
    return `Hint: the best point is ${point?.join(' ')}. Your chance of winning from here is ${percent(win, 2)}.`;
  } catch (error) {
    if (error instanceof InputError) return 'No hint: this game is too big to solve.';
    if (signal.aborted) return '';
    throw error;
  }
}

export async function playLove(context: Context): Promise<void> {
  const request = readLovePlay(context.input);
  const signal = onInterrupt();
  const policyOf = context.input.flags.hint === undefined ? undefined : policies(request.turns);
  if (request.size) await policyOf?.(request.size);

  const say = context.format === 'text' ? out : err;
  let said = `${titleOf(request)}\n`;
  // Lines go out together before each wait, which keeps a flood of bad input quick.
  const flush = (): void => {
    say(said);
    said = '';
  };
  const typed = decodeStream(process.stdin);
  signal.addEventListener('abort', () => process.stdin.destroy());
  const match = new Match(
    createRng(request.seed, request.rng),
    {
      tell(line) {
        if ((said += `${line}\n`).length > 65_536) flush();
      },
      async ask() {
        flush();
        try {
          return signal.aborted ? null : (await typed.next()).value;
        } catch (error) {
          if (signal.aborted) return null;
          throw error;
        }
      },
      hint: policyOf && ((size, played) => (flush(), hintLine(policyOf(size), played, signal))),
    },
    request,
  );
  try {
    const results = await match.run();
    flush();
    if (context.format !== 'text') print(context, { ...request, ...results });
  } finally {
    process.stdin.destroy();
  }
}
