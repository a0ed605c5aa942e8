import { LARGEST_OUTPUT, tallyText, verdictText, type Checked } from '@oddsmith/check';
import { decode, joinWords, type Command } from '@oddsmith/kit';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { DROPPED, filesVersion, keepFile } from '../../dropped.js';
import { useCommand, useRun } from '../../run.js';
import { TableCard } from '../../ui/card.js';
import { FileDrop } from '../../ui/file-drop.js';
import { Frame } from '../../ui/frame.js';
import type { ViewProps } from '../../view.js';

type FileReport = Checked['files'][number];

const PASTED = 'pasted.txt';
/** Of a long output, so many lines are shown before and after a wrong one. */
const AROUND = 150;
const LONGEST_LINE = 400;

/** The files that each game was last given, so that a visit to another view does not lose them. */
const given = new Map<string, readonly string[]>();

function Marked({ report: { file, findings } }: { readonly report: FileReport }): JSX.Element {
  const read = async (): Promise<string> =>
    decode((await DROPPED.read(file, LARGEST_OUTPUT)).bytes);
  const text = useRun(`read ${filesVersion()} ${file}`, read).value ?? '';
  const holder = useRef<HTMLDivElement>(null);
  const centres = [0, ...findings.flatMap(({ line }) => line ?? [])];
  const lines = text.split(/\r\n|\r|\n/).map((content, i) => ({ content, line: i + 1 }));
  const shown = lines.filter(({ line }) =>
    centres.some((centre) => Math.abs(line - centre) <= AROUND),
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
            {finding ? (
              <mark>
                {cut}
                <b>{finding.message.split('\n').slice(1).join('\n')}</b>
              </mark>
            ) : (
              <span>{cut}</span>
            )}
          </div>
        );
      })}
      {shown.length < lines.length && <p class="hint">Lines far from any finding are left out.</p>}
    </div>
  );
}

function Report({ report }: { readonly report: FileReport }): JSX.Element {
  const { file, verdict, findings, notes, unseen } = report;
  return (
    <section class="card whole lead report">
      <h3>
        {file}: {verdictText(report)}
      </h3>
      {findings.map(({ line, message }) => (
        <p class="error">{line === null ? message : `Line ${line}: ${message}`}</p>
      ))}
      {notes.map((note) => (
        <p>{note}</p>
      ))}
      {verdict === 'pass' && unseen.length > 0 && (
        <p class="hint">Never put to the test: {unseen.join('; ')}.</p>
      )}
      <Marked report={report} />
    </section>
  );
}

function Verdicts({
  command,
  blame,
  children,
}: Pick<ViewProps, 'blame'> & {
  readonly command: Command;
  readonly children: JSX.Element;
}): JSX.Element {
  const run = useCommand<Checked>(command, blame);
  const [chosen, choose] = useState<string>();
  const files = run.value?.files ?? [];
  const report =
    files.find(({ file }) => file === chosen) ??
    files.find(({ verdict }) => verdict !== 'pass') ??
    files[0];
  const verdict =
    run.value &&
    (files.length > 1 ? tallyText(run.value) : `This output is ${verdictText(report)}.`);
  return (
    <Frame headline={verdict ?? 'There is no verdict yet.'} progress={run} outputs={[run]}>
      {children}
      {files.length > 1 && (
        <TableCard
          whole
          title="Every output"
          columns={['File', 'Verdict', 'Findings']}
          rows={files.map((one) => [one.file, verdictText(one), one.findings.length])}
        >
          <label class="field">
            Show the output of
            <select value={report.file} onChange={(event) => choose(event.currentTarget.value)}>
              {files.map(({ file }) => (
                <option key={file} value={file}>
                  {file}
                </option>
              ))}
            </select>
          </label>
        </TableCard>
      )}
      {report && <Report report={report} />}
    </Frame>
  );
}

export function DefaultCheck({ command, commandFor, blame }: ViewProps): JSX.Element {
  const { game } = command;
  const [names, setNames] = useState(given.get(game.name) ?? []);
  const [pasted, setPasted] = useState('');
  const check = (files: readonly string[]): void => {
    given.set(game.name, files);
    setNames(files);
  };
  const form = (
    <section class="card whole lead">
      <label class="field">
        Paste what your program printed
        <textarea
          rows={5}
          value={pasted}
          spellcheck={false}
          onInput={(event) => setPasted(event.currentTarget.value)}
        />
      </label>
      <div class="buttons">
        <button
          type="button"
          class="primary"
          onClick={() => check([keepFile(new File([pasted], PASTED))])}
        >
          Check it
        </button>
        <button type="button" onClick={() => check([`examples/outputs/${game.name}.txt`])}>
          Try an example
        </button>
      </div>
      <label class="hint" for="outputs">
        Or saved outputs, as many as you like
      </label>
      <FileDrop id="outputs" multiple text="Drop files here, or choose them" onFiles={check} />
    </section>
  );
  if (names.length === 0)
    return <Frame headline="Does your own program follow the rules?">{form}</Frame>;
  return (
    <Verdicts command={commandFor('check', { FILE: joinWords(names) })} blame={blame}>
      {form}
    </Verdicts>
  );
}
