// Left-Center-Right. Roll a die for each of your chips, three at most. Each die may send a chip to
// your left, to your right, or into the pot. The last player with chips wins.
import { defineRules } from '@oddsmith/game';

const FACES = ['left', 'center', 'right', 'keep', 'keep', 'keep'];

const nameOf = (seat: number): string => `player ${seat + 1}`;

export default defineRules({
  name: 'Left-Center-Right',
  settings: {
    players: { default: 3, min: 2, max: 12 },
    chips: { default: 3, min: 1, max: 20, about: 'chips that each player starts with' },
  },
  outcomes: ({ players }) => Array.from({ length: players }, (_, seat) => nameOf(seat)),

  start: ({ players, chips }) => ({ seat: 0, chips: Array<number>(players).fill(chips) }),

  step(game, { pick }, { players }) {
    const { seat, chips } = game;
    const left = (seat + 1) % players;
    const right = (seat + players - 1) % players;
    for (let dice = Math.min(3, chips[seat]); dice > 0; dice--) {
      const face = pick(FACES);
      if (face !== 'keep') chips[seat]--;
      if (face === 'left') chips[left]++;
      if (face === 'right') chips[right]++;
    }
    game.seat = left;
  },

  outcome({ chips }) {
    const first = chips.findIndex((count) => count > 0);
    const last = chips.findLastIndex((count) => count > 0);
    return first === last ? nameOf(first) : undefined;
  },

  show: ({ seat, chips }) => `chips ${chips.join(' ')}, ${nameOf(seat)} to roll`,
});
