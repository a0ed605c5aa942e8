// Two ways to roll an ability score: three dice, or four dice without the lowest. The outcome has
// several results, so each gets its own distribution, and the page draws them on one plot.
import { defineRules } from '@oddsmith/game';

export default defineRules({
  name: 'Ability scores',

  start: (_settings, { dice }) => ({ plain: dice(3, 6), best: dice(4, 6, { highest: 3 }) }),

  // The game is over as soon as it has started, so it needs no step.
  outcome: ({ plain, best }) => ({ '3d6': plain, '4d6 without the lowest': best }),
});
