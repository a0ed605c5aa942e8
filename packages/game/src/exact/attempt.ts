// One attempt at a game: it explores the graph, cut off at some chance, and solves it.
import type { TaskContext } from '@oddsmith/kit';
import { withCommas } from '@oddsmith/rng/figures';
import { Comparison, type Sampled } from '../explore/comparison.js';
import { Encoder } from '../explore/encode.js';
import { Explorer } from '../explore/explore.js';
import { explain, Fault } from '../rules/faults.js';
import type { Referee } from '../rules/referee.js';
import { Analysis } from '../solve/analysis.js';
import type { Ending } from '../solve/forward.js';
import { CUT, endOf } from '../solve/graph.js';
import { TooTangled } from '../solve/linear.js';
import { isEndless, Unsettled } from '../solve/values.js';
import { aimlessFault, areAimless, doChoicesMatter, stakesOf, type Survey } from './aims.js';
import { checkSize, exploring, tooManyStates } from './size.js';

export const PROMISED_BOUND = 1e-9;
const WORK_AT_A_TIME = 4096;
/** An answer is first tried for after so many states, if little is known to reach the rest. */
const FIRST_TRY = 4096;
const NEGLIGIBLE_REST = 1e-14;
/** It is also tried for where states lie this many times deeper than any sampled game went. */
const FAR_DEEPER = 4;
/** A game that has only ended in numbers after so much work has no outcome of its chooser's name. */
const AIMLESS_WORK = 1e6;
/** Sampled steps that are compared with copies: before exploring, and at most after it. */
const COMPARED = { first: 200, least: 1000, most: 20_000 };
/** While exploring, progress is told after so much work. */
const REPORT_WORK = 1e5;

export interface Wanted {
  /** An ending for each option of the first choice. */
  readonly advice?: boolean;
  /** A way to find every choice again. */
  readonly policy?: boolean;
}

export interface Answer {
  readonly explorer: Explorer;
  readonly analysis: Analysis;
  readonly start: number;
  readonly ending: Ending;
  /** By option of the first choice. One that gains or loses without end has no bound. */
  readonly options: { readonly ending: Ending; readonly isEndless: boolean }[];
  readonly errorBound: number;
}

export class Attempt {
  readonly explorer: Explorer;
  private readonly comparison: Comparison;
  private start = CUT;
  private options: number[] = [];
  private done = 0;
  private nextReport = 0;

  constructor(
    private readonly referee: Referee,
    private readonly survey: Survey,
    private readonly context: TaskContext,
    private readonly wanted: Wanted,
    private readonly negligible: number,
  ) {
    this.explorer = new Explorer(referee, new Encoder(), negligible, Boolean(wanted.policy));
    this.comparison = new Comparison(referee, this.explorer.encoder);
    for (const who of survey.optimal) this.explorer.choosers.sideOf(who);
  }

  /** Undefined if exploring takes more than `mostWork`. */
  run(mostWork: number): Answer | undefined {
    const { explorer } = this;
    const sampled = exploring(explorer, () => this.begin(mostWork));
    let nextTry = FIRST_TRY;
    let boundBefore = Infinity;
    let isAimChecked = false;
    for (;;) {
      exploring(explorer, () => explorer.advance(WORK_AT_A_TIME));
      if (explorer.work > mostWork) return undefined;
      checkSize(explorer, this.context.mostBytes);
      if (explorer.isDone) return this.checked(this.answer((done) => this.report(done)));
      this.reportExploring();
      if (!isAimChecked && explorer.work > AIMLESS_WORK) this.refuseAimlessEarly();
      isAimChecked = explorer.work > AIMLESS_WORK;
      if (explorer.explored < nextTry) continue;
      nextTry = 4 * explorer.explored;
      if (!this.mayBeEnough(sampled)) continue;
      const early = this.answer(() => {});
      const isDeepEnough = early.ending.chances[endOf(CUT)] <= 1e6 * this.negligible;
      if (early.errorBound <= PROMISED_BOUND / 10 && isDeepEnough) return this.checked(early);
      // Where going deeper hardly helps, the next try can wait.
      if (early.errorBound > boundBefore / 8) nextTry *= 4;
      boundBefore = early.errorBound;
    }
  }

  private begin(mostWork: number): Sampled {
    const { explorer } = this;
    const sampled = this.comparison.run(COMPARED.first);
    explorer.mostWork = mostWork;
    this.start = explorer.begin();
    if (this.wanted.advice && this.start >= 0)
      this.options = explorer.openFirstChoice(this.start) ?? [];
    return sampled;
  }

  /** Some games have no last state, but ever less chance of going further. */
  private mayBeEnough({ longest }: Sampled): boolean {
    const { explorer } = this;
    if (explorer.unexploredChance() < NEGLIGIBLE_REST) return true;
    // That chance counts every option as taken, so it may stay high although no good play goes there.
    return explorer.choosers.names.length > 0 && explorer.depth > FAR_DEEPER * longest;
  }

  private refuseAimlessEarly(): void {
    const { explorer } = this;
    const areNumbers =
      explorer.outcomes.length > 1 && explorer.outcomes.every((one) => typeof one !== 'string');
    if (areNumbers && areAimless(explorer, this.survey)) this.refuse(aimlessFault(explorer));
  }

  private answer(onProgress: (done: number) => void): Answer {
    const { explorer, start } = this;
    const { graph, outcomes, choosers } = explorer;
    const stakes = choosers.names.length > 0 ? stakesOf(explorer, choosers.names[0]) : undefined;
    const limits = { spareBytes: checkSize(explorer, this.context.mostBytes), onProgress };
    return this.solving(() => {
      const analysis = new Analysis(graph, outcomes.length, stakes, limits);
      const valueAt = (target: number): number => analysis.values?.at(target) ?? 0;
      if (isEndless(valueAt(start))) this.refuseEndless(valueAt(start));
      const ending = analysis.endingFrom(start);
      const options = this.options.map((node) => ({
        // Only the chances and means of an option are needed, and its visits would fill the memory.
        ending: { ...analysis.endingFrom(node), visits: new Float64Array(0) },
        isEndless: isEndless(valueAt(node)),
      }));
      // Stakes that grow as fast as their chances shrink may be worth anything beyond a cut.
      const beyondCuts =
        (stakes?.cutWorth ?? 0) > 1 ? explorer.cutChance * (stakes?.cutWorth ?? 0) : 0;
      const errorBound = options
        .filter((option) => !option.isEndless)
        .reduce((most, option) => Math.max(most, option.ending.errorBound), ending.errorBound);
      return {
        explorer,
        analysis,
        start,
        ending,
        options,
        errorBound: Math.max(errorBound, beyondCuts, Number.EPSILON),
      };
    });
  }

  /** The last checks, which only the answer that is given needs. */
  private checked(answer: Answer): Answer {
    const { explorer, comparison } = this;
    const { work } = explorer;
    const steps = Math.min(COMPARED.most, 50 * work, COMPARED.least + work / 4000);
    exploring(explorer, () => {
      comparison.run(steps);
      comparison.holdTo(explorer);
    });
    const limits = { spareBytes: Infinity, onProgress: () => {} };
    if (areAimless(explorer, this.survey) && this.solving(() => doChoicesMatter(explorer, limits)))
      this.refuse(aimlessFault(explorer));
    return answer;
  }

  private solving<T>(work: () => T): T {
    try {
      return work();
    } catch (error) {
      if (error instanceof TooTangled) throw tooManyStates(this.explorer);
      if (!(error instanceof Unsettled)) throw error;
      const text =
        'A score can go up and down without end, in a game that the choosers need never finish, so no best mean can be proved. Give the game a limit, such as on its turns.';
      return this.refuse(new Fault(text, 'step'));
    }
  }

  private refuseEndless(value: number): never {
    const [first, second] = this.explorer.choosers.names;
    const gain = this.referee.scorers.length > 0 ? 'score' : 'payoff';
    const whose =
      second === undefined
        ? `The ${gain} of ${first}`
        : `The lead of ${value > 0 ? first : second}`;
    const text =
      value > 0 || second !== undefined
        ? `${whose} can grow without end, so there is no best play. Give the game a limit, such as on its turns.`
        : `${whose} may fall without end, however they play, since the game may never end. See what outcome returns.`;
    this.refuse(new Fault(text, 'step'));
  }

  private refuse(fault: Fault): never {
    throw explain(fault, this.referee.places);
  }

  /** How much is left cannot be known, so no share is done yet. */
  private reportExploring(): void {
    const { work, states } = this.explorer;
    if (work < this.nextReport) return;
    this.nextReport = work + REPORT_WORK;
    this.context.onProgress(0);
    this.context.onFound?.(`${withCommas(states)} states found`);
  }

  private report(done: number): void {
    if (done < this.done + 0.002) return;
    this.done = done;
    this.context.onProgress(done);
  }
}
