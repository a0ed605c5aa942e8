import { GAMES } from '@oddsmith/games';
import { actionsOf, type Action } from '../action.js';
import { completionTool, type Level } from './completion.js';
import { mergeTool } from './merge.js';
import { newTool } from './new.js';
import { webTool } from './web.js';

function levels(): Level[] {
  const names = [...GAMES.map((game) => game.name), ...Object.keys(TOOLS)];
  const last = (path: string, { settings }: Action): Level => ({ path, next: [], settings });
  return [
    { path: '', next: [...names, '--version'], settings: {} },
    ...GAMES.flatMap((game) => {
      const actions = actionsOf(game);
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
  merge: mergeTool,
  web: webTool,
  completion: completionTool(levels),
};
