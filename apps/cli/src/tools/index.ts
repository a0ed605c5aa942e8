import { gameNamed, GAMES } from '@oddsmith/catalog';
import { gameOfPart } from '@oddsmith/game/rules';
import { actionsOf, mergeTool, type Action } from '@oddsmith/kit/node';
import { startWorker } from '../workers.js';
import { completionTool, type Level } from './completion.js';
import { newTool } from './new.js';
import { webTool } from './web.js';

function levels(): Level[] {
  const names = [...GAMES.map((game) => game.name), ...Object.keys(TOOLS)];
  const last = (path: string, { settings }: Action): Level => ({ path, next: [], settings });
  return [
    { path: '', next: [...names, '--version'], settings: {} },
    ...GAMES.flatMap((game) => {
      const actions = actionsOf(game, startWorker);
      return [
        { path: game.name, next: Object.keys(actions), settings: actions.play.settings },
        ...Object.entries(actions).map(([verb, action]) => last(`${game.name} ${verb}`, action)),
      ];
    }),
    ...Object.entries(TOOLS).map(([name, tool]) => last(name, tool)),
  ];
}

export const TOOLS: Readonly<Record<string, Action>> = {
  new: newTool,
  merge: mergeTool((part) => gameOfPart(part) ?? gameNamed(part.game)),
  web: webTool,
  completion: completionTool(levels),
};
