// Roll and keep. Every 10 rolls again and adds, and the highest few dice count.
// For the usual table: solve --vary roll=1..10 --vary keep=1..5 --figure '>=25'
import { defineRules } from '@oddsmith/game';

export default defineRules({
  name: 'Roll and keep',
  settings: {
    roll: { default: 10, min: 1, about: 'dice to roll' },
    keep: { default: 5, min: 1, about: 'dice that count' },
    sides: { default: 10, min: 2 },
  },

  // The game is over as soon as it has started, so it needs no step.
  start({ roll, keep, sides }, { die, dice }) {
    const exploding = (): number => {
      const face = die(sides);
      return face === sides ? face + exploding() : face;
    };
    return dice(roll, exploding, { highest: keep });
  },

  outcome: (total) => total,
});
