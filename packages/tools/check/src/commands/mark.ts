// The `mark` verb: builds each student's source, runs it as `check --run` does, and judges it.
import { blaming, messageText, type Declared, type Verb, type Work } from '@oddsmith/kit';
import { verdictWord } from './text.js';
import { unreadable, type Requirements } from '../report.js';
import type { Built } from '../run/request.js';
import type { Checker } from './checker.js';
import { feedbackFiles, markedTable, markedText, type Marked, type Submission } from './marks.js';
import { combined } from './combine.js';
import { judgeRuns, runsOf, typedInput, type Run } from './runs.js';
import { MARK, type MarkSettings } from './settings.js';

function submissionOf(
  name: string,
  runs: readonly Run[],
  { error }: Built,
  asked: Requirements,
): Submission {
  const report = error ? unreadable(asked) : combined(runs, asked);
  const { requirements, findings, review } = report;
  const submission = {
    name,
    verdict: verdictWord(report),
    requirements,
    findings,
    notes: report.notes.map(messageText),
    review,
  };
  if (error)
    return {
      ...submission,
      verdict: 'no-build',
      findings: [{ line: null, rule: 'build', message: error }],
    };
  return submission;
}

async function mark<Settings>(
  checker: Checker<Settings>,
  settings: Settings & MarkSettings,
  work: Work,
): Promise<Marked> {
  const { submissionsIn, withBuilt, feedbackWriter } = await import('#run');
  const names = submissionsIn(settings.folder, settings.feedback);
  const writeFeedback = settings.feedback
    ? feedbackWriter(settings.feedback, work.notice)
    : undefined;
  const input = await typedInput(settings, work);
  const done = new Map<string, { built: Built; runs: Run[] }>();

  const markOne = (name: string): Promise<void> =>
    withBuilt(name, settings, work.signal, async (built) => {
      const { program, obstacle } = built;
      if (obstacle) work.notice(`${name} is not marked: ${obstacle}`);
      const runs = program
        ? await runsOf(program, checker, { settings, input }, work)
        : [{ failure: `Not marked: ${obstacle}` }];
      done.set(name, { built, runs });
      work.progress(done.size / (names.length + 1));
    });
  const giveUpOn =
    (name: string) =>
    (error: Error): void => {
      if (work.signal.aborted || done.has(name)) return;
      work.notice(`${name} is not marked: ${error.message}`);
      done.set(name, { built: {}, runs: [{ failure: `Not marked: ${error.message}` }] });
    };
  const waiting = [...names];
  const markSome = async (): Promise<void> => {
    for (let name; !work.signal.aborted && (name = waiting.shift());)
      await markOne(name).catch(giveUpOn(name));
  };
  work.progress(0);
  await Promise.all(Array.from({ length: work.cores }, markSome));

  await judgeRuns(
    checker,
    settings,
    [...done.values()].flatMap(({ runs }) => runs),
    work,
  );
  const submissions = names.flatMap((name) => {
    const one = done.get(name);
    return one ? submissionOf(name, one.runs, one.built, checker.requirements) : [];
  });
  for (const one of submissions)
    writeFeedback?.(one.name, (stem) => feedbackFiles(one, done.get(one.name)?.runs ?? [], stem));
  const notReached = names.filter((name) => !done.has(name));
  return { submissions, ...(notReached.length > 0 && { notReached }) };
}

/** `name` is the name of the game. */
export function markVerb<Settings>(
  name: string,
  checker: Checker<Settings>,
): Verb<Settings & MarkSettings, Marked> {
  return {
    about: "build, run and check a whole class's programs",
    exampleSetup: `mkdir -p class && echo 'oddsmith ${name} play' > class/ann.sh`,
    example: "class --run 'sh {}' --format csv --feedback notes",
    settings: { ...checker.settings, ...MARK } as Declared<Settings & MarkSettings>,
    run: (settings, work) => blaming('FOLDER', () => mark(checker, settings, work)),
    text: markedText,
    table: (marked) => markedTable(marked, checker.requirements),
    failed: ({ submissions }) => submissions.some(({ verdict }) => verdict !== 'pass'),
  };
}
