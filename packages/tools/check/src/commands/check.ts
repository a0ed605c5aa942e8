// The `check` verb: gathers outputs from files, a pipe or running programs, and judges each.
import {
  blaming,
  decode,
  InputError,
  messageText,
  type Declared,
  type Verb,
  type Work,
} from '@oddsmith/kit';
import type { Checker } from './checker.js';
import { combined } from './combine.js';
import { judgeRuns, LARGEST_OUTPUT, runsOf, typedInput, type Run } from './runs.js';
import { CHECK, type CheckSettings } from './settings.js';
import { checkedTable, checkedText, type Checked } from './text.js';

/** Outputs go to a worker in batches of about this many characters. */
const BATCH = 50e6;

async function check<Settings>(
  checker: Checker<Settings>,
  settings: Settings & CheckSettings,
  work: Work,
): Promise<Checked> {
  const { run: command } = settings;
  const names = await work.files.list(settings.files);
  const input = await typedInput(settings, work);
  const gather = async (file: string): Promise<Run[]> => {
    if (command) return runsOf({ command, file }, checker, { settings, input }, work);
    const { bytes, savedAt } = await work.files.read(file, LARGEST_OUTPUT);
    return [{ output: { text: await decode(bytes), savedAt, input } }];
  };

  const gathered: Run[][] = [];
  for (const name of names) {
    try {
      work.signal.throwIfAborted();
      gathered.push(await gather(name));
    } catch (error) {
      if (work.signal.aborted && command) break;
      // A bad file does not stop the others. If it is the only file, it is reported as bad input.
      if (!(error instanceof InputError) || names.length === 1) throw error;
      gathered.push([{ failure: error.message }]);
    }
    if (command) work.progress(gathered.length / (names.length + 1));
    const size = gathered.flat().reduce((sum, { output }) => sum + (output?.text.length ?? 0), 0);
    if (size > BATCH) await judgeRuns(checker, settings, gathered.flat(), work);
  }
  await judgeRuns(checker, settings, gathered.flat(), work);
  const files = gathered.map((runs, i) => ({
    file: names[i],
    ...combined(runs, checker.requirements),
  }));
  return { files, ...(files.length < names.length && { notReached: names.slice(files.length) }) };
}

export function checkVerb<Settings>(
  checker: Checker<Settings>,
): Verb<Settings & CheckSettings, Checked> {
  return {
    about: 'tell whether the output of your own program follows the rules, and where it does not',
    example: checker.example,
    exampleInput: checker.exampleInput,
    settings: { ...checker.settings, ...CHECK } as Declared<Settings & CheckSettings>,
    run: (settings, work) => blaming('FILE', () => check(checker, settings, work)),
    fields: (checked) => ({
      ...checked,
      files: checked.files.map((one) => ({ ...one, notes: one.notes.map(messageText) })),
    }),
    text: checkedText,
    table: (checked) => checkedTable(checked, checker.requirements),
    failed: ({ files }) => files.some(({ verdict }) => verdict !== 'pass'),
  };
}
