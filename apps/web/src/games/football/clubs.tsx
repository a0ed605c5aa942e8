// The clubs of a squad file, as a list to choose from.
import { loadSquads } from '@oddsmith/league/internal';
import type { JSX } from 'preact';
import { useLookup } from '../../lookup.js';
import { LabelledSelect } from '../../ui/select.js';
import type { ControlProps } from '../../view.js';

export function useSquadClubs(file: string | undefined): readonly string[] {
  const clubs = useLookup(`clubs of ${file}`, async (reader) =>
    file ? (await loadSquads(file, reader)).clubs : [],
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
