// Solves a game from its rules alone. docs/solving.md explains the method and its bound.
import type { TaskContext } from '@oddsmith/kit';
import { withCommas } from '@oddsmith/rng/figures';
import { TooWide } from '../explore/branches.js';
import { LARGEST_STATE, TooLarge } from '../explore/encode.js';
import { Explorer, MOST_BRANCHES } from '../explore/explore.js';
import { growingPart } from '../explore/growth.js';
import type { Policy } from '../explore/policy.js';
import { byRow, rowOrder, sumOf } from '../rules/outcomes.js';
import type { Referee } from '../rules/referee.js';
import type { Outcome } from '../rules/rules.js';
import { Analysis } from '../solve/analysis.js';
import type { Ending } from '../solve/forward.js';
import { CUT, endOf } from '../solve/graph.js';

export const NEVER_ENDS = 'never ends';
const PROMISED_BOUND = 1e-9;
/** A path within a step is cut below the first of these chances or, if that cuts too much, the second. */
const NEGLIGIBLE = [1e-16, 1e-24];
/** Exploring stops early to try for an answer if no more than this is known to reach the rest. */
const NEGLIGIBLE_REST = 1e-14;
const FIRST_TRY = 4096;
/** Where something was cut, outcomes less likely than this get no row. */
const NO_ROW = 1e-15;

const MOST_BYTES = 3.5e9;
const MOST_STATES = 25e6;
/** Texts and keys are on the heap, which is far smaller than memory. */
const MOST_HEAP_BYTES = 6e8;
const MOST_OUTCOMES = 1e6;
/** What solving takes for each node and edge, besides the graph: without choices, and with them. */
const SOLVING_BYTES = { node: [70, 130], edge: [6, 12] };
const RUNS_AT_A_TIME = 4096;
/** The share of the progress bar that exploring gets. */
const EXPLORING = 0.6;

export interface OwnSolved {
  readonly outcomes: { name: string; probability: number }[];
  readonly errorBound: number;
  /** Both are null if the game may never end. */
  readonly means: { readonly steps: number | null; readonly outcome?: number | null };
  readonly states: number;
  /** For each option of the first choice, the chance of the outcome that its chooser wants. */
  readonly advice?: { option: unknown; probability: number }[];
  readonly warnings?: string[];
}

interface Answer {
  readonly explorer: Explorer;
  readonly analysis: Analysis;
  readonly listed: Outcome[];
  /** From the start, and then from each option of the first choice. */
  readonly endings: Ending[];
  readonly errorBound: number;
}

function checkSize(explorer: Explorer, mostBytes: number): void {
  const { graph, store, encoder, states, outcomes } = explorer;
  const choices = Number(explorer.optimal.length > 0);
  const solving =
    graph.nodes * SOLVING_BYTES.node[choices] + graph.edges * SOLVING_BYTES.edge[choices];
  const bytes =
    graph.bytes + store.bytes.length + store.data.slots.byteLength + encoder.heapBytes + solving;
  const fits = bytes <= Math.min(MOST_BYTES, mostBytes) && encoder.heapBytes <= MOST_HEAP_BYTES;
  if (fits && states <= MOST_STATES && outcomes.length <= MOST_OUTCOMES) return;
  throw new RangeError(
    `The game has too many states to solve: over ${withCommas(states)}. ${growingPart(explorer)}`,
  );
}

/** Runs the game's code. A game that is too big is a plain RangeError, and no fault of that code. */
function exploring<T>(referee: Referee, explorer: Explorer, work: () => T): T {
  try {
    return referee.run(work);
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
      `One step has too many branches to solve: ${withCommas(MOST_BRANCHES)} is the limit. Use dice where only the total counts, or spread the draws over several steps.`,
      { cause: error },
    );
  }
}

function attempt(
  referee: Referee,
  context: TaskContext,
  negligible: number,
  wants: 'advice' | 'policy' | 'chances',
): Answer {
  const explorer = new Explorer(referee, negligible, wants === 'policy');
  const listed = referee.run(() => referee.open());
  const start = exploring(referee, explorer, () => explorer.begin());
  const options =
    wants === 'advice' && start >= 0
      ? exploring(referee, explorer, () => explorer.openFirstChoice(start))
      : undefined;
  let done = 0;
  const onProgress = (now: number): void => {
    if (now < done + 0.002) return;
    done = now;
    context.onProgress(done);
  };
  const answer = (report: (done: number) => void): Answer => {
    const wanted = explorer.optimal.map((who) => explorer.endsWantedBy(who));
    const analysis = new Analysis(explorer.graph, explorer.outcomes.length, wanted, report);
    const endings = [start, ...(options ?? [])].map((target) => analysis.endingFrom(target));
    const errorBound = endings.reduce(
      (most, ending) => Math.max(most, ending.errorBound),
      Number.EPSILON,
    );
    return { explorer, analysis, listed, endings, errorBound };
  };

  for (let nextTry = FIRST_TRY; ;) {
    exploring(referee, explorer, () => explorer.advance(RUNS_AT_A_TIME));
    if (explorer.isDone)
      return answer((solved) => onProgress(EXPLORING + (1 - EXPLORING) * solved));
    checkSize(explorer, context.mostBytes);
    // How much is left cannot be known. The share of the known states that is done stands in for it.
    onProgress(
      EXPLORING *
        (explorer.explored / explorer.states) ** 4 *
        (1 - 1 / Math.log10(10 + explorer.states)),
    );
    if (explorer.explored < nextTry) continue;
    nextTry = 4 * explorer.explored;
    // Some games have no last state, but ever less chance of going further.
    const early = explorer.unexploredChance() < NEGLIGIBLE_REST ? answer(() => {}) : undefined;
    if (early && early.errorBound <= PROMISED_BOUND / 10) return early;
  }
}

function prove(
  referee: Referee,
  context: TaskContext,
  wants: 'advice' | 'policy' | 'chances',
): Answer {
  let answer = attempt(referee, context, NEGLIGIBLE[0], wants);
  const wasCut = answer.explorer.graph.target.indexOf(CUT, 1) > 0;
  if (!(answer.errorBound <= PROMISED_BOUND) && wasCut)
    answer = attempt(referee, context, NEGLIGIBLE[1], wants);
  if (answer.errorBound <= PROMISED_BOUND) return answer;
  const steps = withCommas(Number(answer.endings[0].steps.toPrecision(2)));
  throw new RangeError(
    `No answer can be proved to within ${PROMISED_BOUND}: the best bound is ${answer.errorBound.toExponential(1)}. Rounding adds up in long games, and this one takes about ${steps} steps.`,
  );
}

function reached({ outcomes }: Explorer, { chances }: Ending): [Outcome, number][] {
  return outcomes.flatMap((outcome, end): [Outcome, number][] =>
    outcome === null ? [] : [[outcome, Math.min(1, chances[end])]],
  );
}

export function solveRules(referee: Referee, context: TaskContext, withAdvice: boolean): OwnSolved {
  const { explorer, listed, endings, errorBound } = prove(
    referee,
    context,
    withAdvice ? 'advice' : 'chances',
  );
  const [ending, ...afterOptions] = endings;
  const { choosers, firstChoice } = explorer.path;
  const all = reached(explorer, ending);
  const names = rowOrder(
    listed,
    all.map(([outcome]) => outcome),
  );
  // From a position late in the game, a chooser may have no choice left.
  if (!withAdvice) referee.checkNamed(choosers, names);

  const isCut = !explorer.isDone || ending.chances[endOf(CUT)] > 0;
  const likely = all.filter(([, chance]) => chance > (isCut ? NO_ROW : 0));
  const chances = byRow(all);
  const rows = rowOrder(
    listed,
    likely.map(([outcome]) => outcome),
  );
  const outcomes = rows.map((name) => ({ name, probability: chances.get(name) ?? 0 }));
  const mayNeverEnd = ending.never > 0;
  const mean = sumOf(all.filter(([, chance]) => chance > 0));
  const aimless = explorer.optimal.filter((who) => !names.includes(who));
  return {
    outcomes: mayNeverEnd
      ? [...outcomes, { name: NEVER_ENDS, probability: Math.min(1, ending.never) }]
      : outcomes,
    errorBound,
    means: {
      steps: mayNeverEnd ? null : ending.steps,
      ...(mean !== undefined && { outcome: mayNeverEnd ? null : mean }),
    },
    states: explorer.states,
    ...(firstChoice && {
      advice: afterOptions.map((after, i) => ({
        option: firstChoice.options[i],
        probability: byRow(reached(explorer, after)).get(firstChoice.who) ?? 0,
      })),
    }),
    ...(aimless.length > 0 && {
      warnings: aimless.map(
        (who) =>
          `No game ends in the outcome "${who}", so the chooser of that name has nothing to play for.`,
      ),
    }),
  };
}

/** With `withChances` the policy can also give hints. */
export function policyFor(referee: Referee, context: TaskContext, withChances: boolean): Policy {
  const { explorer, analysis } = prove(referee, context, 'policy');
  const { graph, store, encoder, optimal } = explorer;
  return {
    stored: store.data,
    vocabulary: encoder.vocabulary,
    options: analysis.policy.from
      .slice(0, graph.nodes)
      .map((edge, node) => edge - graph.from[node]),
    ...(withChances && {
      hints: {
        from: graph.from,
        to: graph.to,
        chances: new Map(
          optimal.map((who) => [who, analysis.chancesOf(explorer.endsWantedBy(who))]),
        ),
      },
    }),
  };
}
