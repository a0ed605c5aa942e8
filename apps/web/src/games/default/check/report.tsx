// One output's findings, and its text with the wrong and the doubtful lines marked.
import { LARGEST_OUTPUT, verdictText, type Checked } from '@oddsmith/check';
import { decode } from '@oddsmith/kit';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { filesIn, filesVersion } from '../../../dropped.js';
import { useRun } from '../../../run.js';
import { useScreen } from '../../../screen.js';
import { useReveal } from '../../../ui/reveal.js';
import { pageWords } from '../../../wording.js';
import { useOutputFolder } from './given.js';

export type FileReport = Checked['files'][number];

/** Of a long output, so many lines are shown before and after a marked one. */
const AROUND = 150;
/** Of the lines that need a look, only so many bring their neighbours with them. */
const MOST_CENTRES = 10;
const LONGEST_LINE = 400;

type Finding = FileReport['findings'][number];

/** A finding at a line opens by quoting that line, which is the program's own text. */
function explanation({ message }: Finding): string {
  return message.split('\n').slice(1).join('\n');
}

function findingText(finding: Finding): string {
  const { line, message } = finding;
  if (line === null) return message;
  return `Line ${line}: ${message.split('\n')[0]}\n${explanation(finding)}`;
}

function Marked({ report }: { readonly report: FileReport }): JSX.Element {
  const { file, findings, reviewLines = [] } = report;
  const folder = useOutputFolder();
  const read = async (): Promise<string> =>
    decode((await filesIn(() => folder).read(file, LARGEST_OUTPUT)).bytes);
  const { name } = useScreen().place.game;
  const text = useRun(`read ${filesVersion()} ${name} ${file}`, read).value ?? '';
  const holder = useRef<HTMLDivElement>(null);
  const centres = [
    0,
    ...findings.flatMap(({ line }) => line ?? []),
    ...reviewLines.slice(0, MOST_CENTRES),
  ];
  const doubted = new Set(reviewLines);
  const lines = text.split(/\r\n|\r|\n/).map((content, i) => ({ content, line: i + 1 }));
  const shown = lines.filter(
    ({ line }) => doubted.has(line) || centres.some((centre) => Math.abs(line - centre) <= AROUND),
  );
  useLayoutEffect(() => {
    const first = holder.current?.querySelector('mark');
    holder.current?.scrollTo(0, first ? first.offsetTop - 80 : 0);
  }, [text, findings]);
  return (
    <div class="listing" ref={holder} role="group" aria-label="The output" tabIndex={0}>
      {shown.map(({ content, line }) => {
        const finding = findings.find((one) => one.line === line);
        const cut = content.slice(0, LONGEST_LINE);
        return (
          <div key={line}>
            <span class="hint">{line}</span>
            {finding || doubted.has(line) ? (
              <mark class={finding ? undefined : 'doubt'}>
                {cut}
                <b>{finding ? explanation(finding) : 'This line needs a look.'}</b>
              </mark>
            ) : (
              <span>{cut}</span>
            )}
          </div>
        );
      })}
      {shown.length < lines.length && (
        <p class="hint">Lines far from any marked line are left out.</p>
      )}
    </div>
  );
}

/** It is scrolled to whenever `cause` is new. */
export function Report({
  report,
  cause,
}: {
  readonly report: FileReport;
  readonly cause: unknown;
}): JSX.Element {
  const { file, verdict, findings, review, notes, unseen } = report;
  const { place } = useScreen();
  return (
    <section class="card whole lead report" ref={useReveal(cause, 'start')}>
      <h3>
        {file}: {verdictText(report)}
      </h3>
      {findings.map((finding) => (
        <p class="error">{findingText(finding)}</p>
      ))}
      {review.map((reason) => (
        <p class="notice warning">{reason}</p>
      ))}
      {notes.map((note) => (
        <p>{pageWords(place, note)}</p>
      ))}
      {verdict === 'pass' && unseen.length > 0 && (
        <p class="hint">Never put to the test: {unseen.join('; ')}.</p>
      )}
      <Marked report={report} />
    </section>
  );
}
