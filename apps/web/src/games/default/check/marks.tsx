import { verdictText } from '@oddsmith/check';
import type { JSX } from 'preact';
import { capitalised } from '../../../capitalised.js';
import { TableCard } from '../../../ui/card.js';
import type { FileReport } from './report.js';

interface Props {
  readonly files: readonly FileReport[];
  /** The one whose report is shown. */
  readonly chosen: FileReport;
  readonly onChoose: (file: string) => void;
}

const SIGNS = { met: '✓', broken: '✗', missing: '○', untested: '–' };
const KEY = Object.entries(SIGNS)
  .map(([status, sign]) => `${sign} ${status}`)
  .join(', ');

/** A row for each output, and a column for each requirement. */
export function Marks({ files, chosen, onChoose }: Props): JSX.Element {
  const requirements = chosen.requirements.map(({ id }) => (
    <span>{capitalised(id.replaceAll('-', ' '))}</span>
  ));
  const rows = files.map((report) => [
    files.length === 1 ? (
      report.file
    ) : (
      <button type="button" aria-pressed={report === chosen} onClick={() => onChoose(report.file)}>
        {report.file}
      </button>
    ),
    verdictText(report).replace(/,.*missing:.*/, ''),
    ...report.requirements.map(({ status }) => (
      <span class={status} role="img" aria-label={status} title={status}>
        {SIGNS[status]}
      </span>
    )),
  ]);
  return (
    <TableCard
      whole
      look="lead marks"
      title="The marks"
      columns={['File', 'Verdict', ...requirements]}
      rows={rows}
    >
      <p class="hint">
        {KEY}.{files.length > 1 && ' Choose a file to see its report below.'}
      </p>
    </TableCard>
  );
}
