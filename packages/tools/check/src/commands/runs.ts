// Runs one program on each of its game's inputs, and has the outputs judged.
import { blaming, decode, shortened, type Work } from '@oddsmith/kit';
import { unseenInAll, type Finding, type Output, type Report } from '../report.js';
import type { Program, Ran } from '../run/request.js';
import type { Checker, Script } from './checker.js';
import type { MarkSettings, RunSettings } from './settings.js';

export const LARGEST_OUTPUT = 20e6;
/** Tighter limits for optional input, since a program that refuses it often asks again for ever. */
const IF_REFUSED = { seconds: 3, mostBytes: 1e6 };
const READ_OF_FLOOD = 2e5;
/** The rarest rule comes up in about half of all runs, so a correct program needs far fewer. */
const MOST_RUNS = 12;
/** Exceptions that typically mean that a program was given input that it did not expect. */
const BAD_INPUT = /EOFError|ValueError|NoSuchElement|InputMismatch|NumberFormat|invalid_argument/;

/** One output, from a file or from a run, or the reason that there is no output. */
export interface Run extends Omit<Script, 'input'> {
  readonly output?: Output;
  /** What a program was given and printed. It is kept only for a student's feedback. */
  readonly transcript?: { readonly input: string; readonly output: string };
  readonly isOfProgram?: boolean;
  /** Whether the program was given anything to read. */
  readonly isTyped?: boolean;
  readonly failure?: string;
  /** A crash, flood or timeout, regardless of what the program printed. */
  readonly finding?: Finding;
  /** The failure may be ours: the program may have expected its input in a different form. */
  readonly mayBeOurs?: boolean;
  report?: Report;
}

/** The text of `--input`, if that is given. */
export async function typedInput(
  { input }: RunSettings,
  { files }: Work,
): Promise<string | undefined> {
  return input && decode((await blaming('input', () => files.read(input, LARGEST_OUTPUT))).bytes);
}

function findingOf(
  { ending, detail, errors, wasBusy }: Ran,
  seconds: number,
  input: string,
): Finding | undefined {
  if (ending === 'done' || ending === 'unstarted') return undefined;
  const lastWords = errors.split('\n').findLast((line) => /^\S/.test(line));
  const loop = `a loop that never ends${input && ', such as one that asks again at the end of input'}`;
  const doing = wasBusy
    ? ` It was busy: it is slow, or has ${loop}.`
    : ' It was waiting: either sleeping, or expecting input that never came.';
  const message = {
    crash: `The program crashed: it ended with ${detail}.${lastWords ? `\nIts last error message: ${shortened(lastWords, 160)}` : ''}`,
    flood: `The program was stopped after printing ${LARGEST_OUTPUT / 1e6} MB. Look for ${loop}.`,
    'time-limit': `The program was stopped after ${seconds} s, which --time-limit sets.${wasBusy === undefined ? '' : doing}`,
  }[ending];
  return { line: null, rule: ending, message };
}

async function runOf(
  program: Program,
  { input, about, mayBeRefused }: Script,
  settings: RunSettings & Pick<MarkSettings, 'feedback'>,
  { signal }: Work,
): Promise<Run> {
  const { runProgram } = await import('#run');
  const seconds = Math.min(settings.timeLimit, mayBeRefused ? IF_REFUSED.seconds : Infinity);
  const mostBytes = mayBeRefused ? IF_REFUSED.mostBytes : LARGEST_OUTPUT;
  const ran = await runProgram({ ...program, input, seconds, mostBytes, signal });
  if (ran.ending === 'unstarted')
    return { failure: `The command could not be run: ${shortened(ran.errors.trim(), 200)}` };
  // The beginning of a flood shows whether our input caused it.
  const start = ran.ending === 'flood' ? ran.bytes.subarray(0, READ_OF_FLOOD) : ran.bytes;
  const printed = await decode(start);
  const text = ran.ending === 'flood' && !input ? '' : printed;
  return {
    about,
    mayBeRefused,
    isOfProgram: true,
    isTyped: input !== '',
    output: { text, savedAt: ran.savedAt, input, isScripted: !settings.input, mayBeRefused },
    transcript: settings.feedback ? { input, output: printed } : undefined,
    finding: findingOf(ran, seconds, input),
    mayBeOurs: input !== '' && ran.ending === 'crash' && BAD_INPUT.test(ran.errors),
  };
}

/** Reruns a program while its output differs, until every rule has come up or a fault is found. */
async function withOtherLuck<Settings>(
  first: Run,
  { glance, requirements }: Checker<Settings>,
  settings: Settings,
  runAgain: (about: string) => Promise<Run>,
): Promise<Run[]> {
  const runs = [first];
  const reports: Report[] = [];
  for (let latest = first; glance && latest.output && !latest.finding && runs.length < MOST_RUNS;) {
    const report = await glance(latest.output, settings);
    reports.push(report);
    const isOpen = unseenInAll(reports).some((rule) => requirements.restingOn?.(rule));
    // A glance only finds fixed seeds, so if it found the generator, a rerun would be identical.
    if (!isOpen || report.verdict !== 'pass' || report.generator) break;
    const about = `different random numbers (run ${runs.length + 1})`;
    const isRepeat = (run: Run): boolean =>
      runs.some(({ output }) => output?.text === run.output?.text);
    latest = await runAgain(about);
    if (isRepeat(latest)) {
      // A seed from the clock changes once a second.
      await new Promise((resolve) => setTimeout(resolve, 1020 - (Date.now() % 1000)));
      latest = await runAgain(about);
    }
    if (isRepeat(latest)) break;
    runs.push(latest);
  }
  return runs.length > 1
    ? runs.with(0, { ...first, about: 'the first random numbers (run 1)' })
    : runs;
}

/** `input` is the text of `--input`, which takes the place of the game's own scripts. */
export async function runsOf<Settings>(
  program: Program,
  checker: Checker<Settings>,
  { settings, input = '' }: { settings: Settings & RunSettings; input?: string },
  work: Work,
): Promise<Run[]> {
  const runs: Run[] = [];
  for (const script of checker.scripts && !input ? checker.scripts(settings) : [{ input }]) {
    const run = await runOf(program, script, settings, work);
    if (run.failure) return [run];
    const runAgain = (about: string): Promise<Run> =>
      runOf(program, { ...script, about }, settings, work);
    runs.push(...(await withOtherLuck(run, checker, settings, runAgain)));
    // A program that hangs before it has printed anything would do so in every run.
    if (run.finding?.rule === 'time-limit' && run.output?.text === '') break;
  }
  return runs;
}

/** Gives each run its report. After an interrupt, this runs on the calling thread instead. */
export async function judgeRuns<Settings>(
  checker: Checker<Settings>,
  settings: Settings,
  runs: readonly Run[],
  work: Work,
): Promise<void> {
  const unjudged = runs.filter(({ output, report }) => output && !report);
  const argument = { outputs: unjudged.flatMap(({ output }) => output ?? []), settings };
  const isOfPrograms = unjudged.every(({ isOfProgram }) => isOfProgram);
  const reports = await work.inWorker(checker.judge, argument).catch((error: unknown) => {
    if (!work.signal.aborted || !isOfPrograms) throw error;
    return checker.judge(argument, { mostBytes: work.mostBytes, onProgress() {} });
  });
  unjudged.forEach((run, i) => Object.assign(run, { report: reports[i], output: undefined }));
}
