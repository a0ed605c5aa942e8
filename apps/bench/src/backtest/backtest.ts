// pnpm backtest FOLDER [--only PATTERN] [--fit]
// pnpm backtest --squads FILE --results FILE [--alias A=B]...
import type { League } from '@oddsmith/league/internal';
import { parseArgs } from 'node:util';
import { fit } from './fit.js';
import { coverage, judge, judgeRolling } from './judge.js';
import { readSeason, readSeasons, withHistory, withoutShots } from './seasons.js';

const SHARES = { nothing: 0, 'a tenth': 0.1, 'a quarter': 0.25, half: 0.5 };

function figures(seasons: readonly League[]): Record<string, string> {
  const alone = seasons.map((season) => withHistory(season, 0));
  const later = seasons.filter(({ history }) => history.length > 0);
  const withLast = later.map((season) => withHistory(season, 1));
  const rows: Record<string, string> = {};
  const add = (name: string, some: readonly League[], from: number): void => {
    rows[`${name}: seasons`] = String(some.length);
    for (const [known, share] of Object.entries(SHARES)) {
      if (share < from || some.length === 0) continue;
      const inside = (100 * coverage(some, share)).toFixed(1);
      rows[`${name}, knowing ${known}`] = `${judge(some, share).score.toFixed(4)}, ${inside}%`;
    }
  };
  add('no history', alone, SHARES['a tenth']);
  add('goals alone', alone.map(withoutShots), SHARES['a tenth']);
  add('the season before', withLast, SHARES.nothing);
  if (later.length === 0) return rows;
  const { score, homeWins, draws } = judgeRolling(later);
  return {
    ...rows,
    'all history, refitted every 50 games': score.toFixed(4),
    'its home wins, forecast less real': homeWins.toFixed(2),
    'its draws, forecast less real': draws.toFixed(2),
  };
}

async function backtest(): Promise<void> {
  const text = { type: 'string' } as const;
  const { values, positionals } = parseArgs({
    allowPositionals: true,
    options: {
      fit: { type: 'boolean' },
      only: text,
      squads: text,
      results: text,
      alias: { ...text, multiple: true },
    },
  });
  const { squads, results } = values;
  if (squads && results) {
    const season = await readSeason({
      squads,
      results,
      alias: values.alias?.map((pair) => pair.split('=')),
    });
    const known = season.hasSquad.filter(Boolean).length;
    console.log(`score from ${known} squads alone: ${judge([season], 0).score.toFixed(4)}`);
    return;
  }
  const [folder] = positionals;
  if (!folder) throw new Error('Give a folder of season files, or --squads FILE --results FILE.');
  const all = await readSeasons(folder);
  const isWanted = ({ file }: { file: string }): boolean =>
    new RegExp(values.only ?? '').test(file);
  // Every other file is for fitting, so that the rest can judge the fit.
  const [odd, even] = [0, 1].map((start) => all.filter((_, i) => i % 2 === start).filter(isWanted));
  if (values.fit) return console.log(fit(odd));
  const groups = { 'files 1, 3, 5...': odd, 'files 2, 4, 6...': even, all: all.filter(isWanted) };
  const table: Record<string, Record<string, string>> = {};
  for (const [column, group] of Object.entries(groups).filter(([, some]) => some.length > 0))
    for (const [row, figure] of Object.entries(figures(group)))
      (table[row] ??= {})[column] = figure;
  console.log('The ranked probability score, and the share of final points inside the 90% range:');
  console.table(table);
}

await backtest().catch((error: Error) => {
  console.error(error.message);
  process.exitCode = 2;
});
