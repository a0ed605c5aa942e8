// The settings that name clubs, which are chosen from lists.
import { mentionsIn } from '@oddsmith/kit';
import { assumeKind, fixtureKind, meetingsKind, namesKind } from '@oddsmith/league/internal';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { changed } from '../../address.js';
import { useScreen } from '../../screen.js';
import { Complaint } from '../../ui/complaint.js';
import { SeveralFiles } from '../../ui/file-choice.js';
import { Items } from '../../ui/items.js';
import { LabelledSelect, Select } from '../../ui/select.js';
import { TextInput } from '../../ui/text-input.js';
import type { ControlProps } from '../../view.js';
import { pageWords } from '../../wording.js';
import { useOffer } from './clubs.js';
import { List } from './list.js';

/** The files of earlier seasons, and under them whatever part of them is left out. */
export function History(props: ControlProps): JSX.Element {
  const { place } = useScreen();
  const { notices = [] } = useOffer(props.params);
  const leftOut = notices.filter((notice) =>
    mentionsIn(notice).some(({ setting, isWord }) => isWord && setting === props.id),
  );
  return (
    <>
      <SeveralFiles {...props} />
      {leftOut.map((notice) => (
        <Complaint text={pageWords(place, notice)} />
      ))}
    </>
  );
}

export function Teams(props: ControlProps): JSX.Element {
  const { id, label, value, params, onChange } = props;
  const { clubs } = useOffer(changed(params, { teams: undefined }));
  const names = Number.isNaN(Number(value)) ? (namesKind.parse(value) ?? []) : [];
  const add = (club: string): void => onChange(namesKind.write([...names, club]));
  return (
    <>
      <label for={id}>{label}</label>
      <TextInput {...props} />
      {(params.results || params.squads) && (
        <Select
          name="Add a club"
          blank="Add a club…"
          value=""
          choices={clubs.filter((club) => !names.includes(club))}
          onChange={add}
        />
      )}
    </>
  );
}

export function Relegated(props: ControlProps): JSX.Element {
  const { id, label, value, params, describedBy, onChange } = props;
  const { newClubs } = useOffer(params);
  const names = namesKind.parse(value) ?? [];
  const hasFiles = Boolean(params.results || params.history);
  return (
    <>
      <label for={id}>{label}</label>
      <Items
        texts={names}
        onRemove={(place) => onChange(namesKind.write(names.toSpliced(place, 1)))}
      />
      <Select
        id={id}
        describedBy={describedBy}
        blank="Choose a club…"
        value=""
        choices={newClubs.filter((club) => hasFiles && !names.includes(club))}
        onChange={(club) => onChange(namesKind.write([...names, club]))}
      />
    </>
  );
}

export function Meetings(props: ControlProps): JSX.Element {
  const choices =
    meetingsKind.choices?.filter((one) => one !== 'listed' || props.params.results) ?? [];
  return <LabelledSelect {...props} choices={choices} blank="(as usual)" />;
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
      autocomplete="off"
      value={value}
      onInput={(event) => onChange(event.currentTarget.value)}
    />
  );
}

export function Deductions(props: ControlProps): JSX.Element {
  const { clubs } = useOffer(props.params);
  const [club, setClub] = useState('');
  const [points, setPoints] = useState('1');
  return (
    <List
      {...props}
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
  const { clubs, toCome = clubs.flatMap((home) => clubs.map((away) => [home, away])) } = useOffer(
    props.params,
  );
  const [names, setNames] = useState(['', '']);
  const open = toCome.filter(([home, away]) => home !== away);
  for (const { home, away } of assumeKind.parse(props.value) ?? []) {
    const place = open.findIndex((game) => game[0] === home && game[1] === away);
    if (place >= 0) open.splice(place, 1);
  }
  const choicesFor = (side: number): string[] => {
    const games = open.filter((game) => ['', game[1 - side]].includes(names[1 - side]));
    return clubs.filter((club) => games.some((game) => game[side] === club));
  };
  const [goals, setGoals] = useState(['1', '0']);
  return (
    <List
      {...props}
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
              choices={choicesFor(i)}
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
  const { clubs } = useOffer(params);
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
          choices={clubs.filter((club) => club !== names[1 - i])}
          onChange={(name) => choose(names.with(i, name))}
        />
      ))}
    </fieldset>
  );
}
