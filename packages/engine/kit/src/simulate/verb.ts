import { checkTallySize } from '../parts/size.js';
import { runTrials, type Counted } from '@oddsmith/montecarlo';
import { withCommas } from '@oddsmith/rng/figures';
import type { Figure, Varying, Verb, Work } from '../game.js';
import { tableOf } from '../output/csv.js';
import { asPart } from '../parts/identity.js';
import type { Message } from '../settings/message.js';
import { addressOf, spanWorkers, type Job } from '../workers.js';
import { runningSettings } from './settings.js';
import { simulatedFigures, simulatedText } from './text.js';
import { shardOf, simulated } from './trials.js';
import type { Running, Simulated, Summary, Trials } from './trials.js';

interface SimulateDeclaration<
  Settings = object,
  Extra extends Summary = Summary,
  Prepared = unknown,
  Basis = unknown,
> extends Trials<Settings, Extra, Prepared, Basis> {
  /** Work that is done once, before any trial. Every thread gets its result. */
  prepare?(settings: Settings & Running, work: Work): Prepared | Promise<Prepared>;
  /** See `Verb.phrases`. */
  phrases?(data: Partial<Simulated<Extra, Basis>>): Message[];
  /** The figures for `--vary`. By default they are the outcomes' shares. */
  ownFigures?(data: Simulated<Extra, Basis>, varying?: Varying<Settings>): Figure[];
}

export function rateText(count: number, seconds: number): string {
  return `${withCommas(Math.round(Number((count / seconds).toPrecision(3))))} a second`;
}

async function prepare(
  trials: SimulateDeclaration,
  settings: Running,
  work: Work,
): Promise<unknown> {
  try {
    return await trials.prepare?.(settings, work);
  } catch (error) {
    // If interrupted here, report zero trials, unless `create` needs the prepared data.
    if (work.signal.aborted && !trials.summarizer) return undefined;
    throw error;
  }
}

async function simulate(
  trials: SimulateDeclaration,
  settings: Running,
  work: Work,
): Promise<Simulated> {
  const { command, signal } = work;
  const prepared = await prepare(trials, settings, work);
  const simulation = trials.create(settings, prepared);
  const basis = trials.basis?.(settings, prepared);
  const dataOf = (counted: Counted): Simulated =>
    simulated(trials, simulation, settings, basis, counted);
  const job: Job = {
    game: addressOf(command.game),
    verbName: command.verbName,
    settings,
    prepared,
  };
  let thrown: Error | undefined;
  let checkedTrials = 0;

  work.progress(0);
  const began = performance.now();
  const counted = await runTrials(simulation, {
    trials: settings.trials,
    shard: shardOf(settings),
    signal,
    workers: {
      start: spanWorkers(work.startWorker, (error) => (thrown ??= error)),
      job,
      // More threads than cores only cost time and memory.
      threads: Math.min(settings.threads ?? work.cores, work.cores),
      // A block size of 1 means that a game can take seconds, and Ctrl-C must not wait for it.
      only: work.workersOnly || trials.workersOnly || simulation.blockSize === 1,
    },
    onProgress: (soFar, planned) => {
      if (soFar.trials > 1.2 * checkedTrials) {
        checkTallySize(soFar.tally);
        checkedTrials = soFar.trials;
      }
      work.progress(soFar.trials / planned, { trials: soFar.trials, data: () => dataOf(soFar) });
    },
  }).catch((error: unknown) => Promise.reject(thrown ?? error));

  checkTallySize(counted.tally);
  const seconds = (performance.now() - began) / 1000;
  const speed = `${seconds.toFixed(2)} s, ${rateText(counted.trials, seconds)}, ${simulation.engine} engine`;
  const verb = counted.complete ? 'Counted' : 'Interrupted after';
  work.timing(`${verb} ${withCommas(counted.trials)} in ${speed}.`);
  const data = dataOf(counted);
  data.warnings?.forEach((warning) => work.notice(warning));
  return settings.shard ? asPart(command, data, counted.tally) : data;
}

/** A game's `simulate`, with its threads, shards, intervals, text and table. */
export function simulateVerb<Settings, Extra extends Summary, Prepared, Basis>(
  own: SimulateDeclaration<Settings, Extra, Prepared, Basis>,
): Verb<Settings & Running, Simulated<Extra, Basis>> {
  // The cast is safe: values of the game's own types are only passed back to the game.
  const trials = own as unknown as SimulateDeclaration;
  const verb: Verb<Running, Simulated> = {
    about: trials.about,
    example: trials.example,
    settings: { ...trials.settings, ...runningSettings(trials) },
    trials,
    run: (settings, work) => simulate(trials, settings, work),
    text: (data, settings, style) => simulatedText(trials, data, settings, style),
    phrases: trials.phrases,
    figures: (data, varying) =>
      trials.ownFigures?.(data, varying) ?? simulatedFigures(trials, data),
    table: (data, settings) =>
      trials.ownTable?.(data, settings) ??
      tableOf(
        data.outcomes.map((outcome) => ({ ...data, ...outcome })),
        ['name', 'count', 'share', 'low', 'high', 'trials', 'complete'],
      ),
  };
  return verb as unknown as Verb<Settings & Running, Simulated<Extra, Basis>>;
}
