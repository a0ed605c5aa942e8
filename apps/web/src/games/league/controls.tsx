// The settings that name clubs, which are chosen from lists.
import { assumeKind, deductKind, fixtureKind, teamsKind } from '@oddsmith/league/internal';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { changed } from '../../address.js';
import { Items } from '../../ui/items.js';
import { Select } from '../../ui/select.js';
import { TextInput } from '../../ui/text-input.js';
import type { ControlProps } from '../../view.js';
import { useClubs } from './clubs.js';

export function Teams(props: ControlProps): JSX.Element {
  const { id, label, value, params, onChange } = props;
  const clubs = useClubs(changed(params, { teams: undefined }));
  const add = (club: string): void => {
    const names = value.split(value.includes(';') ? ';' : ',').filter(Boolean);
    onChange(teamsKind.write([...names, club]));
  };
  return (
    <>
      <label for={id}>{label}</label>
      <TextInput {...props} />
      {(params.results || params.squads) && (
        <Select name="Add a club" blank="Add a club…" value="" choices={clubs} onChange={add} />
      )}
    </>
  );
}

interface ListProps extends ControlProps {
  /** The items, each as the setting writes it. */
  readonly items: readonly string[] | undefined;
  /** The item that the inputs make, once they are filled in. */
  readonly draft: string | undefined;
  readonly action: string;
  readonly onAdded: () => void;
  readonly children: JSX.Element;
}

/** A list of items, and inputs for one more. Text that cannot be read is one item, and can be removed. */
function List(props: ListProps): JSX.Element {
  const { id, label, value, describedBy, draft, action, onChange, onAdded, children } = props;
  const items = props.items ?? (value ? [value] : []);
  const add = (): void => {
    if (!draft) return;
    onChange([...items, draft].join(';'));
    onAdded();
  };
  return (
    <fieldset id={id} class="field" aria-describedby={describedBy}>
      <legend>{label}</legend>
      <Items texts={items} onRemove={(place) => onChange(items.toSpliced(place, 1).join(';'))} />
      {children}
      <div class="buttons">
        <button type="button" aria-disabled={!draft} onClick={add}>
          {action}
        </button>
      </div>
    </fieldset>
  );
}

function Count({
  name,
  value,
  onChange,
}: {
  readonly name: string;
  readonly value: string;
  readonly onChange: (value: string) => void;
}): JSX.Element {
  return (
    <input
      class="count"
      aria-label={name}
      inputMode="numeric"
      autocomplete="off"
      value={value}
      onInput={(event) => onChange(event.currentTarget.value)}
    />
  );
}

export function Deductions(props: ControlProps): JSX.Element {
  const clubs = useClubs(props.params);
  const [club, setClub] = useState('');
  const [points, setPoints] = useState('1');
  return (
    <List
      {...props}
      items={deductKind.parse(props.value)?.map((one) => deductKind.write([one]))}
      draft={club ? `${club}=${points}` : undefined}
      action="Deduct"
      onAdded={() => setClub('')}
    >
      <div class="control">
        <Select
          name="Club that loses points"
          blank="Club…"
          value={club}
          choices={clubs}
          onChange={setClub}
        />
        <Count name="Points" value={points} onChange={setPoints} />
      </div>
    </List>
  );
}

const SIDES = ['Home', 'Away'];

export function Assumptions(props: ControlProps): JSX.Element {
  const clubs = useClubs(props.params);
  const [names, setNames] = useState(['', '']);
  const [goals, setGoals] = useState(['1', '0']);
  return (
    <List
      {...props}
      items={assumeKind.parse(props.value)?.map((one) => assumeKind.write([one]))}
      draft={names.includes('') ? undefined : `${names[0]} ${goals.join('-')} ${names[1]}`}
      action="Suppose"
      onAdded={() => setNames(['', ''])}
    >
      <>
        {SIDES.map((side, i) => (
          <div key={side} class="control">
            <Select
              name={`${side} club of the supposed game`}
              blank={`${side}…`}
              value={names[i]}
              choices={clubs}
              onChange={(name) => setNames(names.with(i, name))}
            />
            <Count
              name={`${side} goals`}
              value={goals[i]}
              onChange={(count) => setGoals(goals.with(i, count))}
            />
          </div>
        ))}
      </>
    </List>
  );
}

export function Fixture({
  id,
  label,
  value,
  params,
  describedBy,
  onChange,
}: ControlProps): JSX.Element {
  const clubs = useClubs(params);
  // One club alone is no game yet, and waits here for the other.
  const [half, setHalf] = useState<readonly string[]>(['', '']);
  const names = fixtureKind.parse(value) ?? half;
  const choose = (chosen: readonly string[]): void => {
    const isWhole = !chosen.includes('');
    setHalf(isWhole ? ['', ''] : chosen);
    onChange(isWhole ? fixtureKind.write(chosen) : '');
  };
  return (
    <fieldset id={id} class="field" aria-describedby={describedBy}>
      <legend>{label}</legend>
      {SIDES.map((side, i) => (
        <Select
          key={side}
          name={`${side} club`}
          blank={`${side}…`}
          value={names[i]}
          choices={clubs}
          onChange={(name) => choose(names.with(i, name))}
        />
      ))}
    </fieldset>
  );
}
