// The reports of `check`, as text and as a table.
import { messageText, printable, type ResultTable } from '@oddsmith/kit';
import { counted } from '@oddsmith/rng/figures';
import { wordsOf, type Report, type Requirements } from '../report.js';

export interface Checked {
  readonly files: readonly (Report & { readonly file: string })[];
  /** The files that were not checked because the command was interrupted. */
  readonly notReached?: readonly string[];
}

/** Only a pass can need review: a finding is certain, so it outranks any doubt. */
export function needsLook({ verdict, review }: Report): boolean {
  return verdict === 'pass' && review.length > 0;
}

/** The headline's verdict as a single word, for a column that a teacher can sort by. */
export function verdictWord(report: Report): Report['verdict'] | 'review' | 'incomplete' {
  if (needsLook(report)) return 'review';
  return report.verdict === 'pass' && !report.complete ? 'incomplete' : report.verdict;
}

export function verdictText(report: Report): string {
  const { verdict, findings, complete, requirements } = report;
  if (verdict === 'unreadable') return verdict;
  if (verdict === 'fail')
    return findings[0].line === null ? 'wrong' : `wrong at line ${findings[0].line}`;
  const missing = requirements
    .filter(({ status }) => status === 'missing')
    .map(({ id }) => wordsOf(id));
  if (needsLook(report))
    return complete
      ? 'needs a look'
      : `needs a look, and is incomplete, missing: ${missing.join(', ')}`;
  return complete ? 'right, as far as it shows' : `incomplete, missing: ${missing.join(', ')}`;
}

export function tallyText({ files }: Checked): string {
  const count = (verdict: Report['verdict']): number =>
    files.filter((file) => file.verdict === verdict).length;
  const sure = files.filter((file) => file.verdict === 'pass' && !needsLook(file));
  const right = sure.filter(({ complete }) => complete).length;
  const incomplete = sure.length > right ? `${sure.length - right} incomplete, ` : '';
  const doubted = count('pass') > sure.length ? `${count('pass') - sure.length} to look at, ` : '';
  return `${counted(files.length, 'output')}: ${right} right, ${doubted}${incomplete}${count('fail')} wrong, ${count('unreadable')} unreadable.`;
}

export function notReachedLines({ notReached }: Pick<Checked, 'notReached'>): string[] {
  return notReached
    ? ['', `Stopped early, with ${notReached.length} not checked: ${notReached.join(', ')}.`]
    : [];
}

export function detailLines(
  {
    findings,
    notes,
    review,
    unseen = [],
  }: Pick<Report, 'findings' | 'notes' | 'review'> & Partial<Pick<Report, 'unseen'>>,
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
  return [...told, ...review, ...notes.map(messageText), ...untested];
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

export function checkedTable({ files }: Checked, { ids }: Requirements): ResultTable {
  const columns = 'file verdict findings line rule message notes unseen rng seed complete'.split(
    ' ',
  );
  return {
    columns: [...columns, ...ids, 'review'],
    rows: files.map((report) => {
      const { file, findings, notes, unseen, generator, complete, requirements, review } = report;
      return [
        printable(file),
        verdictWord(report),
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
        review.join(' '),
      ];
    }),
  };
}
