import type { Problem } from '@oddsmith/kit';
import type { JSX } from 'preact';
import { changed, type Params } from '../address.js';
import { capitalised, type Field } from '../fields.js';
import { Control, isWide } from './controls.js';
import { Link } from './tabs.js';

interface Props {
  readonly fields: readonly Field[];
  readonly params: Params;
  readonly problems: readonly Problem[];
  readonly notices: readonly Problem[];
  /** The result is still that of the settings before the bad one. */
  readonly isHeld: boolean;
  readonly onChange: (name: string, value: string, isTyping?: boolean) => void;
}

function sentence(
  { text, follows, subject }: Problem,
  label: string | undefined = subject,
): string {
  return follows ? `${label} ${text}` : text;
}

export function Settings({
  fields,
  params,
  problems,
  notices,
  isHeld,
  onChange,
}: Props): JSX.Element {
  const message = (problem: Problem, field?: Field): JSX.Element => {
    const { instead } = problem;
    return (
      <p class="error" id={field && `${field.name}-note`} role="alert">
        {sentence(problem, field?.label)}{' '}
        {instead && instead.verb !== params.view && (
          <Link
            text={`${capitalised(instead.verb)} it instead`}
            params={changed(params, { view: instead.verb })}
          />
        )}
      </p>
    );
  };
  const loose = problems.filter(({ setting }) => !fields.some(({ name }) => name === setting));
  return (
    <form class="settings card" aria-label="Settings" onSubmit={(event) => event.preventDefault()}>
      {fields.map((field) => {
        const { name, label } = field;
        const problem = problems.find(({ setting }) => setting === name);
        const notice = notices.find(({ setting }) => setting === name);
        const hint = notice ? sentence(notice, label) : field.hint;
        return (
          <div key={name} class={isWide(field) ? 'field whole' : 'field'} data-field={name}>
            <Control
              field={field}
              id={name}
              label={label}
              value={Object.hasOwn(params, name) ? params[name] : field.shown}
              isWrong={problem !== undefined}
              describedBy={problem || hint ? `${name}-note` : undefined}
              onChange={(value, isTyping) => onChange(name, value, isTyping)}
            />
            {problem && message(problem, field)}
            {!problem && hint && (
              <p class="hint" id={`${name}-note`}>
                {hint}
              </p>
            )}
          </div>
        );
      })}
      {loose.length > 0 && <div class="whole">{loose.map((problem) => message(problem))}</div>}
      {isHeld && <p class="hint whole">The result is still that of the last good settings.</p>}
    </form>
  );
}
