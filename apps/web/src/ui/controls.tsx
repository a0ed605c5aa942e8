// The control for each kind of setting.
import { createRng } from '@oddsmith/rng';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Field } from '../fields.js';
import type { ControlProps } from '../view.js';
import { OneFile } from './file-choice.js';
import { Select } from './select.js';
import { TextInput } from './text-input.js';

type Props = ControlProps & { readonly field: Field };

/** A longer hint would make a column of a few words a line. */
const LONGEST_NARROW_HINT = 36;
const OTHER = 'other…';

function Switch({ id, label, value, isWrong, describedBy, field, onChange }: Props): JSX.Element {
  return (
    <label class="switch">
      <input
        id={id}
        type="checkbox"
        aria-invalid={isWrong}
        aria-describedby={describedBy}
        checked={field.kind.parse(value) === true}
        onChange={(event) => onChange(field.kind.write(event.currentTarget.checked))}
      />
      {label}
    </label>
  );
}

function Choice(props: Props): JSX.Element {
  const { kind, value, field } = props;
  const parsed = kind.parse(value);
  return (
    <Select
      {...props}
      value={parsed === undefined || parsed === null ? value : kind.write(parsed)}
      choices={kind.choices ?? []}
      blank={field.isOptional ? '(as usual)' : undefined}
    />
  );
}

/** A list of the commonest values, and a field for any other. */
function Suggested(props: Props): JSX.Element {
  const { id, label, value, kind, onChange } = props;
  const { suggestions = [] } = kind;
  const [wantsOther, setWantsOther] = useState(false);
  const isOther = wantsOther || !suggestions.includes(value);
  const choose = (choice: string): void => {
    setWantsOther(choice === OTHER);
    if (choice !== OTHER) onChange(choice);
  };
  return (
    <>
      <Select
        {...props}
        value={isOther ? OTHER : value}
        choices={[...suggestions, OTHER]}
        onChange={choose}
      />
      {isOther && <TextInput {...props} id={`${id}-other`} name={`Other ${label.toLowerCase()}`} />}
    </>
  );
}

/** Whether a field's control takes a whole row of the form. */
export function isWide({ name, kind, hint, choiceNames, Control }: Field): boolean {
  const isPlain = kind.placeholder && !kind.isFile && !Control && !choiceNames && name !== 'seed';
  return !isPlain || hint.length > LONGEST_NARROW_HINT;
}

export function Control(props: Props): JSX.Element {
  const { id, label, field, kind, onChange } = props;
  if (field.Control) return <field.Control {...props} />;
  if (kind.isFile) return <OneFile {...props} example={field.example} />;
  if (!kind.placeholder) return <Switch {...props} />;
  const Input = kind.choices ? Choice : kind.suggestions ? Suggested : TextInput;
  return (
    <>
      <label for={id}>{label}</label>
      <div class={kind.suggestions ? 'field' : 'control'}>
        <Input {...props} />
        {field.name === 'seed' && !field.isOptional && (
          <button type="button" onClick={() => onChange(createRng().seed)}>
            New seed
          </button>
        )}
      </div>
    </>
  );
}
