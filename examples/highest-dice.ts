// A pool of dice. Roll some, and add up the highest few, as for an ability score.
import { defineRules } from '@oddsmith/game';

export default defineRules({
  name: 'Highest dice',
  settings: {
    count: { default: 4, min: 1, about: 'dice to roll' },
    sides: { default: 6, min: 1 },
    keep: { default: 3, min: 1, about: 'dice that count' },
  },

  start: ({ count, sides, keep }, { pool }) => ({ kept: pool(count, sides, { highest: keep }) }),

  // The game is over as soon as it has started, so it needs no step.
  outcome: ({ kept }) => kept.reduce((total, face) => total + face),
});
