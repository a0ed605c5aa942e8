// The reports of `check`, as text and as a table.
import { printable, type ResultTable } from '@oddsmith/kit';
import { counted } from '@oddsmith/rng/figures';
import type { Report } from '../report.js';

export interface Checked {
  readonly files: readonly (Report & { readonly file: string })[];
}

export function verdictText({ verdict, findings }: Report): string {
  if (verdict !== 'fail') return verdict === 'pass' ? 'right, as far as it shows' : 'unreadable';
  return findings[0].line === null ? 'wrong' : `wrong at line ${findings[0].line}`;
}

export function tallyText({ files }: Checked): string {
  const count = (verdict: Report['verdict']): number =>
    files.filter((file) => file.verdict === verdict).length;
  return `${counted(files.length, 'output')}: ${count('pass')} right, ${count('fail')} wrong, ${count('unreadable')} unreadable.`;
}

function reportLines(report: Checked['files'][number]): string[] {
  const { file, findings, notes, unseen } = report;
  const told = findings.flatMap(({ line, message }, i) => [
    ...(i === 0 ? [] : [line === null ? 'Also:' : `Also at line ${line}:`]),
    ...message.split('\n'),
  ]);
  const untested =
    unseen.length > 0 && findings.length === 0
      ? [`Never put to the test: ${unseen.join('; ')}.`]
      : [];
  return [
    '',
    `${file}: ${verdictText(report)}`,
    ...[...told, ...notes, ...untested].map((line) => `  ${line}`),
  ];
}

export function checkedText(checked: Checked): string[] {
  const tally = checked.files.length > 1 ? ['', tallyText(checked)] : [];
  return [...checked.files.flatMap(reportLines), ...tally].map(printable);
}

export function checkedTable({ files }: Checked): ResultTable {
  return {
    columns: [
      'file',
      'verdict',
      'findings',
      'line',
      'rule',
      'message',
      'notes',
      'unseen',
      'rng',
      'seed',
    ],
    rows: files.map(({ file, verdict, findings, notes, unseen, generator }) => [
      printable(file),
      verdict,
      findings.length,
      findings[0]?.line ?? '',
      findings[0]?.rule ?? '',
      findings.map(({ message }) => message.replaceAll('\n', ' | ')).join(' | '),
      notes.join(' '),
      unseen.join('; '),
      generator?.rng ?? '',
      generator?.seed ?? '',
    ]),
  };
}
