// A hand from a deck of two kinds of card. How many lands does an opening hand have?
import { defineRules } from '@oddsmith/game';

export default defineRules({
  name: 'Lands in a hand',
  settings: {
    lands: { default: 24, min: 0 },
    spells: { default: 36, min: 0 },
    cards: { default: 7, min: 0, about: 'cards in the hand' },
  },

  start({ lands, spells, cards }, { draw }) {
    const deck = [...Array<string>(lands).fill('land'), ...Array<string>(spells).fill('spell')];
    return { hand: draw(deck, cards) };
  },

  outcome: ({ hand }) => hand.filter((card) => card === 'land').length,
});
