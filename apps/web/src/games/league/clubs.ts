import { loadLeague } from '@oddsmith/league/internal';
import { changed, type Params } from '../../address.js';
import { commandAt } from '../../fields.js';
import { useLookup } from '../../lookup.js';
import { useScreen } from '../../screen.js';
import { useSquadClubs } from '../football/clubs.js';

/** The settings that decide which clubs there are, and what they are called. */
const DECIDING =
  'results history squads teams season group dates meetings alias columns seed'.split(' ');

export interface Offer {
  /** By the alphabet. */
  readonly clubs: readonly string[];
  /** Those that the season before lacks. */
  readonly newClubs: readonly string[];
  /** The home and away club of each game that is still to play, where that is known. */
  readonly toCome?: readonly (readonly string[])[];
}

/** What the lists can offer for the league that `params` describe. */
export function useOffer(params: Params): Offer {
  const { place } = useScreen();
  const deciding = changed({}, Object.fromEntries(DECIDING.map((name) => [name, params[name]])));
  // A squad file may have more clubs than a league can.
  const isSquadFile = Boolean(params.squads) && !params.results && !params.teams;
  const ofSquads = useSquadClubs(isSquadFile ? params.squads : undefined);
  const ofLeague = useLookup(`league ${JSON.stringify(deciding)}`, async (reader) => {
    if (isSquadFile) return undefined;
    const { settings } = commandAt(place, deciding, place.verbName);
    const { teams, toCome, history } = await loadLeague(
      settings as Parameters<typeof loadLeague>[0],
      reader,
    );
    const names = teams.map(({ name }) => name);
    const clubs = names.toSorted();
    return {
      clubs,
      newClubs: clubs.filter((club) => !history.at(-1)?.teams.some(({ name }) => name === club)),
      toCome: toCome.flatMap(({ home, away, isNeutral }) => [
        [names[home], names[away]],
        ...(isNeutral ? [[names[away], names[home]]] : []),
      ]),
    };
  });
  return ofLeague ?? { clubs: ofSquads.toSorted(), newClubs: [] };
}
