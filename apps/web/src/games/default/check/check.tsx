import { needsLook, tallyText, verdictText, type Checked } from '@oddsmith/check';
import { joinWords } from '@oddsmith/kit';

import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { filesVersion, keepFiles } from '../../../dropped.js';
import { fieldsOf } from '../../../fields.js';
import { useCommand } from '../../../run.js';
import { useScreen } from '../../../screen.js';
import { named } from '../../../ui/drops.js';

import { Frame } from '../../../ui/frame.js';
import type { ViewProps } from '../../../view.js';
import { useGiven, useOutputFolder, type Given } from './given.js';
import { Marks } from './marks.js';
import { SavedOutputs, Twins } from './outputs.js';
import { Report } from './report.js';

const OTHER_SETTINGS =
  'The example was made with the usual settings, and is checked here against those of the form.';

function headline(checked: Checked, given: Given): string {
  const [first, second] = checked.files;
  if (second) return tallyText(checked);
  // Above a box with other text in it, "this output" would mislead.
  const isClear = given.checked === 'paste' || given.pasted === '';
  return `${isClear ? 'This output' : first.file} ${needsLook(first) ? '' : 'is '}${verdictText(first)}.`;
}

export function DefaultCheck({ command, commandFor, params, blame }: ViewProps): JSX.Element {
  const { place } = useScreen();
  const gameName = command.game.name;
  const [given, change] = useGiven(gameName);
  const folder = useOutputFolder();
  const pastedName = `pasted-${gameName}.txt`;
  const sources = {
    paste: [pastedName],
    example: [`examples/outputs/${gameName}.txt`],
    files: given.files,
  };
  const asked = given.checked && commandFor('check', { FILE: joinWords(sources[given.checked]) });
  const run = useCommand<Checked>(asked ?? command, blame, asked !== undefined);
  const files = run.value?.files ?? [];
  const report =
    files.find(({ file }) => file === given.chosen) ??
    files.find((one) => one.verdict !== 'pass' || !one.complete || needsLook(one)) ??
    files.at(0);

  const type = (pasted: string): void =>
    change(({ checked }) => ({ pasted, checked: checked === 'files' ? checked : undefined }));
  const checkPaste = async (): Promise<void> => {
    const { pasted } = given;
    await keepFiles(folder, [named(new File([pasted], pastedName))]);
    change((now) => (now.pasted === pasted ? { checked: 'paste' } : {}));
  };
  const [picks, setPicks] = useState(0);
  const choose = (chosen: string): void => {
    change(() => ({ chosen }));
    setPicks(picks + 1);
  };
  const hasSettings = fieldsOf(place).some(({ param }) => params[param]);

  const waiting = asked ? 'There is no verdict yet.' : 'Does your own program follow the rules?';
  return (
    <Frame
      headline={run.value ? headline(run.value, given) : waiting}
      note={given.checked === 'example' && hasSettings ? OTHER_SETTINGS : undefined}
      cause={
        given.checked === 'files' && run.value ? `${filesVersion()} ${given.files}` : undefined
      }
      progress={asked && run}
      outputs={asked && [run]}
    >
      <Twins given={given} change={change} />
      {report && <Marks files={files} chosen={report} onChoose={choose} />}
      {report && given.checked === 'files' && <Report report={report} cause={picks} />}
      <section key="form" class="card whole lead">
        <label class="field">
          Paste what your program printed
          <textarea
            rows={5}
            value={given.pasted}
            spellcheck={false}
            onInput={(event) => type(event.currentTarget.value)}
          />
        </label>
        <div class="buttons">
          <button type="button" class="primary" onClick={checkPaste}>
            Check it
          </button>
          <button type="button" onClick={() => change(() => ({ checked: 'example' }))}>
            Try an example
          </button>
        </div>
        <SavedOutputs given={given} change={change} />
      </section>
      {report && given.checked !== 'files' && <Report report={report} cause={report} />}
    </Frame>
  );
}
