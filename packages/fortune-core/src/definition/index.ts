// House of Fortune as a game for the terminal and the page.
import { blame, solveVerb, type Game } from '@oddsmith/game/kit';
import { withCommas } from '@oddsmith/rng/figures';
import { balance } from '../balance.js';
import { positionOf } from '../position.js';
import type { Settings } from '../settings.js';
import { isSolvable, solve, type Solution, type SolveOptions } from '../solve/solve.js';
import { balanceVerb } from './balance.js';
import { check, judgeAll } from './check/verb.js';
import { solveInGeneral } from './general.js';
import { playBothParts, playVerb, type Played } from './play.js';
import { TABLE } from './settings.js';
import { simulate } from './simulate.js';

export { EFFECT_NAMES, EFFECTS, TOTALS, USUAL_EFFECTS } from '../rules.js';
export { playBothParts, type Played, type PlaySettings } from './play.js';
export { houseRulesKind, type TableSettings } from './settings.js';

/** As `solve`, for any rules. Those that the tuned solver declines go to that of @oddsmith/game. */
export async function solveTable(
  settings: Settings = {},
  options: SolveOptions = {},
): Promise<Solution> {
  const position = positionOf(settings);
  return isSolvable(position.rules) ? solve(settings, options) : solveInGeneral(position, options);
}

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
  tasks: { playBothParts, solveTable, balance, judgeAll },
  verbs: {
    play: playVerb,
    simulate,
    solve: solveVerb({
      about: "each seat's exact chance of winning",
      example: '--coins 3,2,1',
      settings: TABLE,
      outcome: 'Winner',
      run: (settings, work) =>
        work.inWorker(solveTable, settings).catch(blame(work.command, ['coins'], {})),
      details: ({ states }) => [`States: ${withCommas(states)}`],
    }),
    balance: balanceVerb,
    check,
  },
  sample: {
    texts: { coins: '3,2,1', rounds: '1000', games: '0' },
    outcomeOf: (played: Played) => played.standings[0].name,
  },
};
