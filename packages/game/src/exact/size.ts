// Refuses a game that is too big to solve, before memory runs out, and says what makes it so.
import { mention, refuseSetting, say } from '@oddsmith/kit';
import { withCommas } from '@oddsmith/rng/figures';
import { MOST_BRANCHES, TooWide } from '../chance/draw.js';
import { LARGEST_STATE, TooLarge } from '../explore/encode.js';
import type { Explorer } from '../explore/explore.js';
import { growingPart } from '../explore/growth.js';

const MOST_BYTES = 3.5e9;
const MOST_STATES = 25e6;
/** Texts, keys and scores are on the heap, which is far smaller than memory. */
const MOST_HEAP_BYTES = 6e8;
const SCORE_BYTES = 150;
const MOST_OUTCOMES = 1e6;
/** What solving takes for each node, besides the graph: without choices, and with them. */
const NODE_BYTES = { luck: 44, choices: 90 };

function memoryText(bytes: number): string {
  return bytes < 1e9 ? `${Math.ceil(bytes / 1e6)} MB` : `${(bytes / 1e9).toFixed(1)} GB`;
}

/** `mostBytes` is given where memory is what ran out. */
export function tooManyStates(explorer: Explorer, mostBytes?: number): RangeError {
  const memory = mostBytes === undefined ? '' : ` in ${memoryText(mostBytes)}`;
  return new RangeError(
    `The game has too many states to solve${memory}: over ${withCommas(explorer.states)}. ${growingPart(explorer)}`,
  );
}

/** Returns the memory that is left for solving the largest component. */
export function checkSize(explorer: Explorer, mostBytes: number): number {
  const { graph, store, choices, encoder, path, states, outcomes } = explorer;
  const heapBytes = encoder.heapBytes + SCORE_BYTES * path.scores.all.length;
  const solving = graph.nodes * NODE_BYTES[explorer.choosers.names.length > 0 ? 'choices' : 'luck'];
  const bytes = graph.bytes + store.usedBytes + choices.bytes + heapBytes + solving;
  const allowed = Math.min(MOST_BYTES, mostBytes);
  const spare = allowed - bytes;
  if (spare < 0) throw tooManyStates(explorer, allowed);
  if (heapBytes > MOST_HEAP_BYTES || states > MOST_STATES) throw tooManyStates(explorer);
  if (outcomes.length > MOST_OUTCOMES) throw tooManyOutcomes();
  const { mostSteps } = explorer.referee.settings;
  if (explorer.depth <= mostSteps) return spare;
  // Since simulate has the same limit, this is told as a fault, which does not point there.
  throw refuseSetting(
    'most-steps',
    say`The game still comes to new states after ${withCommas(mostSteps)} steps. ${growingPart(explorer)} If it does have an end so far off, raise ${mention('most-steps')}.`,
  );
}

function tooManyOutcomes(): RangeError {
  return new RangeError(
    `The game has over ${withCommas(MOST_OUTCOMES)} different outcomes. Round them, or use score where only the mean counts.`,
  );
}

/** Runs the game's code. A game that is too big is a plain RangeError, and no fault of that code. */
export function exploring<T>(explorer: Explorer, work: () => T): T {
  try {
    return explorer.referee.run(work);
  } catch (error) {
    const { cause } = error as Error;
    if (cause instanceof TooLarge) {
      throw new RangeError(
        `A state has too many values to solve: about ${withCommas(LARGEST_STATE)} is the limit. ${growingPart(explorer)}`,
        { cause: error },
      );
    }
    if (!(cause instanceof TooWide)) throw error;
    throw new RangeError(
      `One step has too many branches to solve: ${withCommas(MOST_BRANCHES)} is the limit. ${cause.advice}`,
      { cause: error },
    );
  }
}
