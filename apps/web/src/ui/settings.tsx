import { messageText, type Problem } from '@oddsmith/kit';
import type { JSX } from 'preact';
import type { Params } from '../address.js';
import type { Edits } from '../edits.js';
import { fieldsOf, textIn } from '../fields.js';
import { useScreen } from '../screen.js';
import { problemWords } from '../wording.js';
import { Complaint } from './complaint.js';
import { Control, isWide } from './controls.js';
import { ProblemText } from './problem.js';

interface Props {
  /** The address, with any edits that are held back. */
  readonly form: Params;
  readonly problems: readonly Problem[];
  readonly notices: readonly Problem[];
  readonly onChange: Edits['edit'];
  readonly onReset: () => void;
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
              choiceNames={field.choiceNames}
              params={form}
              value={textIn(form, field)}
              isWrong={problem !== undefined}
              describedBy={`${name}-note`}
              onChange={(value, how) => onChange(field, value, how)}
            />
            {problem ? (
              <Complaint id={`${name}-note`} text={messageText(problem.text)}>
                <ProblemText problem={problem} />
              </Complaint>
            ) : (
              <p class={notice ? 'notice' : 'hint'} id={`${name}-note`}>
                {notice ? problemWords(place, notice) : field.hint}
              </p>
            )}
          </div>
        );
      })}
      {(problems.length > 0 ||
        fieldsOf(place).some((field) => textIn(form, field) !== field.shown)) && (
        <div class="whole">
          <button type="button" onClick={onReset}>
            Reset the settings
          </button>
        </div>
      )}
    </form>
  );
}
