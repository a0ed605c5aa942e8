// Reads real seasons, each with those before it.
import { loadLeague, type League, type LeagueSettings } from '@oddsmith/league/internal';
import { readdirSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';

export interface Season extends League {
  readonly file: string;
}

type Reader = Parameters<typeof loadLeague>[1];

const READER: Reader = {
  files: {
    list: async (names) => [...names],
    read: async (name) => ({ bytes: await readFile(name), savedAt: 0 }),
  },
  notice() {},
};

export function readSeason(files: Partial<LeagueSettings>): Promise<League> {
  return loadLeague({ ...files, scale: 'fitted', neutral: false, seed: '0' }, READER);
}

/** Files whose names differ only in their digits are seasons of one league, in the order of the names. */
export function readSeasons(folder: string): Promise<Season[]> {
  const files = readdirSync(folder)
    .filter((name) => /\.(csv|json)$/i.test(name))
    .sort();
  if (files.length === 0) throw new Error(`${folder} has no CSV or JSON files.`);
  const leagueOf = (file: string): string => file.replace(/\d/g, '');
  return Promise.all(
    files.map(async (file, i) => {
      const earlier = files.slice(0, i).filter((other) => leagueOf(other) === leagueOf(file));
      const history = earlier.map((other) => join(folder, other));
      return { file, ...(await readSeason({ results: join(folder, file), history })) };
    }),
  );
}

export function withHistory<One extends League>(season: One, seasons: number): One {
  return { ...season, history: seasons === 0 ? [] : season.history.slice(-seasons) };
}

export function withoutShots<One extends Pick<League, 'played'>>(season: One): One {
  const played = season.played.map(({ home, away, goals, day }) => ({ home, away, goals, day }));
  return { ...season, played };
}
