// The result of `mark`: as text, as a table, and as each student's feedback.
import { columns, printable, shortened, type ResultTable } from '@oddsmith/kit';
import { counted } from '@oddsmith/rng/figures';
import type { Report, Requirements } from '../report.js';
import type { Run } from './runs.js';
import { detailLines, messagesOf, notReachedLines, type Checked } from './text.js';

const VERDICTS = ['pass', 'review', 'incomplete', 'fail', 'unreadable', 'no-build'] as const;

const LONGEST_REASON = 200;

export interface Submission extends Pick<Report, 'requirements' | 'findings' | 'review'> {
  readonly notes: readonly string[];
  readonly name: string;
  readonly verdict: (typeof VERDICTS)[number];
}

export interface Marked extends Pick<Checked, 'notReached'> {
  readonly submissions: readonly Submission[];
}

function reasonOf({ verdict, requirements, findings, notes, review }: Submission): string {
  if (verdict === 'review') return shortened(review[0], LONGEST_REASON);
  if (verdict === 'unreadable') return notes[0];
  if (verdict === 'no-build') return findings[0].message.replaceAll('\n', ' ');
  const having = (wanted: string): string[] =>
    requirements.filter(({ status }) => status === wanted).map(({ id }) => id);
  const faults = [
    ...having('broken'),
    ...findings.flatMap(({ rule }) =>
      ['crash', 'flood', 'time-limit'].includes(rule) ? rule : [],
    ),
  ];
  const parts = {
    wrong: faults,
    missing: having('missing'),
    untested: verdict === 'fail' ? [] : having('untested'),
  };
  return Object.entries(parts)
    .flatMap(([word, ids]) => (ids.length > 0 ? `${word}: ${ids.join(', ')}` : []))
    .join('; ');
}

export function markedText(marked: Marked): string[] {
  const { submissions } = marked;
  const rows = columns(
    submissions.map(({ name, verdict }) => [name, verdict]),
    2,
  );
  const counts = VERDICTS.map(
    (wanted) => `${submissions.filter(({ verdict }) => verdict === wanted).length} ${wanted}`,
  );
  return [
    '',
    ...submissions.map((one, i) =>
      `${rows[i].padEnd(Math.max(...rows.map(({ length }) => length)))}  ${reasonOf(one)}`.trimEnd(),
    ),
    '',
    `${counted(submissions.length, 'submission')}: ${counts.join(', ')}.`,
    ...notReachedLines(marked),
  ].map(printable);
}

export function markedTable(
  { submissions }: Marked,
  { ids, addedLater }: Requirements,
): ResultTable {
  const withTexts = (byRequirement: readonly string[], ...texts: string[]): string[] =>
    byRequirement.toSpliced(ids.length - addedLater.length, 0, ...texts);
  return {
    columns: ['name', 'verdict', ...withTexts(ids, 'findings', 'notes'), 'review'],
    rows: submissions.map((one) => [
      printable(one.name),
      one.verdict,
      ...withTexts(
        one.requirements.map(({ status }) => status),
        messagesOf(one),
        one.notes.join(' '),
      ),
      one.review.join(' '),
    ]),
  };
}

/** A student's feedback file, plus each run's input and output, which its line numbers cite. */
export function feedbackFiles(
  submission: Submission,
  runs: readonly Run[],
  stem: string,
): Map<string, string> {
  const { name, verdict, requirements } = submission;
  const files = new Map<string, string>();
  const saved = runs.flatMap(({ about, transcript }, i) => {
    if (!transcript) return [];
    const [input, output] = ['input', 'output'].map((what) => `${stem}.runs/${i + 1}-${what}.txt`);
    files.set(output, transcript.output);
    if (transcript.input) files.set(input, transcript.input);
    const run = about ? `The run with ${about}` : 'The run';
    return `${run} printed ${output}${transcript.input ? `, given ${input}` : ''}.`;
  });
  const lines = [
    `${name}: ${verdict}`,
    '',
    ...detailLines(submission, false),
    '',
    ...columns(
      requirements.map(({ id, status }) => [id, status]),
      2,
    ),
    ...(saved.length > 0 ? ['', ...saved] : []),
  ];
  return files.set(`${stem}.txt`, `${lines.map(printable).join('\n')}\n`);
}
