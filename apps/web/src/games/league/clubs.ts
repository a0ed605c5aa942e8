import type { Message } from '@oddsmith/kit';
import { loadLeague } from '@oddsmith/league/internal';
import { changed, type Params } from '../../address.js';
import { filesFor } from '../../dropped.js';
import { commandAt } from '../../fields.js';
import { useLookup } from '../../lookup.js';
import { useScreen } from '../../screen.js';
import { useSquadClubs } from '../football/clubs.js';

/** The settings that decide which clubs there are, and what they are called. */
const DECIDING =
  'results history squads teams season group dates meetings alias columns encoding seed'.split(' ');

export interface Offer {
  /** By the alphabet. */
  readonly clubs: readonly string[];
  /** Those that the season before lacks. */
  readonly newClubs: readonly string[];
  /** The home and away club of each game that is still to play, where that is known. */
  readonly toCome?: readonly (readonly string[])[];
  /** What reading the files had to say. */
  readonly notices?: readonly Message[];
}

/** What the lists can offer for the league that `params` describe. */
export function useOffer(params: Params): Offer {
  const { place } = useScreen();
  const deciding = changed({}, Object.fromEntries(DECIDING.map((name) => [name, params[name]])));
  // A squad file may have more clubs than a league can.
  const isSquadFile = Boolean(params.squads) && !params.results && !params.teams;
  const ofSquads = useSquadClubs(isSquadFile ? params.squads : undefined);
  const ofLeague = useLookup(`league ${JSON.stringify(deciding)}`, async () => {
    if (isSquadFile) return undefined;
    const command = commandAt(place, deciding, place.verbName);
    const notices: Message[] = [];
    const { teams, toCome, history } = await loadLeague(
      command.settings as Parameters<typeof loadLeague>[0],
      { files: filesFor(command), notice: (message) => void notices.push(message) },
    );
    const names = teams.map(({ name }) => name);
    const clubs = names.toSorted();
    return {
      clubs,
      notices,
      newClubs: clubs.filter((club) => !history.at(-1)?.teams.some(({ name }) => name === club)),
      toCome: toCome.flatMap(({ home, away, isNeutral }) => [
        [names[home], names[away]],
        ...(isNeutral ? [[names[away], names[home]]] : []),
      ]),
    };
  });
  return ofLeague ?? { clubs: ofSquads.toSorted(), newClubs: [] };
}
