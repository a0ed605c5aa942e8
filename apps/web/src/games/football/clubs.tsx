// The clubs of a squad file, as a list to choose from.
import { loadSquads } from '@oddsmith/league/internal';
import type { JSX } from 'preact';
import { filesIn, folderOf } from '../../dropped.js';
import { useLookup } from '../../lookup.js';
import { useScreen } from '../../screen.js';
import { LabelledSelect } from '../../ui/select.js';
import type { ControlProps, FieldOptions } from '../../view.js';

export function useSquadClubs(file: string | undefined): readonly string[] {
  const {
    place,
    params: { encoding },
  } = useScreen();
  const files = filesIn(() => folderOf(place.game.name, 'squads'));
  const clubs = useLookup(`${place.game.name} clubs of ${file} ${encoding}`, async () =>
    file
      ? (await loadSquads(file, { files, encoding: encoding || undefined, notice() {} })).clubs
      : [],
  );
  return clubs ?? [];
}

export function Club(props: ControlProps): JSX.Element {
  const clubs = useSquadClubs(props.params.squads);
  return <LabelledSelect {...props} choices={clubs.toSorted()} blank="(none)" />;
}

/** A club may play itself, and its two sides must still be told apart. */
export function sideNames(names: readonly string[]): readonly string[] {
  return names[0] === names[1] ? names.map((name, side) => `${name} (${side + 1})`) : names;
}

export const SCALE: FieldOptions = {
  choiceNames: { fitted: 'Stretched to fit real results', none: 'Taken as they are' },
};
