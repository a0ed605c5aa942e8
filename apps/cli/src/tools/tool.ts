import { readSettings, type Declared } from '@oddsmith/game/kit';
import type { Action } from '../action.js';

/** A command that belongs to no game. */
export function defineTool<Settings>(tool: {
  readonly about: string;
  readonly example: string;
  readonly settings: Declared<Settings>;
  run(settings: Settings): void | Promise<void>;
}): Action {
  return { ...tool, run: (texts) => tool.run(readSettings(tool.settings, texts).settings) };
}
