// A setting that is a list, with inputs for one more item.
import type { JSX } from 'preact';
import { Complaint } from '../../ui/complaint.js';
import { Items } from '../../ui/items.js';
import type { ControlProps } from '../../view.js';

interface Props extends ControlProps {
  /** The item that the inputs make, once they are filled in. */
  readonly draft: string | undefined;
  readonly action: string;
  readonly onAdded: () => void;
  readonly children: JSX.Element;
}

/** Each is read by itself, so that a bad one that a link has brought can be removed alone. */
export function itemsIn({ value, kind }: Pick<ControlProps, 'value' | 'kind'>): string[] {
  const whole = kind.parse(value) as unknown[] | undefined;
  return whole?.map((item) => kind.write([item])) ?? value.split(';').filter(Boolean);
}

export function List(props: Props): JSX.Element {
  const { id, label, kind, describedBy, draft, action, onChange, onAdded, children } = props;
  const items = itemsIn(props);
  const isGood = draft !== undefined && kind.parse(draft) !== undefined;
  const add = (): void => {
    if (!isGood) return;
    onChange([...items, draft].join(';'));
    onAdded();
  };
  return (
    <fieldset id={id} class="field" aria-describedby={describedBy}>
      <legend>{label}</legend>
      <Items texts={items} onRemove={(place) => onChange(items.toSpliced(place, 1).join(';'))} />
      {children}
      {draft !== undefined && !isGood && <Complaint text={`This must be ${kind.allowed}.`} />}
      <div class="buttons">
        <button type="button" aria-disabled={!isGood} onClick={add}>
          {action}
        </button>
      </div>
    </fieldset>
  );
}
