import { fileName, type TaskContext } from '@oddsmith/kit';
import { LIMITS } from '@oddsmith/love-core';
import { TURNS } from '@oddsmith/love-core/game';
import type { Checker, Script } from '../commands/checker.js';
import type { Output, Report } from '../report.js';
import { REQUIREMENTS } from './requirements.js';

export interface CheckSettings {
  readonly turns: number;
  readonly input?: string;
}

/** The input for a match in cities of these sizes. Null means a rematch in the same city. */
function matchIn(sizes: readonly (number | null)[], turns: number): string {
  let size = 0;
  const games = sizes.map((next, game) => {
    size = next ?? size;
    // Most of these points are off the diagonal, where x and y can be told apart.
    const points = Array.from(
      { length: turns },
      (_, turn) => `${(game + turn) % size} ${(game + 2 * turn + 1) % size}`,
    );
    const opening = game === 0 ? [size] : next === null ? ['y', 'n'] : ['y', 'y', size];
    return [...opening, ...points];
  });
  return `${[...games.flat(), 'n'].join('\n')}\n`;
}

function scripts({ turns }: CheckSettings): Script[] {
  // One game more than a match may have, for a program that does not stop.
  const tooMany = Array.from({ length: LIMITS.gamesInMatch + 1 }, (_, game) =>
    game % 2 === 0 ? 2 + (game % 3) : null,
  );
  return [
    { about: 'a new city', input: matchIn([5, 4], turns) },
    { about: 'a rematch', input: matchIn([5, null], turns) },
    { about: 'cities of 2', input: matchIn([2, 2, 2, 2], turns) },
    { about: `a match of ${LIMITS.gamesInMatch} games`, input: matchIn(tooMany, turns) },
    // Only a large city reveals points confined to a corner. A size of 10 would break some layouts.
    { about: 'cities of 9', input: matchIn(Array(6).fill(9), turns) },
    // A city of 1 forces a tie, and the later games show how a tie counts in the win rate.
    { about: 'a city of 1', input: matchIn([1, 2, 3, 2, 3, 2, 3], turns), mayBeRefused: true },
  ];
}

async function judgeAll(
  { outputs, settings }: { outputs: Output[]; settings: CheckSettings },
  { onProgress }: TaskContext,
): Promise<Report[]> {
  const { judge } = await import('./judge/judge.js');
  const reports: Report[] = [];
  for (const output of outputs) {
    onProgress(reports.length / outputs.length);
    reports.push(await judge(output, settings.turns));
  }
  return reports;
}

export const LOVE_CHECKER: Checker<CheckSettings> = {
  exampleInput: 'echo 4 1 2 3 0 n | oddsmith love play --turns 2',
  example: '- --turns 2',
  requirements: REQUIREMENTS,
  judge: judgeAll,
  scripts,
  settings: {
    turns: TURNS,
    input: {
      kind: fileName,
      about: 'what was typed into the program, to check that x is the column',
      field: false,
      terminalOnly: true,
    },
  },
};
