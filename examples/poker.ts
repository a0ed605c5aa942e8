// A hand from a deck: five cards of poker, by how many of a rank it has.
// Without suits, cards of one rank are equal, and solve has 6,175 hands to follow and not 2,598,960.
import { defineRules } from '@oddsmith/game';

const PATTERNS: Record<string, string> = {
  '11111': 'no pair',
  '2111': 'one pair',
  '221': 'two pairs',
  '311': 'three of a kind',
  '32': 'full house',
  '41': 'four of a kind',
};
const RANKS = Array.from({ length: 52 }, (_, card) => card % 13);
const CARDS = Array.from({ length: 52 }, (_, card) => card);

export default defineRules({
  name: 'Poker hand',
  settings: { suits: { default: false, about: 'tell suits apart, and count flushes' } },
  outcomes: ({ suits }) => [...Object.values(PATTERNS), ...(suits ? ['flush'] : [])],

  start: () => ({ hand: [] as number[] }),

  step(game, { draw }, { suits }) {
    game.hand = draw([...(suits ? CARDS : RANKS)], 5);
  },

  outcome({ hand }, { suits }) {
    if (hand.length === 0) return undefined;
    const suitOf = (card: number): number => Math.floor(card / 13);
    if (suits && hand.every((card) => suitOf(card) === suitOf(hand[0]))) return 'flush';
    const counts = Array<number>(13).fill(0);
    for (const card of hand) counts[card % 13]++;
    const pattern = counts.filter((count) => count > 0).sort((a, b) => b - a);
    return PATTERNS[pattern.join('')];
  },
});
