// The reports of `check`, as text and as a table.
import { messageText, printable, type ResultTable } from '@oddsmith/kit';
import { counted } from '@oddsmith/rng/figures';
import type { Report } from '../report.js';

export interface Checked {
  readonly files: readonly (Report & { readonly file: string })[];
  /** The files that a stopped command did not come to. */
  readonly notReached?: readonly string[];
}

export function verdictText({ verdict, findings, complete, requirements }: Report): string {
  if (verdict === 'unreadable') return verdict;
  if (verdict === 'fail')
    return findings[0].line === null ? 'wrong' : `wrong at line ${findings[0].line}`;
  const missing = requirements
    .filter(({ status }) => status === 'missing')
    .map(({ id }) => id.replaceAll('-', ' '));
  return complete ? 'right, as far as it shows' : `incomplete, missing: ${missing.join(', ')}`;
}

export function tallyText({ files }: Checked): string {
  const count = (verdict: Report['verdict']): number =>
    files.filter((file) => file.verdict === verdict).length;
  const right = files.filter(({ verdict, complete }) => verdict === 'pass' && complete).length;
  const incomplete = count('pass') > right ? `${count('pass') - right} incomplete, ` : '';
  return `${counted(files.length, 'output')}: ${right} right, ${incomplete}${count('fail')} wrong, ${count('unreadable')} unreadable.`;
}

export function notReachedLines({ notReached }: Pick<Checked, 'notReached'>): string[] {
  return notReached
    ? ['', `Stopped before ${notReached.length} more: ${notReached.join(', ')}.`]
    : [];
}

export function detailLines(
  {
    findings,
    notes,
    unseen = [],
  }: Pick<Report, 'findings' | 'notes'> & Partial<Pick<Report, 'unseen'>>,
  isFirstPlaced: boolean,
): string[] {
  const told = findings.flatMap(({ line, message }, i) => {
    const place = `${i === 0 ? 'Wrong' : 'Also'}${line === null ? '' : ` at line ${line}`}:`;
    return [...(i === 0 && isFirstPlaced ? [] : [place]), ...message.split('\n')];
  });
  const untested =
    unseen.length > 0 && findings.length === 0
      ? [`Never put to the test: ${unseen.join('; ')}.`]
      : [];
  return [...told, ...notes.map(messageText), ...untested];
}

export function checkedText(checked: Checked): string[] {
  const reports = checked.files.flatMap((report) => [
    '',
    `${report.file}: ${verdictText(report)}`,
    ...detailLines(report, true).map((line) => `  ${line}`),
  ]);
  const tally = checked.files.length > 1 ? ['', tallyText(checked)] : [];
  return [...reports, ...tally, ...notReachedLines(checked)].map(printable);
}

export function messagesOf({ findings }: Pick<Report, 'findings'>): string {
  return findings.map(({ message }) => message.replaceAll('\n', ' | ')).join(' | ');
}

export function checkedTable({ files }: Checked, ids: readonly string[]): ResultTable {
  const columns = 'file verdict findings line rule message notes unseen rng seed complete'.split(
    ' ',
  );
  return {
    columns: [...columns, ...ids],
    rows: files.map(
      ({ file, verdict, findings, notes, unseen, generator, complete, requirements }) => [
        printable(file),
        verdict,
        findings.length,
        findings[0]?.line ?? '',
        findings[0]?.rule ?? '',
        messagesOf({ findings }),
        notes.map(messageText).join(' '),
        unseen.join('; '),
        generator?.rng ?? '',
        generator?.seed ?? '',
        complete,
        ...requirements.map(({ status }) => status),
      ],
    ),
  };
}
