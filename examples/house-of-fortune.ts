// House of Fortune. Two dice say whether you put a coin on the board or take some off.
// The last player with coins wins. `oddsmith fortune` is the same game, tuned for speed.
import { defineRules } from '@oddsmith/game';

const NAMES = ['Abel', 'Bert', 'Carl', 'Dirk', 'Erni', 'Fred'];
const PILE = 7;

const nameOf = (seat: number): string => NAMES[seat] ?? `seat ${seat + 1}`;

export default defineRules({
  name: 'House of Fortune',
  settings: { coins: { default: [5, 4, 3, 2], min: 1, about: 'coins by seat' } },
  outcomes: ({ coins }) => coins.map((_, seat) => nameOf(seat)),

  start: ({ coins }) => ({
    seat: 0,
    playing: coins.length,
    coins: [...coins],
    board: [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0],
  }),

  step(game, { dice }) {
    const { seat, coins, board } = game;
    const total = dice(2);
    if (total === 2 || total === 12) {
      for (let field = 3; field <= 11; field++) {
        if (field === PILE && total === 2) continue;
        coins[seat] += board[field];
        board[field] = 0;
      }
    } else if (total !== 4) {
      const gain = total !== PILE && board[total] > 0 ? 1 : -1;
      coins[seat] += gain;
      board[total] -= gain;
    }
    if (coins[seat] === 0) game.playing--;
    do game.seat = (game.seat + 1) % coins.length;
    while (coins[game.seat] === 0);
  },

  outcome: (game) => (game.playing === 1 ? nameOf(game.seat) : undefined),

  show: ({ seat, coins }) => `coins ${coins.join(' ')}, ${nameOf(seat)} to roll`,
});
