// Where the tabs lead. Each game, and each view of it, is found again as the visitor left it.
import { changed, type Params } from './address.js';
import type { Place, View } from './view.js';

/** By game, what its views share. By game and view, what that view keeps to itself. */
const left = new Map<string, Params>();

/** Tells whether a view shares a parameter with the game's other views. */
export function sharing(param: string): (view: View) => boolean {
  return ({ unshared = [] }) => unshared !== 'all' && !unshared.includes(param);
}

function only(params: Params, isWanted: (param: string) => boolean): Params {
  return Object.fromEntries(Object.entries(params).filter(([param]) => isWanted(param)));
}

export function remember({ game, verbName, views }: Place, params: Params): void {
  const view = views[verbName];
  const isShared = (param: string): boolean => sharing(param)(view);
  left.set(
    `${game.name} ${verbName}`,
    only(params, (param) => !isShared(param)),
  );
  if (view.unshared !== 'all') left.set(game.name, only(params, isShared));
}

/** For when a game gives way to another of the same name. */
export function forget(gameName: string): void {
  for (const key of left.keys()) if (key.startsWith(`${gameName} `)) left.delete(key);
}

/** A game that has not been visited yet starts with the seed of the one that is being left. */
export function addressOf({ game, verbName, views }: Place, fromGame: string = game.name): Params {
  const shared = left.get(game.name) ?? changed({}, { seed: left.get(fromGame)?.seed });
  const here = { game: game.name, view: verbName };
  return {
    ...here,
    ...only(shared, (param) => sharing(param)(views[verbName])),
    ...(left.get(`${game.name} ${verbName}`) ?? views[verbName].opening),
    ...here,
  };
}
