// Craps, betting on the pass line. A first roll of 7 or 11 wins, and one of 2, 3 or 12 loses.
// Any other total becomes the point, which must then come again before a 7 does.
import { defineRules } from '@oddsmith/game';

interface Game {
  point?: number;
  result?: 'win' | 'lose';
}

export default defineRules({
  name: 'Craps',
  outcomes: ['win', 'lose'],

  start: (): Game => ({}),

  step(game, { dice }) {
    const total = dice(2);
    if (game.point) {
      if (total === game.point) game.result = 'win';
      if (total === 7) game.result = 'lose';
    } else if ([7, 11].includes(total)) {
      game.result = 'win';
    } else if ([2, 3, 12].includes(total)) {
      game.result = 'lose';
    } else {
      game.point = total;
    }
  },

  outcome: (game) => game.result,

  show: ({ point }) => (point ? `the point is ${point}` : 'no point'),
});
