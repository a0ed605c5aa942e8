// Reads the files that the settings name, and makes a league of them.
import type { Seed } from '@oddsmith/rng';
import { drawnLeague, leagueFrom } from '../competition/assemble.js';
import { resultsIn, type Results } from '../files/results.js';
import { readSquads } from '../files/squads.js';
import { readTextFile, type Notice, type Reader, type TextFile } from '../files/text.js';
import type { League } from '../model/league.js';
import { hasFiles, type OddsSettings } from './settings.js';
import { USING_COLUMNS } from '../files/sheet.js';
import { blaming, InputError, messageText, quote } from '@oddsmith/kit';

/** Applies `--columns` to a history file only if the file has all of those headers. */
function readEarlier(
  source: TextFile,
  { columns = {} }: OddsSettings,
  notice: Notice,
): Promise<Results> {
  const text = source.text.toLowerCase();
  const headers = Object.values(columns).filter(Boolean);
  const hasThem =
    headers.length > 0 && headers.every((header) => text.includes(header.toLowerCase()));
  const named = Object.entries(columns).filter(([, header]) => header && hasThem);
  return resultsIn(source, Object.fromEntries(named), false, notice);
}

/** Drops the notice that lists a file's columns if an earlier file had the same columns. */
function eachLayoutOnce(notice: Notice): Notice {
  const told = new Set<string>();
  return (message) => {
    const [, columns] = messageText(message).split(USING_COLUMNS);
    if (columns === undefined || !told.has(columns)) notice(message);
    told.add(columns);
  };
}

export async function leagueOf(
  settings: OddsSettings & { readonly seed: Seed },
  host: Reader,
): Promise<League> {
  const reader = { ...host, encoding: settings.encoding };
  const { results: file, history: earlier = [], squads: squadFile, columns = {} } = settings;
  const notice = eachLayoutOnce(reader.notice);
  if (!hasFiles(settings)) return drawnLeague(settings, settings.seed, notice);
  const mayLackScores = earlier.length > 0 || squadFile !== undefined;
  const readResults = (name: string): Promise<Results> =>
    readTextFile(name, reader, (source) => resultsIn(source, columns, mayLackScores, notice));
  const results = file ? await blaming('results', () => readResults(file)) : undefined;
  const history: Results[] = [];
  await blaming('history', async () => {
    for (const name of await reader.files.list(earlier)) {
      let hasGames = /\.[ct]sv$/i.test(name) || earlier.includes(name);
      const read = (source: TextFile): Promise<Results> => {
        hasGames ||= source.text.includes('"matches"');
        return readEarlier(source, settings, notice);
      };
      try {
        history.push(await readTextFile(name, reader, read));
      } catch (error) {
        // A folder may hold other files too.
        if (hasGames || !(error instanceof InputError)) throw error;
        notice(`${quote(name, Infinity)} is skipped, since it has no results.`);
      }
    }
  });
  const squads = squadFile
    ? await blaming('squads', () => readSquads(squadFile, reader))
    : undefined;
  return leagueFrom({ results, history, squads }, settings, notice);
}
