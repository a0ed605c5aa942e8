import { loadLeague } from '@oddsmith/league/internal';
import { changed, type Params } from '../../address.js';
import { commandAt } from '../../fields.js';
import { useLookup } from '../../lookup.js';
import { useScreen } from '../../screen.js';
import { useSquadClubs } from '../football/clubs.js';

/** The settings that decide which clubs there are, and what they are called. */
const DECIDING = 'results history squads teams season group meetings alias columns seed'.split(' ');

/** The clubs of the league that `params` describe, by the alphabet. */
export function useClubs(params: Params): string[] {
  const { place } = useScreen();
  const deciding = changed({}, Object.fromEntries(DECIDING.map((name) => [name, params[name]])));
  // A squad file may have more clubs than a league can.
  const isSquadFile = Boolean(params.squads) && !params.results && !params.teams;
  const ofSquads = useSquadClubs(isSquadFile ? params.squads : undefined);
  const ofLeague = useLookup(`league ${JSON.stringify(deciding)}`, async (reader) => {
    if (isSquadFile) return undefined;
    const { settings } = commandAt(place, deciding, place.verbName);
    const { teams } = await loadLeague(settings as Parameters<typeof loadLeague>[0], reader);
    return teams.map(({ name }) => name);
  });
  return (ofLeague ?? ofSquads).toSorted();
}
