// Pig. Roll a die as often as you dare, and add up its points. Hold, and they are yours.
// Roll a 1, and they are lost. Either way it is then the other player's turn.
import { defineRules } from '@oddsmith/game';

const NAMES = ['first', 'second'];

export default defineRules({
  name: 'Pig',
  settings: { goal: { default: 100, min: 1, max: 200, about: 'points that win' } },
  outcomes: NAMES,

  start: () => ({ seat: 0, scores: [0, 0], held: 0 }),

  step(game, { die, choose }) {
    if (game.held > 0 && choose(NAMES[game.seat], ['roll', 'hold']) === 'hold') {
      game.scores[game.seat] += game.held;
    } else {
      const face = die(6);
      game.held += face;
      if (face > 1) return;
    }
    game.held = 0;
    game.seat = 1 - game.seat;
  },

  outcome(game, { goal }) {
    const points = game.scores[game.seat] + game.held;
    return points >= goal ? NAMES[game.seat] : undefined;
  },

  strategies: { holdAt20: (game) => (game.held < 20 ? 'roll' : 'hold') },

  show: ({ seat, scores, held }) => `${scores.join(' to ')}, ${NAMES[seat]} has ${held} at stake`,
});
