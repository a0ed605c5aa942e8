// What the page knows of your own game before the editor is loaded.
import type { Game } from '@oddsmith/kit';
import { VIEWS as DEFAULT_VIEWS } from '../games/default/index.js';
import type { Views } from '../view.js';

/** Its tab stands beside the games'. The game itself is whatever the editor has. */
export const OWN: Game = {
  name: 'own',
  title: 'Your own game',
  about: 'Write the rules as one small file. Then play it, simulate it and solve it.',
  rules: [
    'The default export is the game. start(settings) returns the first state, which is plain data. step(state, table, settings) changes it by one step. outcome(state, settings) names the result, or returns nothing while the game goes on.',
    'All luck comes from the table, and so does every decision: its calls are listed under the editor. Then a seed repeats a game, and Solve can follow every way that it may go.',
    'Each of its settings becomes a field. The address carries the code that was last run, and your drafts are kept in this browser. The code runs in a sandbox, with no network.',
  ],
  verbs: {},
};

/** What the tabs must know of its views. Each has its own strategy: a human can only play. */
export const OWN_TABS: Views = Object.fromEntries(
  Object.entries(DEFAULT_VIEWS).map(([name, view]) => [
    name,
    { ...view, unshared: ['strategy'], ...(name === 'play' && { opening: { strategy: 'human' } }) },
  ]),
);
