// Solitaire Yahtzee, without bonuses or jokers. Roll five dice, and twice more roll any of them
// again. Then write them into a box that is still open. What is the best mean score?
import { defineRules } from '@oddsmith/game';

const sum = (dice: number[]): number => dice.reduce((total, face) => total + face, 0);
const countOf = (dice: number[], face: number): number => dice.filter((one) => one === face).length;
const mostAlike = (dice: number[]): number => Math.max(...dice.map((face) => countOf(dice, face)));
const hasRun = (dice: number[], length: number): boolean =>
  dice.some((low) =>
    Array.from({ length }, (_, i) => low + i).every((face) => dice.includes(face)),
  );

const BOXES: Record<string, (dice: number[]) => number> = {
  ones: (dice) => countOf(dice, 1),
  twos: (dice) => 2 * countOf(dice, 2),
  threes: (dice) => 3 * countOf(dice, 3),
  fours: (dice) => 4 * countOf(dice, 4),
  fives: (dice) => 5 * countOf(dice, 5),
  sixes: (dice) => 6 * countOf(dice, 6),
  'three of a kind': (dice) => (mostAlike(dice) >= 3 ? sum(dice) : 0),
  'four of a kind': (dice) => (mostAlike(dice) >= 4 ? sum(dice) : 0),
  'full house': (dice) => (mostAlike(dice) === 3 && new Set(dice).size === 2 ? 25 : 0),
  'small straight': (dice) => (hasRun(dice, 4) ? 30 : 0),
  'large straight': (dice) => (hasRun(dice, 5) ? 40 : 0),
  yahtzee: (dice) => (mostAlike(dice) === 5 ? 50 : 0),
  chance: sum,
};

/** Each different choice of some of the dice, which are sorted. */
function keepsOf(dice: number[]): number[][] {
  const keeps: number[][] = [[]];
  let firstWithFace = 0;
  dice.forEach((face, i) => {
    // A face that comes again is added only to the keeps that have all its earlier copies.
    const from = face === dice[i - 1] ? firstWithFace : 0;
    firstWithFace = keeps.length;
    for (let keep = from; keep < firstWithFace; keep++) keeps.push([...keeps[keep], face]);
  });
  return keeps;
}

export default defineRules({
  name: 'Yahtzee',
  settings: { boxes: { default: 13, min: 1, max: 13, about: 'play only the last so many boxes' } },

  // `dice` are those on the table, lowest first. Once some are kept, the rest are still to roll.
  start: ({ boxes }) => ({
    open: Object.keys(BOXES).slice(-boxes),
    dice: [] as number[],
    rolls: 3,
    mustRoll: true,
  }),

  step(game, { pool, choose, score }) {
    if (game.mustRoll) {
      game.dice = [...game.dice, ...pool(5 - game.dice.length, 6)].sort((a, b) => a - b);
      game.rolls--;
    } else if (game.rolls > 0) {
      game.dice = choose('player', keepsOf(game.dice));
    } else {
      const box = choose('player', game.open);
      score('player', BOXES[box](game.dice));
      game.open = game.open.filter((other) => other !== box);
      game.dice = [];
      game.rolls = 3;
    }
    game.mustRoll = !game.mustRoll;
  },

  outcome: (game) => (game.open.length === 0 ? 'done' : undefined),

  show: ({ open, dice, rolls }) =>
    `dice ${dice.join(' ')}, ${rolls} to roll, open: ${open.join(', ')}`,
});
