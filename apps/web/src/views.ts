import type { Game } from '@oddsmith/kit';
import { CHECK, VIEWS as DEFAULT_VIEWS } from './games/default/index.js';
import type { Views } from './view.js';

const BY_GAME = import.meta.glob<Views>('./games/*/index.ts', { eager: true, import: 'VIEWS' });

/** The default views, replaced by those in the folder with the game's name, if there is one. */
export function viewsOf({ name, verbs }: Game): Views {
  return {
    ...DEFAULT_VIEWS,
    ...(verbs.check && { check: CHECK }),
    ...BY_GAME[`./games/${name}/index.ts`],
  };
}
