// House of Fortune as a game for the terminal and the page.
import type { Game } from '@oddsmith/kit';
import { balance } from '../balance.js';
import { balanceCommand } from './balance.js';
import { playBothParts, playCommand, type Played } from './play.js';
import { simulateCommand } from './simulate.js';
import { solveCommand, solveTable } from './solve.js';

export { EFFECT_NAMES, EFFECTS, TOTALS, USUAL_EFFECTS } from '../rules.js';
export { playBothParts, type Played, type PlaySettings } from './play.js';
export { houseRulesKind, TABLE, type TableSettings } from './settings.js';
export { solveTable } from './solve.js';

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
  tasks: { playBothParts, solveTable, balance },
  verbs: {
    play: playCommand,
    simulate: simulateCommand,
    solve: solveCommand,
    balance: balanceCommand,
  },
  sample: {
    texts: { coins: '3,2,1', rounds: '1000', games: '0' },
    outcomeOf: (played: Played) => played.standings[0].name,
  },
};
