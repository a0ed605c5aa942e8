import { messageText, type Problem } from '@oddsmith/kit';
import type { JSX } from 'preact';
import type { Params } from '../address.js';
import type { Edits } from '../edits.js';
import { fieldsOf, textIn } from '../fields.js';
import { useScreen } from '../screen.js';
import { problemWords } from '../wording.js';
import { Control, isWide } from './controls.js';
import { ProblemText } from './problem.js';
import { useReveal } from './reveal.js';

interface Props {
  /** The address, with any edits that are held back. */
  readonly form: Params;
  readonly problems: readonly Problem[];
  readonly notices: readonly Problem[];
  readonly onChange: Edits['edit'];
  readonly onReset: () => void;
}

function FieldProblem({
  id,
  problem,
}: {
  readonly id: string;
  readonly problem: Problem;
}): JSX.Element {
  return (
    <p class="error" id={id} role="alert" ref={useReveal(messageText(problem.text))}>
      <ProblemText problem={problem} />
    </p>
  );
}

export function Settings({ form, problems, notices, onChange, onReset }: Props): JSX.Element {
  const { place } = useScreen();
  return (
    <form class="settings card" aria-label="Settings" onSubmit={(event) => event.preventDefault()}>
      {fieldsOf(place).map((field) => {
        const { name } = field;
        const problem = problems.find(({ setting }) => setting === name);
        const notice = notices.find(({ setting }) => setting === name);
        return (
          <div
            key={name}
            class={`field ${isWide(field) ? 'whole' : ''} ${problem ? 'wrong' : ''}`}
            data-field={name}
          >
            <Control
              field={field}
              id={name}
              label={field.label}
              kind={field.kind}
              params={form}
              value={textIn(form, field)}
              isWrong={problem !== undefined}
              describedBy={`${name}-note`}
              onChange={(value, isTyping) => onChange(field, value, isTyping)}
            />
            {problem ? (
              <FieldProblem id={`${name}-note`} problem={problem} />
            ) : (
              <p class={notice ? 'notice' : 'hint'} id={`${name}-note`}>
                {notice ? problemWords(place, notice) : field.hint}
              </p>
            )}
          </div>
        );
      })}
      {fieldsOf(place).some((field) => textIn(form, field) !== field.shown) && (
        <div class="whole">
          <button type="button" onClick={onReset}>
            Reset the settings
          </button>
        </div>
      )}
    </form>
  );
}
