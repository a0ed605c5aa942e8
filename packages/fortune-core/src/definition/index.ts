// House of Fortune as a game for the terminal and the page.
import { blame, LengthCounter, simulateVerb, solveVerb } from '@oddsmith/game/kit';
import type { Game, TaskContext, Wording } from '@oddsmith/game/kit';
import { withCommas } from '@oddsmith/rng/figures';
import { simulationOf } from '../simulate/simulate.js';
import { solve, type Solution } from '../solve/solve.js';
import { playBothParts, playVerb, type Played } from './play.js';
import { TABLE, type TableSettings } from './settings.js';

export { playBothParts, type Played, type PlaySettings } from './play.js';
export type { TableSettings } from './settings.js';

const WORDING: Wording = { outcome: 'Winner' };

function solveTable(settings: TableSettings, context: TaskContext): Solution {
  return solve(settings, context);
}

const simulate = simulateVerb({
  about: "count each seat's wins",
  example: '--coins 6,6,6 --trials 1e6',
  settings: TABLE,
  ...WORDING,
  lengthUnit: 'roll',
  create(settings) {
    if (!settings.lengths) return simulationOf(settings);
    const lengths = new LengthCounter();
    const simulation = simulationOf(settings, lengths.add);
    return {
      ...simulation,
      runBlock: (block, trials) => ({ ...simulation.runBlock(block, trials), ...lengths.take() }),
    };
  },
  draws: (_settings, { means }) => ({ count: 2 * means.rolls, range: 6 }),
});

export const fortune: Game = {
  name: 'fortune',
  order: 1,
  title: 'House of Fortune',
  about:
    'Two dice say whether you put a coin on the board or take some off. The last player with coins wins.',
  rules: [
    'Players roll two dice in turn, starting with Abel. The board has a field for each total, and starts empty.',
    'A 3, 5, 6, 8, 9, 10 or 11: if that field holds a coin, take it. If it is bare, put one of yours there.',
    'A 7: add one of your coins to the pile on field 7, however many lie there.',
    'A 4: nothing happens.',
    'A 2: take every coin on the board, but leave the pile on field 7.',
    'A 12: take every coin on the board, the pile too.',
    'Putting down your last coin puts you out. The moment only one player is in, that player has won.',
  ],
  tasks: { playBothParts, solveTable },
  verbs: {
    play: playVerb,
    simulate,
    solve: solveVerb({
      about: "each seat's exact chance of winning",
      example: '--coins 3,2,1',
      settings: TABLE,
      ...WORDING,
      run: (settings, work) =>
        work.inWorker(solveTable, settings).catch(blame(work.command, ['coins'], {})),
      details: ({ states }) => [`States: ${withCommas(states)}`],
    }),
  },
  sample: {
    texts: { coins: '3,2,1', rounds: '1000', games: '0' },
    outcomeOf: (played: Played) => played.standings[0].name,
  },
};
