import type { JSX } from 'preact';
import type { ControlProps } from '../view.js';

interface Props extends Partial<
  Pick<ControlProps, 'id' | 'isWrong' | 'describedBy' | 'choiceNames'>
> {
  /** For one that has no label beside it. */
  readonly name?: string;
  readonly value: string;
  readonly choices: readonly string[];
  /** What the choice of nothing is called, if there is one. */
  readonly blank?: string;
  readonly onChange: (value: string) => void;
}

/** A value that is none of the choices, as a link may bring, is listed too. */
export function Select({
  id,
  name,
  value,
  choices,
  choiceNames = {},
  blank,
  isWrong,
  describedBy,
  onChange,
}: Props): JSX.Element {
  return (
    <select
      id={id}
      aria-label={name}
      aria-invalid={isWrong}
      aria-describedby={describedBy}
      value={value}
      onChange={(event) => onChange(event.currentTarget.value)}
    >
      {[...new Set([...(blank === undefined ? [] : ['']), ...choices, value])].map((choice) => (
        <option key={choice} value={choice}>
          {Object.hasOwn(choiceNames, choice) ? choiceNames[choice] : choice || blank}
        </option>
      ))}
    </select>
  );
}

/** A whole control: a list under its label. */
export function LabelledSelect(
  props: ControlProps & Pick<Props, 'choices' | 'blank'>,
): JSX.Element {
  return (
    <>
      <label for={props.id}>{props.label}</label>
      <Select {...props} />
    </>
  );
}
