import { gameNamed, GAMES } from '@oddsmith/catalog';
import { gameOfPart, withoutCode } from '@oddsmith/game/rules';
import type { Game } from '@oddsmith/kit';
import { actionsOf, mergeTool, type Action } from '@oddsmith/kit/node';
import { startWorker } from '../workers.js';
import { completionTool, GAME_FILE, type Level } from './completion.js';
import { newTool } from './new.js';
import { webTool } from './web.js';

function lastLevel(path: string, { settings }: Action): Level {
  return { path, next: [], settings };
}

function gameLevels(game: Game): Level[] {
  const actions = actionsOf(game, startWorker);
  return [
    { path: game.name, next: Object.keys(actions), settings: actions.play.settings },
    ...Object.entries(actions).map(([verb, action]) => lastLevel(`${game.name} ${verb}`, action)),
  ];
}

function levels(): Level[] {
  // A game file's own flags are not offered, since only running it would tell them.
  const anyFile = withoutCode({ name: GAME_FILE, settings: {}, strategies: [], code: '' });
  const names = [...GAMES.map((game) => game.name), ...Object.keys(TOOLS)];
  return [
    { path: '', next: [...names, '--version'], settings: {} },
    ...[...GAMES, anyFile].flatMap(gameLevels),
    ...Object.entries(TOOLS).map(([name, tool]) => lastLevel(name, tool)),
  ];
}

export const TOOLS: Readonly<Record<string, Action>> = {
  new: newTool,
  merge: mergeTool((part) => gameOfPart(part) ?? gameNamed(part.game)),
  web: webTool,
  completion: completionTool(levels),
};
