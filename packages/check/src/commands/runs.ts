// Runs one program on each of its game's inputs, and makes one report of all the runs.
import {
  blaming,
  decode,
  messageText,
  say,
  shortened,
  type Message,
  type Work,
} from '@oddsmith/kit';
import {
  reportOf,
  unreadable,
  type Finding,
  type Output,
  type Report,
  type Status,
} from '../report.js';
import type { Program, Ran } from '../run/request.js';
import type { Checker, Script } from './checker.js';
import type { RunSettings } from './settings.js';

export const LARGEST_OUTPUT = 20e6;
/** A program that refuses its input often asks again for ever, so it is given less. */
const IF_REFUSED = { seconds: 3, mostBytes: 1e6 };
/** Of a requirement's statuses in several runs, the first of these counts. */
const WORST_FIRST: readonly Status[] = ['broken', 'missing', 'met', 'untested'];

/** One output of a file or of a run, or why there is none. */
export interface Run extends Omit<Script, 'input'> {
  readonly output?: Output;
  readonly failure?: string;
  /** How the run went wrong, whatever it printed. */
  readonly finding?: Finding;
  report?: Report;
}

/** The text of `--input`, if that is given. */
export async function typedInput(
  { input }: RunSettings,
  { files }: Work,
): Promise<string | undefined> {
  return input && decode((await blaming('input', () => files.read(input, LARGEST_OUTPUT))).bytes);
}

export function scriptsOf<Settings>(
  { scripts }: Checker<Settings>,
  settings: Settings,
  input?: string,
): Script[] {
  return scripts && !input ? scripts(settings) : [{ input: input ?? '' }];
}

function findingOf({ ending, detail, errors, wasBusy }: Ran, seconds: number): Finding | undefined {
  if (ending === 'done' || ending === 'unstarted') return undefined;
  const lastWords = errors.split('\n').findLast((line) => /^\S/.test(line));
  const doing = wasBusy
    ? ' It was busy: look for a loop that never ends, such as one that asks again at the end of input.'
    : ' It was waiting, for input that never came or in a sleep.';
  const message = {
    crash: `The program crashed: it ended with ${detail}.${lastWords ? `\nIts last words: ${shortened(lastWords, 160)}` : ''}`,
    flood: `The program was stopped after printing ${LARGEST_OUTPUT / 1e6} MB. Look for a loop that never ends, such as one that asks again at the end of input.`,
    'time-limit': `The program was stopped after ${seconds} s, which --time-limit sets.${wasBusy === undefined ? '' : doing}`,
  }[ending];
  return { line: null, rule: ending, message };
}

export async function runsOf(
  program: Program,
  scripts: readonly Script[],
  settings: RunSettings,
  { signal }: Work,
): Promise<Run[]> {
  const { runProgram } = await import('#run');
  const runs: Run[] = [];
  for (const { input, about, mayBeRefused } of scripts) {
    const seconds = Math.min(settings.timeLimit, mayBeRefused ? IF_REFUSED.seconds : Infinity);
    const mostBytes = mayBeRefused ? IF_REFUSED.mostBytes : LARGEST_OUTPUT;
    const ran = await runProgram({ ...program, input, seconds, mostBytes, signal });
    if (ran.ending === 'unstarted')
      return [{ failure: `The command could not be run: ${shortened(ran.errors.trim(), 200)}` }];
    // What a flood printed is not worth reading.
    const text = ran.ending === 'flood' ? '' : await decode(ran.bytes);
    const output = { text, savedAt: ran.savedAt, input, isScripted: !settings.input, mayBeRefused };
    runs.push({ about, mayBeRefused, output, finding: findingOf(ran, seconds) });
    // Each further run would take as long.
    if (ran.ending === 'time-limit' || ran.ending === 'flood') break;
  }
  return runs;
}

/** Gives each run its report. Once the command is stopped, that is done here and not in a worker. */
export async function judgeRuns<Settings>(
  checker: Checker<Settings>,
  settings: Settings,
  runs: readonly Run[],
  work: Work,
): Promise<void> {
  const unjudged = runs.filter(({ output, report }) => output && !report);
  const argument = { outputs: unjudged.flatMap(({ output }) => output ?? []), settings };
  const isOfPrograms = unjudged.every(({ output }) => output?.isScripted !== undefined);
  const reports = await work.inWorker(checker.judge, argument).catch((error: unknown) => {
    if (!work.signal.aborted || !isOfPrograms) throw error;
    return checker.judge(argument, { mostBytes: work.mostBytes, onProgress() {} });
  });
  unjudged.forEach((run, i) => Object.assign(run, { report: reports[i], output: undefined }));
}

/** A mistake that shows in several runs is given once. */
function findingsOf(runs: readonly Run[]): Finding[] {
  const findings: Finding[] = [];
  for (const { about, report, finding } of runs) {
    const causeOf = ({ message }: Finding): string => message.slice(message.lastIndexOf('\n') + 1);
    const isNew = (one: Finding): boolean =>
      !findings.some(({ rule, message }) => rule === one.rule || message.includes(causeOf(one)));
    // That the output of a run that went wrong breaks off is no second fault.
    const read =
      report?.findings.filter(
        ({ rule }) => !finding || !['turns', 'games', 'rounds'].includes(rule),
      ) ?? [];
    const own = [...read, ...(finding ? [finding] : [])].filter(isNew);
    findings.push(
      ...own.map((one) =>
        about ? { ...one, message: `${one.message}\nThis was in the run with ${about}.` } : one,
      ),
    );
  }
  return findings;
}

export function combined(all: readonly Run[], ids: readonly string[]): Report {
  const isRefused = ({ mayBeRefused, report }: Run): boolean =>
    Boolean(mayBeRefused) && report?.verdict === 'unreadable';
  const runs = all.filter((run) => !isRefused(run));
  const isRead = runs.some(({ report }) => report && report.verdict !== 'unreadable');
  const findings = findingsOf(runs);
  const notesOf = ({ about, report, failure, finding }: Run): Message[] => {
    const notes =
      finding && report?.verdict === 'unreadable' ? [] : (report?.notes ?? [failure ?? '']);
    return notes.map((note) => (about ? say`With ${about}: ${note}` : note));
  };
  const gistOf = (note: Message): string => messageText(note).replace(/^With .*?: |[\d.]+/g, '');
  const isAlike = (one: Message, other: Message): boolean => gistOf(one) === gistOf(other);
  const notes = [
    ...runs
      .flatMap(notesOf)
      .filter(
        (note, i, every) =>
          runs.length === 1 || every.findIndex((other) => isAlike(note, other)) === i,
      ),
    ...all
      .filter((run) => isRead && isRefused(run))
      .map(({ about }) => `The program seems to refuse ${about}, which is no fault.`),
  ];
  if (
    findings.length === 0 &&
    runs.some(({ report }) => (report?.verdict ?? 'unreadable') === 'unreadable')
  )
    return unreadable(ids, ...notes);

  const reports = runs.flatMap(({ report }) =>
    report && report.verdict !== 'unreadable' ? report : [],
  );
  const requirements = ids.map((id, i) => {
    // A run that may be refused is too slight to meet anything by itself.
    const statuses = runs.flatMap(({ report, mayBeRefused }) => {
      const status = report?.requirements[i].status;
      return mayBeRefused && status === 'met' ? [] : status;
    });
    return { id, status: WORST_FIRST.find((status) => statuses.includes(status)) ?? 'untested' };
  });
  const unseen = reports[0]?.unseen.filter((rule) =>
    reports.every((report) => report.unseen.includes(rule)),
  );
  const report = reportOf({
    findings,
    notes,
    unseen,
    requirements,
    generator: reports[0]?.generator,
  });
  return { ...report, complete: report.complete && reports.length > 0 };
}
