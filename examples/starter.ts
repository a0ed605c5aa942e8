// A game for Oddsmith. Try it as it is, and then change it into your own:
//
//   oddsmith FILE play --strategy human --hint
//   oddsmith FILE simulate --strategy standAt8
//   oddsmith FILE solve --vary limit=8..14
//
// Roll a die as often as you like. Then the bank rolls two. Beat it without passing the limit.
import { defineRules } from '@oddsmith/game'; // Optional. It only helps an editor with the types.

export default defineRules({
  name: 'Beat the Bank',

  // Each setting becomes a flag, here --limit.
  settings: { limit: { default: 11, min: 2, max: 30, about: 'the highest total allowed' } },

  // The state is plain data: numbers, booleans, text, null, lists and objects.
  start: () => ({ total: 0, bank: 0 }),

  // One move. Change the state in place, and take all luck and all decisions from the table:
  // die, dice, pool, draw, chance, pick, weighted, choose and score. A chooser plays for the
  // outcome of their name, unless the game has a payoff(outcome, who).
  step(game, { die, dice, choose }) {
    if (choose('player', ['roll', 'stand']) === 'roll') game.total += die(6);
    else game.bank = dice(2);
  },

  // Text or a number once the game is over, and undefined until then.
  outcome({ total, bank }, { limit }) {
    if (total > limit) return 'bank';
    if (bank === 0) return undefined;
    return total > bank ? 'player' : 'bank';
  },

  // Optional: ways to choose, besides optimal, random and human.
  strategies: { standAt8: (game) => (game.total < 8 ? 'roll' : 'stand') },

  // Optional: one line for play.
  show: ({ total, bank }) => `total ${total}${bank ? `, the bank has ${bank}` : ''}`,
});
