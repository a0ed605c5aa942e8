// The control for each kind of setting.
import { createRng } from '@oddsmith/rng';
import type { JSX } from 'preact';
import type { Field } from '../fields.js';
import type { ControlProps } from '../view.js';
import { FileDrop } from './file-drop.js';
import { TextInput } from './text-input.js';

type Props = ControlProps & { readonly field: Field };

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

function Choice({ id, value, isWrong, describedBy, field, onChange }: Props): JSX.Element {
  const { kind } = field;
  const unset = field.isOptional ? [''] : [];
  const parsed = kind.parse(value);
  const chosen = parsed === undefined || parsed === null ? value : kind.write(parsed);
  return (
    <select
      id={id}
      aria-invalid={isWrong}
      aria-describedby={describedBy}
      value={chosen}
      onChange={(event) => onChange(event.currentTarget.value)}
    >
      {[...new Set([...unset, ...(kind.choices ?? []), chosen])].map((choice) => (
        <option key={choice} value={choice}>
          {choice}
        </option>
      ))}
    </select>
  );
}

function FileChoice({
  id,
  label,
  value,
  describedBy,
  field: { example },
  onChange,
}: Props): JSX.Element {
  return (
    <>
      <label for={id}>{label}</label>
      <FileDrop
        id={id}
        text={value || 'Drop a file here, or choose one'}
        describedBy={describedBy}
        onFiles={([name]) => onChange(name)}
      />
      {(value || example) && (
        <button type="button" onClick={() => onChange(value ? '' : (example ?? ''))}>
          {value ? `Remove the ${label.toLowerCase()}` : `Use example ${label.toLowerCase()}`}
        </button>
      )}
    </>
  );
}

/** Whether a field's control takes a whole row of the form. */
export function isWide({ name, kind, Control }: Field): boolean {
  return Boolean(Control ?? kind.isFile) || !kind.placeholder || name === 'seed';
}

export function Control(props: Props): JSX.Element {
  const { id, label, field, onChange } = props;
  if (field.Control) return <field.Control {...props} />;
  if (field.kind.isFile) return <FileChoice {...props} />;
  if (!field.kind.placeholder) return <Switch {...props} />;
  return (
    <>
      <label for={id}>{label}</label>
      <div class="control">
        {field.kind.choices ? <Choice {...props} /> : <TextInput {...props} />}
        {field.name === 'seed' && (
          <button type="button" onClick={() => onChange(createRng().seed)}>
            New seed
          </button>
        )}
      </div>
    </>
  );
}
