// Reads the files that the settings name, and makes a league of them.
import type { Seed } from '@oddsmith/rng';
import { drawnLeague, leagueFrom } from '../competition/assemble.js';
import { resultsIn, type Results } from '../files/results.js';
import { readSquads } from '../files/squads.js';
import { readTextFile, type Reader, type TextFile } from '../files/text.js';
import type { League } from '../model/league.js';
import { hasFiles, type OddsSettings } from './settings.js';
import { blaming } from '@oddsmith/kit';

/** `--columns` holds for a history too, unless that is from another source and has other headers. */
function readEarlier(
  source: TextFile,
  { columns = {} }: OddsSettings,
  reader: Reader,
): Promise<Results> {
  const text = source.text.toLowerCase();
  const headers = Object.values(columns).filter(Boolean);
  const hasThem =
    headers.length > 0 && headers.every((header) => text.includes(header.toLowerCase()));
  const named = Object.entries(columns).filter(([, header]) => header && hasThem);
  return resultsIn(source, Object.fromEntries(named), false, reader.notice);
}

export async function leagueOf(
  settings: OddsSettings & { readonly seed: Seed },
  reader: Reader,
): Promise<League> {
  const { results: file, history: earlier = [], squads: squadFile, columns = {} } = settings;
  const { notice } = reader;
  if (!hasFiles(settings)) return drawnLeague(settings, settings.seed, notice);
  const mayLackScores = earlier.length > 0 || squadFile !== undefined;
  const readResults = (name: string): Promise<Results> =>
    readTextFile(name, reader, (source) => resultsIn(source, columns, mayLackScores, notice));
  const results = file ? await blaming('results', () => readResults(file)) : undefined;
  const history: Results[] = [];
  await blaming('history', async () => {
    for (const name of await reader.files.list(earlier))
      history.push(
        await readTextFile(name, reader, (source) => readEarlier(source, settings, reader)),
      );
  });
  const squads = squadFile
    ? await blaming('squads', () => readSquads(squadFile, reader))
    : undefined;
  return leagueFrom({ results, history, squads }, settings, notice);
}
