import type { InputError } from '@oddsmith/commands';
import { createRng } from '@oddsmith/rng';
import type { JSX } from 'preact';
import type { Params } from '../address.js';
import type { Field } from '../view.js';
import { Seats } from './seats.js';
import { TextInput, type Described } from './text-input.js';

interface ControlProps {
  readonly field: Field;
  readonly value: string;
  readonly described: Described;
  readonly onChange: (value: string) => void;
}

function Control({
  field: { kind, label },
  value,
  described,
  onChange,
}: ControlProps): JSX.Element {
  if (kind === 'seats') {
    return (
      <fieldset>
        <legend>{label}</legend>
        <Seats value={value} described={described} onChange={onChange} />
      </fieldset>
    );
  }
  if (kind === 'switch') {
    return (
      <label class="switch">
        <input
          {...described}
          type="checkbox"
          checked={value === 'yes'}
          onChange={(event) => onChange(event.currentTarget.checked ? 'yes' : 'no')}
        />
        {label}
      </label>
    );
  }
  return (
    <>
      <label for={described.id}>{label}</label>
      <div class="control">
        {typeof kind === 'object' ? (
          <select
            {...described}
            value={value}
            onChange={(event) => onChange(event.currentTarget.value)}
          >
            {[...new Set([...kind, value])].map((choice) => (
              <option key={choice}>{choice}</option>
            ))}
          </select>
        ) : (
          <TextInput {...described} value={value} onCommit={onChange} />
        )}
        {kind === 'seed' && (
          <button type="button" onClick={() => onChange(createRng().seed)}>
            New seed
          </button>
        )}
      </div>
    </>
  );
}

interface Props {
  readonly fields: readonly Field[];
  readonly params: Params;
  readonly error?: InputError;
  readonly onChange: (field: Field, value: string) => void;
}

/** A message opens with the flags at fault, but here it stands beside their field. */
function reworded({ message }: InputError, label: string): string {
  return message.replace(/^[^"]*?(?= must be )/, label).replace(/^--[^:]*: /, '');
}

export function Settings({ fields, params, error, onChange }: Props): JSX.Element {
  const message = (text: string): JSX.Element => (
    <p class="error" id="error" role="alert">
      {text}
    </p>
  );
  return (
    <form class="settings card" aria-label="Settings" onSubmit={(event) => event.preventDefault()}>
      {fields.map((field) => {
        const { name, label, hint, kind } = field;
        const wrong = error?.field === name;
        const note = wrong ? 'error' : hint && `${name}-hint`;
        const described = { id: name, 'aria-invalid': wrong, 'aria-describedby': note };
        return (
          <div
            key={name}
            class={`field${wrong || typeof kind === 'string' ? ' whole' : ''}`}
            data-field={name}
          >
            <Control
              field={field}
              value={params[name]}
              described={described}
              onChange={(value) => onChange(field, value)}
            />
            {wrong
              ? message(reworded(error, label))
              : hint && (
                  <p class="hint" id={note}>
                    {hint}
                  </p>
                )}
          </div>
        );
      })}
      {error && !fields.some(({ name }) => name === error.field) && (
        <div class="whole">{message(error.message)}</div>
      )}
    </form>
  );
}
