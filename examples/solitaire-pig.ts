// Solitaire Pig, for a score. How few turns does it take to reach the goal, on average?
// The turns are scored and not kept in the state, so they make no more states.
import { defineRules } from '@oddsmith/game';

export default defineRules({
  name: 'Solitaire Pig',
  settings: { goal: { default: 100, min: 1, max: 500, about: 'points to reach' } },

  start(_settings, { score }) {
    score('player', -1);
    return { banked: 0, held: 0 };
  },

  step(game, { die, choose, score }) {
    if (game.held > 0 && choose('player', ['roll', 'hold']) === 'hold') {
      game.banked += game.held;
    } else {
      const face = die(6);
      game.held += face;
      if (face > 1) return;
    }
    game.held = 0;
    score('player', -1);
  },

  outcome: (game, { goal }) => (game.banked + game.held >= goal ? 'done' : undefined),

  strategies: { holdAt20: (game) => (game.held < 20 ? 'roll' : 'hold') },

  show: ({ banked, held }) => `${banked} banked, ${held} at stake`,
});
