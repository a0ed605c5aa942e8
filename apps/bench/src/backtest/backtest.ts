// pnpm backtest FOLDER [--fit] [--squads FILE --results FILE [--alias A=B]...]
import type { League } from '@oddsmith/league';
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { fit } from './fit.js';
import { coverage, judge, readSeason, withoutShots } from './seasons.js';

function figures(seasons: readonly League[]): Record<string, string> {
  const quarter = judge(seasons, 0.25);
  return {
    seasons: String(seasons.length),
    'score, knowing a quarter': quarter.score.toFixed(4),
    'score, knowing half': judge(seasons, 0.5).score.toFixed(4),
    'score from goals alone, knowing a quarter': judge(
      seasons.map(withoutShots),
      0.25,
    ).score.toFixed(4),
    'final points inside the 90% range': `${(100 * coverage(seasons, 0.25)).toFixed(1)}%`,
    'home wins, forecast less real': quarter.homeWins.toFixed(2),
    'draws, forecast less real': quarter.draws.toFixed(2),
  };
}

async function backtest(): Promise<void> {
  const file = { type: 'string' } as const;
  const { values, positionals } = parseArgs({
    allowPositionals: true,
    options: {
      fit: { type: 'boolean' },
      squads: file,
      results: file,
      alias: { ...file, multiple: true },
    },
  });
  if (values.squads && values.results) {
    const season = await readSeason({
      ...values,
      alias: values.alias?.map((pair) => pair.split('=')),
    });
    const known = season.hasSquad.filter(Boolean).length;
    console.log(`score from ${known} squads alone: ${judge([season], 0).score.toFixed(4)}`);
    return;
  }
  const [folder] = positionals;
  if (!folder) throw new Error('Give a folder of season files, or --squads FILE --results FILE.');
  const names = readdirSync(folder)
    .filter((name) => /\.csv$/i.test(name))
    .sort();
  if (names.length === 0) throw new Error(`${folder} has no CSV files.`);
  const seasons = await Promise.all(
    names.map((name) => readSeason({ results: join(folder, name) })),
  );
  // Every other file is for fitting, so that the rest can judge the fit.
  const [odd, even] = [0, 1].map((start) => seasons.filter((_, i) => i % 2 === start));
  if (values.fit) return console.log(fit(odd));
  const groups = Object.entries({
    'files 1, 3, 5...': odd,
    'files 2, 4, 6...': even,
    all: seasons,
  });
  const columns = groups
    .filter(([, group]) => group.length > 0)
    .map(([name, group]) => [name, figures(group)] as const);
  const rows = Object.keys(columns[0][1]).map((row) => [
    row,
    Object.fromEntries(columns.map(([name, column]) => [name, column[row]])),
  ]);
  console.table(Object.fromEntries(rows));
}

await backtest().catch((error: Error) => {
  console.error(error.message);
  process.exitCode = 2;
});
