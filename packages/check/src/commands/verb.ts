// A game's `check`: it gathers outputs from files, a pipe or running programs, and has each judged.
import { anyText, decimalOf, decode, fileNames, InputError, shortened } from '@oddsmith/kit';
import type { Declared, Game, Kind, Task, Verb, Work } from '@oddsmith/kit';
import { reportOf, unreadable, type Finding, type Output, type Report } from '../report.js';
import type { Ran } from '../run/request.js';
import { checkedTable, checkedText, type Checked } from './text.js';

export const LARGEST_OUTPUT = 20e6;
/** Outputs go to a worker in batches of about this many characters. */
const BATCH = 50e6;

export interface CheckSettings {
  readonly files: readonly string[];
  readonly run?: string;
  readonly timeLimit: number;
  /** For a game whose programs read something. */
  readonly input?: string;
}

/** What one run of a program is given to read. */
export interface Script {
  readonly input: string;
  /** Names the run in a finding, if there are several. */
  readonly about?: string;
}

export interface Checker<Settings> extends Pick<Verb, 'example' | 'exampleInput'> {
  readonly settings: Declared<Settings>;
  /** Runs in a worker. */
  readonly judge: Task<{ outputs: Output[]; settings: Settings }, Report[]>;
  scripts?(settings: Settings): Script[];
}

/** One output of a file or of a run, or why there is none. */
interface Gathered {
  readonly file: number;
  readonly about?: string;
  readonly output?: Output;
  readonly failure?: string;
  readonly finding?: Finding;
}

const secondsKind: Kind<number> = {
  allowed: 'a number of seconds from 0.1 to 3600',
  placeholder: 'SECONDS',
  parse: (text) => [decimalOf(text)].find((seconds) => seconds >= 0.1 && seconds <= 3600),
  write: String,
};

const COMMON: Declared<Omit<CheckSettings, 'input'>> = {
  files: {
    kind: fileNames,
    name: 'FILE',
    words: 'FILE...',
    about: 'the outputs or their folders',
    ifMissing: 'give at least one, or - to read a pipe.',
    field: false,
    terminalOnly: true,
  },
  run: {
    kind: {
      ...anyText('a command with {} for the file, such as "python3 {}"', 'COMMAND'),
      parse: (text) => (text.includes('{}') ? text : undefined),
    },
    about:
      'each FILE is a program, to run with this command, in which {} stands for it. It is no sandbox: the programs can do all that you can',
    field: false,
    terminalOnly: true,
  },
  timeLimit: {
    kind: secondsKind,
    default: 10,
    about: 'how long one run of a program may take',
    field: false,
    terminalOnly: true,
    validate(seconds, { settings, typed, notice }) {
      if (!settings.run && typed('timeLimit') !== undefined) notice('has no effect without --run.');
      return seconds;
    },
  },
};

function runFinding({ ending, detail, errors }: Ran, seconds: number): Finding | undefined {
  if (ending === 'done') return undefined;
  const lastWords = errors.trim().split('\n').at(-1);
  const message = {
    crash: `The program crashed: it ended with ${detail}.${lastWords ? `\nIts last words: ${shortened(lastWords, 160)}` : ''}`,
    flood: `The program was stopped after printing ${LARGEST_OUTPUT / 1e6} MB. Look for a loop that never ends, such as one that asks again at the end of input.`,
    'time-limit': `The program was stopped after ${seconds} s. Look for a loop that never ends, or raise --time-limit.`,
    unstarted: '',
  }[ending];
  return { line: null, rule: ending, message };
}

async function gather(
  name: string,
  file: number,
  scripts: readonly Script[],
  settings: CheckSettings,
  work: Work,
): Promise<Gathered[]> {
  if (!settings.run) {
    const { bytes, savedAt } = await work.files.read(name, LARGEST_OUTPUT);
    return [
      {
        file,
        output: { text: await decode(bytes), savedAt, input: scripts[0].input || undefined },
      },
    ];
  }
  const { runProgram } = await import('#run-program');
  const gathered: Gathered[] = [];
  for (const { input, about } of scripts) {
    const { run: command, timeLimit: seconds } = settings;
    const ran = await runProgram({
      command,
      file: name,
      input,
      seconds,
      mostBytes: LARGEST_OUTPUT,
      signal: work.signal,
    });
    if (ran.ending === 'unstarted')
      return [
        { file, failure: `The command could not be run: ${shortened(ran.errors.trim(), 200)}` },
      ];
    const output = {
      text: await decode(ran.bytes),
      savedAt: ran.savedAt,
      input,
      isScripted: !settings.input,
    };
    // What a flood printed is not worth reading.
    gathered.push({
      file,
      about,
      finding: runFinding(ran, seconds),
      ...(ran.ending !== 'flood' && { output }),
    });
    if (ran.ending !== 'done') break;
  }
  return gathered;
}

/** One report from those of a program's runs. A mistake that shows in several runs is given once. */
function combined(runs: readonly (Gathered & { report?: Report })[]): Report {
  const findings: Finding[] = [];
  for (const { about, report, finding } of runs) {
    const isNew = ({ rule, message }: Finding): boolean =>
      !findings.some(
        (earlier) =>
          earlier.rule === rule ||
          earlier.message.includes(message.slice(message.lastIndexOf('\n') + 1)),
      );
    const own = [...(report?.findings ?? []), ...(finding ? [finding] : [])].filter(isNew);
    findings.push(
      ...own.map((one) =>
        about ? { ...one, message: `${one.message}\nThis was in the run with ${about}.` } : one,
      ),
    );
  }
  const reports = runs.flatMap(({ report }) => report ?? []);
  const notes = [...new Set(runs.flatMap(({ report, failure }) => report?.notes ?? failure ?? []))];
  const isUnreadable = runs.some(
    ({ report, failure }) => failure ?? report?.verdict === 'unreadable',
  );
  if (isUnreadable && findings.length === 0) return unreadable(...notes);
  const unseen = reports[0]?.unseen.filter((rule) =>
    reports.every((report) => report.unseen.includes(rule)),
  );
  return reportOf({ findings, notes, unseen, generator: reports[0]?.generator });
}

async function check<Settings>(
  checker: Checker<Settings>,
  settings: Settings & CheckSettings,
  work: Work,
): Promise<Checked> {
  const names = await work.files.list(settings.files);
  const input =
    settings.input && (await decode((await work.files.read(settings.input, LARGEST_OUTPUT)).bytes));
  const scripts =
    settings.run && !input && checker.scripts
      ? checker.scripts(settings)
      : [{ input: input ?? '' }];
  const judged: (Gathered & { report?: Report })[] = [];
  let batch: Gathered[] = [];
  const judgeBatch = async (): Promise<void> => {
    const outputs = batch.flatMap(({ output }) => output ?? []);
    const reports = await work.inWorker(checker.judge, { outputs, settings });
    for (const { output, ...rest } of batch)
      judged.push({ ...rest, report: output && reports.shift() });
    batch = [];
  };
  for (const [file, name] of names.entries()) {
    work.signal.throwIfAborted();
    try {
      batch.push(...(await gather(name, file, scripts, settings, work)));
    } catch (error) {
      // One bad file never stops the rest. With no others, it is a bad argument.
      if (!(error instanceof InputError) || names.length === 1) throw error;
      batch.push({ file, failure: error.message });
    }
    if (settings.run) work.progress((file + 1) / (names.length + 1));
    if (batch.reduce((size, { output }) => size + (output?.text.length ?? 0), 0) > BATCH)
      await judgeBatch();
  }
  await judgeBatch();
  return {
    files: names.map((name, file) => ({
      file: name,
      ...combined(judged.filter((one) => one.file === file)),
    })),
  };
}

function checkVerb<Settings>(checker: Checker<Settings>): Verb<Settings & CheckSettings, Checked> {
  return {
    about: 'tell whether the output of your own program follows the rules, and where it does not',
    example: checker.example,
    exampleInput: checker.exampleInput,
    settings: { ...checker.settings, ...COMMON } as Declared<Settings & CheckSettings>,
    run: (settings, work) => check(checker, settings, work),
    text: checkedText,
    table: checkedTable,
    failed: ({ files }) => files.some(({ verdict }) => verdict !== 'pass'),
  };
}

/** The game with one more verb, `check`. */
export function withCheck<Settings>(game: Game, checker: Checker<Settings>): Game {
  return {
    ...game,
    verbs: { ...game.verbs, check: checkVerb(checker) },
    tasks: { ...game.tasks, judgeAll: checker.judge },
  };
}
